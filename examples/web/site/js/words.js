// The page's own words, whose translations are in the folder `po`. Those of the games come from the sessions.

import { LANGUAGES, TRANSLATIONS } from "../pkg/translations.js";
import { anyGame } from "./games.js";
import { preference } from "./preferences.js";

/** @type {Record<string, string>} */
const WORDS = {
  Close: "Close",
  More: "More",
  News: "What has just happened",
  Hint: "Hint",
  QuickStart: "Start now. The computer plays gently.",
  MoreChoices: "More options",
  AreYouSure: "Are you sure?",
  Course: "The chance of winning, move by move",
  ChooseGame: "Choose a game",
  AllGames: "All games",
  Level: "How well the computer plays",
  Puzzles: "Puzzles",
  AboutPuzzles: "Find the win, in one to six moves of Morris.",
  Play: "Play",
  SecondTry: "Second try",
  Analysis: "Analysis",
  SettingUp: "Setting up",

  KeptAside: "Games kept aside",
  AboutKeptAside: "These could not be read, or were played in two windows at once.",
  Open: "Open",
  SaveFile: "Save as a file",
  Delete: "Delete",
  DeleteQuestion: "Delete this game for good?",

  Share: "Share a link",
  LinkCopied: "The link has been copied.",
  CopyLink: "Copy this link.",
  AboutLink: "It holds the game as it is now.",
  SendLink: "Send the link",
  Link: "Link",
  OpenLink: "Open the shared game",
  TooLong: "The game is too long for a link.",
  DamagedLink: "The link is damaged, or was cut short. Ask for it again.",
  Unreadable: "The file could not be read.",

  PlayFriend: "Play with a friend",
  MakeRoom: "Make a room",
  YourName: "Your name",
  Invite: "Invite a friend",
  AboutInvitation: "Whoever opens it can take a free seat, or watch.",
  TakeSeat: "Take a seat",
  Watch: "Just watch",
  OtherDevice: "Go on with another device",
  AboutKey: "It holds the key to your seat, so keep it to yourself.",
  LeaveRoom: "Leave the room",
  BackToRoom: "Back to the room",
  Connected: "connected",
  NotConnected: "offline",
  FreeSeat: "free seat",
  NoConnection: "The server cannot be reached.",
  Reconnecting: "Connecting again…",
  NoRoom: "There is no such room. It may have expired.",
  WrongKey: "The key does not fit this room.",
  SeatTaken: "That seat has just been taken.",
  ServerBusy: "The server or the room is full. Try again later.",
  ServerFailed: "The server could not do that, and nothing was changed.",

  Sound: "Sounds",
  ChanceBar: "Show the chances",
  Theme: "Theme",
  system: "Match the device",
  light: "Light",
  dark: "Dark",
  Speed: "Speed",
  slow: "Slow",
  normal: "Normal",
  fast: "Fast",

  ComputerLoading: "The computer is still loading…",
  ComputerFailed: "The computer could not be loaded.",
  ComputerMissing: "The game goes on once the computer has loaded.",
  GameFailed: "The game could not be loaded.",
  TryAgain: "Try again",

  Keys: "Keys",
  KeysForPoints: "Arrows and Enter choose a point.",
  KeysForDice: "Space rolls, and 1 to 4 choose a token.",
  KeysForHistory: "Ctrl+Z undoes, Ctrl+Shift+Z redoes, and comma and full stop step through the game. < and > go from mistake to mistake.",
};

/** The sessions' labels, by language. @type {Record<string, Record<string, string>>} */
const sessionWords = {};

export function language() {
  const code = preference("language");
  return Object.hasOwn(TRANSLATIONS, code) ? code : "en";
}

/** Each language's name for itself, by its code. @returns {Record<string, string>} */
export function languageNames() {
  return Object.fromEntries(LANGUAGES);
}

/** @param {string} key one of WORDS, or a `Label` of the crate */
export function word(key) {
  if (Object.hasOwn(WORDS, key)) return TRANSLATIONS[language()]?.[WORDS[key]] ?? WORDS[key];
  sessionWords[language()] ??= anyGame().labels(language());
  return sessionWords[language()][key];
}
