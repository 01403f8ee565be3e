// The page's own words, whose translations are in the folder `po`. Those of the games come from the sessions.

import { TRANSLATIONS } from "../pkg/translations.js";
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
  Mistakes: "Mistakes: choose one to see it on the board",
  Course: "The chance of winning, move by move",

  Share: "Share a link",
  LinkCopied: "The link has been copied. It holds the game as it is now.",
  CopyLink: "Copy this link. It holds the game as it is now.",
  Link: "Link",
  OpenLink: "Open the shared game",
  TooLong: "The game is too long for a link.",
  Unreadable: "The file could not be read.",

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
  GameFailed: "The game could not be loaded.",
  TryAgain: "Try again",

  Keys: "Keys",
  KeysForPoints: "Arrows and Enter choose a point.",
  KeysForDice: "Space rolls, and 1 to 4 choose a token.",
  KeysForHistory: "Ctrl+Z undoes, Ctrl+Shift+Z redoes, and comma and full stop step through the game.",
};

/** The sessions' labels, by language. @type {Record<string, Record<string, string>>} */
const sessionWords = {};

export function language() {
  const code = preference("language");
  return Object.hasOwn(TRANSLATIONS, code) ? code : "en";
}

/** Each language's name for itself, by its code. @returns {Record<string, string>} */
export function languageNames() {
  return Object.fromEntries(JSON.parse(anyGame().languages()));
}

/** @param {string} key one of WORDS, or a `Label` of the crate */
export function word(key) {
  if (Object.hasOwn(WORDS, key)) return TRANSLATIONS[language()]?.[WORDS[key]] ?? WORDS[key];
  sessionWords[language()] ??= Object.fromEntries(JSON.parse(anyGame().labels(language())));
  return sessionWords[language()][key];
}
