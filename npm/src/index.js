// The sessions of both games. Each game's module is fetched when that game is first wanted.

import { load } from "./platform.js";

export { Computer } from "./computer.js";

/** @import { Direction, Session, Target, WebStorage } from "../wasm/morris.js" */

/** @typedef {"morris" | "ludo"} GameName */

/**
 * @typedef {object} SessionOptions
 * @property {WebStorage} [storage] where to save and resume, such as `localStorage`. Without one nothing is kept
 * @property {string} [language] a locale, such as `navigator.language`
 * @property {number | bigint} [seed] a whole number, which fixes the dice, and the computer's choices
 */

/**
 * @typedef {object} Game
 * @property {(options?: SessionOptions) => Session} openSession
 * @property {(language: string) => Record<string, string>} labels words for a front end's own buttons, such as `NewGame`
 * @property {(targets: Target[], from: Target, direction: Direction) => Target | undefined} targetTowards where an arrow key leads
 */

const MODULES = { morris: () => import("../wasm/morris.js"), ludo: () => import("../wasm/ludo.js") };

/** @type {{[name in GameName]?: Promise<Game>}} */
const requests = {};

/**
 * Resumes the saved game, or else starts one of a person against Hard.
 * @param {GameName} name
 * @param {SessionOptions} [options]
 * @returns {Promise<Session>}
 */
export async function openSession(name, options) {
  return (await loadGame(name)).openSession(options);
}

/**
 * Fetches a game's module, once. If that fails, it can be called again.
 * @param {GameName} name
 * @returns {Promise<Game>}
 */
export async function loadGame(name) {
  if (!Object.hasOwn(MODULES, name)) throw new Error(`there is no game "${name}": choose morris or ludo`);
  try {
    return await (requests[name] ??= fetchGame(name));
  } catch (error) {
    delete requests[name];
    throw error;
  }
}

/** @type {(name: GameName) => Promise<Game>} */
async function fetchGame(name) {
  const module = await MODULES[name]();
  await load(module.default, name);
  return {
    openSession({ storage, language = "en", seed = crypto.getRandomValues(new BigUint64Array(1))[0] } = {}) {
      const session = new module.Session(storage, BigInt(seed));
      session.language = language;
      return session;
    },
    labels: (language) => Object.fromEntries(module.labels(language)),
    targetTowards(targets, from, direction) {
      const placed = targets.filter(({ spots }) => spots.length > 0);
      const spots = new Float32Array(placed.flatMap(({ spots: [{ x, y }] }) => [x, y]));
      return placed[module.spotTowards(spots, placed.indexOf(from), direction) ?? -1];
    },
  };
}
