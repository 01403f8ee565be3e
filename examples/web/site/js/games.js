// Each game's WebAssembly module, which is fetched when that game is wanted.

import { preference, recall } from "./preferences.js";

/** @typedef {typeof import("../pkg/morris.js")} Module */

export const GAMES = ["morris", "ludo"];

/** @type {Record<string, Promise<Module>>} */
const requests = {};
/** @type {Module} */
let latest;

/** It is not on a first visit to an address that names none. */
export function isGameChosen() {
  return location.hash.length > 1 || recall("game") !== undefined;
}

/** The address is `#morris` or `#ludo`, and for a relative, a shared game or a room a query follows. Without one, the last game goes on. */
export function readAddress() {
  const [, name, query] = location.hash.match(/^#?([^?]*)(?:\?(.*))?/) ?? [];
  const game = [name, preference("game")].find((it) => GAMES.includes(it)) ?? "morris";
  return { game, query };
}

/** @type {(game: string) => Promise<Module>} */
async function fetchGame(game) {
  const module = await import(`../pkg/${game}.js`);
  await module.default();
  return module;
}

/** If it fails, it can be called again. @param {string} game */
export async function loadGame(game) {
  try {
    latest = await (requests[game] ??= fetchGame(game));
  } catch (error) {
    delete requests[game];
    throw error;
  }
  return latest;
}

/** A module that has arrived, for what all of them have. */
export function anyGame() {
  return latest;
}
