// What the player has chosen for the page itself. The games are saved by their sessions.

/** @import { Pace, View } from "./types.js" */

const DEFAULTS = {
  language: navigator.language.split("-")[0],
  /** The language that the button in the header leads to from English. */
  "other-language": "vi",
  theme: "system",
  sound: "yes",
  chances: "no",
  speed: "normal",
  game: "morris",
  /** For rooms. */
  name: "",
  /** The address of the last room. */
  room: "",
};

/** @typedef {keyof typeof DEFAULTS} Name */

/** @type {Record<string, Pace>} */
const PACES = {
  slow: { roll: 700, step: 220, slide: 350, pause: 900 },
  normal: { roll: 450, step: 130, slide: 260, pause: 350 },
  fast: { roll: 150, step: 40, slide: 160, pause: 100 },
};

/** These hold for this visit even where storage is blocked. @type {Map<string, string>} */
const remembered = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return remembered.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
  remembered.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // The session's notice already says that nothing is being saved.
  }
}

/** @param {Name} name */
export function preference(name) {
  return recall(name) ?? DEFAULTS[name];
}

/** @type {(name: Name, value: string) => void} */
export const setPreference = remember;

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
darkDevice.addEventListener("change", applyTheme);

export function applyTheme() {
  const devices = darkDevice.matches ? "dark" : "light";
  document.documentElement.dataset.theme = preference("theme") === "system" ? devices : preference("theme");
}

export function isStorageBlocked() {
  try {
    localStorage.getItem("game");
    return false;
  } catch {
    return true;
  }
}

let hasAskedToKeep = false;

/** Otherwise a browser may drop the games when it is short of room. Some ask the player, so this waits until there is a game to lose. */
export function askToKeepStorage() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** An analysis always has them, and a puzzle must not. @param {View["mode"]} mode */
export function showsChances(mode) {
  return mode === "analysis" || (preference("chances") === "yes" && mode !== "puzzle" && mode !== "set-up");
}

export function pace() {
  return PACES[preference("speed")] ?? PACES.normal;
}
