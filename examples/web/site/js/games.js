// Which game the address names, and the games that have arrived.

import { loadGame as fetchGame } from "morris-ludo";
import { preference, recall } from "./preferences.js";

/** @import { Game, GameName } from "./types.js" */

/** @type {GameName[]} */
export const GAMES = ["morris", "ludo"];

/** @type {Game} */
let latest;

/** It is not on a first visit to an address that names none. */
export function isGameChosen() {
  return location.hash.length > 1 || recall("game") !== undefined;
}

/** The address is `#morris` or `#ludo`, and for a relative, a shared game or a room a query follows. Without one, the last game goes on. */
export function readAddress() {
  const [, name, query] = location.hash.match(/^#?([^?]*)(?:\?(.*))?/) ?? [];
  const game = GAMES.find((it) => it === name) ?? GAMES.find((it) => it === preference("game")) ?? "morris";
  return { game, query };
}

/** @param {GameName} game */
export async function loadGame(game) {
  latest = await fetchGame(game);
  return latest;
}

/** A game that has arrived, for what all of them have. */
export function anyGame() {
  return latest;
}
