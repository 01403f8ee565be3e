// The page's own words. Those of the games come from the sessions.

import { labels } from "../pkg/bindings.js";
import { preference } from "./preferences.js";

/** In English and in Vietnamese. @type {Record<string, [string, string]>} */
const WORDS = {
  Close: ["Close", "Đóng"],
  More: ["More", "Thêm"],
  News: ["What has just happened", "Diễn biến vừa rồi"],
  Hint: ["Hint", "Gợi ý"],
  QuickStart: ["Start now. The computer plays gently.", "Chơi ngay. Máy sẽ chơi ở mức dễ."],
  MoreChoices: ["More options", "Tùy chọn khác"],
  AreYouSure: ["Are you sure?", "Bạn chắc chứ?"],
  Mistakes: ["Mistakes: choose one to see it on the board", "Sai lầm: chọn một nước để xem trên bàn cờ"],
  Course: ["The chance of winning, move by move", "Cơ hội thắng qua từng nước"],

  Share: ["Share a link", "Chia sẻ liên kết"],
  LinkCopied: ["The link has been copied. It holds the game as it is now.", "Đã chép liên kết. Liên kết chứa ván cờ tới lúc này."],
  CopyLink: ["Copy this link. It holds the game as it is now.", "Hãy chép liên kết này. Liên kết chứa ván cờ tới lúc này."],
  Link: ["Link", "Liên kết"],
  OpenLink: ["Open the shared game", "Mở ván được chia sẻ"],
  TooLong: ["The game is too long for a link.", "Ván cờ quá dài, không chứa được trong liên kết."],
  Unreadable: ["The file could not be read.", "Không đọc được tệp."],

  Sound: ["Sounds", "Âm thanh"],
  ChanceBar: ["Show the chances", "Hiện cơ hội thắng"],
  Theme: ["Theme", "Giao diện"],
  system: ["Match the device", "Theo thiết bị"],
  light: ["Light", "Sáng"],
  dark: ["Dark", "Tối"],
  Speed: ["Speed", "Tốc độ"],
  slow: ["Slow", "Chậm"],
  normal: ["Normal", "Vừa"],
  fast: ["Fast", "Nhanh"],

  ComputerLoading: ["The computer is still loading…", "Đang tải dữ liệu cho máy…"],
  ComputerFailed: ["The computer could not be loaded.", "Không tải được dữ liệu cho máy."],
  TryAgain: ["Try again", "Thử lại"],

  Keys: ["Keys", "Phím tắt"],
  KeysForPoints: ["Arrows and Enter choose a point.", "Phím mũi tên và Enter để chọn điểm."],
  KeysForDice: ["Space rolls, and 1 to 4 choose a token.", "Phím cách để gieo, phím 1 đến 4 để chọn ngựa."],
  KeysForHistory: [
    "Ctrl+Z undoes, Ctrl+Shift+Z redoes, and comma and full stop step through the game.",
    "Ctrl+Z để đi lại, Ctrl+Shift+Z để khôi phục, dấu phẩy và dấu chấm để xem từng nước.",
  ],
};

/** The sessions' labels, by language. @type {Record<string, Record<string, string>>} */
const sessionWords = {};

export function language() {
  return preference("language") === "vi" ? "vi" : "en";
}

/** @param {string} key one of WORDS, or a `Label` of the crate */
export function word(key) {
  sessionWords[language()] ??= JSON.parse(labels(language()));
  return WORDS[key]?.[language() === "vi" ? 1 : 0] ?? sessionWords[language()][key];
}
