// What the player has chosen for the page itself. The games are saved by their sessions.

/** @import { Pace } from "./types.js" */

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
  slow: { roll: 550, step: 150, slide: 350, pause: 900 },
  normal: { roll: 330, step: 85, slide: 260, pause: 400 },
  fast: { roll: 150, step: 40, slide: 160, pause: 100 },
};

/** They hold for this visit even where storage is blocked. @type {Partial<Record<Name, string>>} */
const chosen = {};

/** @param {Name} name */
export function preference(name) {
  try {
    return chosen[name] ?? localStorage.getItem(name) ?? DEFAULTS[name];
  } catch {
    return DEFAULTS[name];
  }
}

/** @type {(name: Name, value: string) => void} */
export function setPreference(name, value) {
  chosen[name] = value;
  try {
    localStorage.setItem(name, value);
  } catch {
    // The session's notice already says that nothing is being saved.
  }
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

export function pace() {
  return PACES[preference("speed")] ?? PACES.normal;
}
