// The end of a game: its celebration, and its result.

import { closeSheet, isDialogOpen, openDialog, push } from "./dialog.js";
import { button, html } from "./dom.js";
import { confetti, sparkle } from "./effects.js";
import { badge } from "./shapes.js";
import { playSound } from "./sounds.js";

/** @import { Table, View } from "./types.js" */

/** How long the last move stays in view before the result comes. */
const RESULT_DELAY_MS = 700;

/** The mode of each table's last view, if the play went on in that. @type {WeakMap<Table, string | undefined>} */
const wasPlaying = new WeakMap();
let resultTimer = 0;

/**
 * Marks the end of a game that has just ended, and opens its result.
 * @param {Table} table
 * @param {number} animation how long the last move still takes
 */
export function watchForEnd(table, animation) {
  const { is_over, mode, review } = table.view;
  const hasJustEnded = is_over && wasPlaying.get(table) === mode && !table.isWatching;
  wasPlaying.set(table, is_over ? undefined : mode);

  // In a room, the result must not hide another player's question, or the next game.
  if (!is_over || review || mode !== "game" || table.button("accept")) {
    clearTimeout(resultTimer);
    closeSheet("result");
  }
  if (!hasJustEnded) return;
  celebrate(table.view, animation);
  if (mode === "game") resultTimer = setTimeout(() => openResult(table), animation + RESULT_DELAY_MS);
}

/** @type {(view: View, delay: number) => void} */
function celebrate({ players, picture }, delay) {
  const winners = players.filter((player) => player.place === 1);
  const hasWon = winners.some((player) => player.is_viewers);
  playSound(hasWon ? "win" : "end", delay);

  const { corner, width, height } = picture;
  if (hasWon) confetti(picture, delay);
  else if (winners.length > 0) sparkle({ x: corner.x + width / 2, y: corner.y + height / 2 }, delay, width / 5);
}

/** @param {Table} table */
function openResult(table) {
  const { view } = table;
  if (!view.result || view.is_thinking || isDialogOpen() || !table.isRunning()) return;

  const ranking = [...view.players].sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0);
  const lines = ranking.map(({ side, title, status }) => {
    return html("li", { class: "outcome" }, badge(view, side), html("span", {}, title), html("span", {}, status));
  });
  const offered = view.buttons.filter(({ key, is_enabled }) => is_enabled && (key === "review" || key === "rematch"));
  const buttons = offered.map((it) => button(it.label, () => push(table, it), { id: it.key, class: it.key === "rematch" ? "primary" : "" }));

  const body = [html("ol", { class: "fields" }, ...lines), html("div", { class: "row" }, ...buttons)];
  if (view.streak) body.splice(1, 0, html("div", {}, view.streak));
  openDialog({ sheet: "result", title: view.result, body });
}
