// Each game's WebAssembly module, which is fetched when that game is wanted.

import * as ludo from "../pkg/ludo.js";
import * as morris from "../pkg/morris.js";
import { preference } from "./preferences.js";

/** @type {Record<string, typeof morris>} */
const MODULES = { morris, ludo };

/** @type {Record<string, Promise<unknown>>} */
const requests = {};
/** @type {typeof morris} */
let latest;

/** The address is `#morris` or `#ludo`, and for a shared game or a room a query follows. Without one, the last game goes on. */
export function readAddress() {
  const [, name, query] = location.hash.match(/^#?([^?]*)(?:\?(.*))?/) ?? [];
  const game = [name, preference("game")].find((it) => Object.hasOwn(MODULES, it)) ?? "morris";
  return { game, query };
}

/** If it fails, it can be called again. @param {string} game */
export async function loadGame(game) {
  try {
    await (requests[game] ??= MODULES[game].default());
  } catch (error) {
    delete requests[game];
    throw error;
  }
  latest = MODULES[game];
  return latest;
}

/** A module that has arrived, for what all of them have. */
export function anyGame() {
  return latest;
}
