// The end of a game: its result, and its review.

import { closeDialog, closeSheet, isDialogOpen, openDialog, push } from "./dialog.js";
import { button, html, svg } from "./dom.js";
import { badge, colourOf } from "./shapes.js";
import { playSound } from "./sounds.js";
import { word } from "./words.js";

/** @import { Review, Table, View } from "./types.js" */

const PLOT = { width: 400, height: 130, margin: 6 };
/** How long the last move stays in view before the result covers it. */
const RESULT_DELAY_MS = 700;

/** The table whose review is to open when it is ready. @type {Table | undefined} */
let reviewing;
/** Whether each table's game was over in its last view. @type {WeakMap<Table, boolean>} */
const wasOver = new WeakMap();
let resultTimer = 0;

/**
 * Opens the result of a game that has just ended, and a review that has just been made.
 * @param {Table} table
 * @param {number} animation how long the last move still takes
 */
export function watchForEnd(table, animation) {
  const isOver = table.view.is_over;
  const hasJustEnded = isOver && wasOver.get(table) === false && !table.isWatching;
  wasOver.set(table, isOver);

  // In a room, the result must not hide another player's question, or the next game.
  if (!isOver || table.button("accept")) {
    clearTimeout(resultTimer);
    closeSheet("result");
  }
  if (hasJustEnded) {
    playSound("end", animation);
    resultTimer = setTimeout(() => openResult(table), animation + RESULT_DELAY_MS);
  }

  if (reviewing === table && table.view.review) openReview(table, table.view.review);
  if (table.view.review || !table.view.is_thinking) reviewing = undefined;
}

/** @param {Table} table */
export function askForReview(table) {
  closeDialog();
  clearTimeout(resultTimer);
  reviewing = table;
  table.act({ type: "review" });
}

/** @param {Table} table */
function openResult(table) {
  const { view } = table;
  const rematch = table.button("rematch");
  if (!view.result || !rematch || isDialogOpen() || !table.isRunning()) return;

  const ranking = view.players.toSorted((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0);
  const lines = ranking.map(({ side, title, status }) => {
    return html("li", { class: "outcome" }, badge(view, side), html("span", {}, title), html("span", {}, status));
  });
  const buttons = rematch.is_enabled ? [button(rematch.label, () => push(table, rematch), { id: "rematch", class: "primary" })] : [];
  if (table.button("review")?.is_enabled) buttons.unshift(button(word("Review"), () => askForReview(table), { id: "review" }));

  const body = [html("ol", { class: "fields" }, ...lines), html("div", { class: "row" }, ...buttons)];
  if (view.streak) body.splice(1, 0, html("div", {}, view.streak));
  openDialog({ sheet: "result", title: view.result, body });
}

/** @type {(table: Table, review: Review) => void} */
function openReview(table, review) {
  const { view } = table;

  /** @param {number} steps */
  function show(steps) {
    closeDialog();
    table.act({ type: "show", value: steps });
  }

  /** @type {Node[]} */
  const body = [html("h3", {}, word("Course")), plot(view, review, show)];
  for (const { side, text } of review.verdicts) {
    body.push(html("p", { class: "verdict" }, badge(view, side), text));
  }

  // People come to see their own mistakes, so the computer's go last.
  const people = view.players.filter((player) => player.is_person).map((player) => player.side);
  const rank = (/** @type {number} */ side) => (people.includes(side) ? 0 : 1);
  const ordered = review.mistakes.toSorted((a, b) => rank(a.side) - rank(b.side));
  const mistakes = ordered.map(({ step, side, text }) => {
    const control = button(text, () => show(step));
    control.prepend(badge(view, side));
    return html("li", {}, control);
  });
  if (mistakes.length > 0) body.push(html("h3", {}, word("Mistakes")), html("ol", { class: "mistakes" }, ...mistakes));
  openDialog({ sheet: "review", title: word("Review"), body });
}

/**
 * A line for each player, with a dot after each mistake. A click shows the game at that point.
 * @type {(view: View, review: Review, show: (steps: number) => void) => SVGElement}
 */
function plot(view, { verdicts, mistakes }, show) {
  const { width, height, margin } = PLOT;
  const steps = Math.max(view.steps.length, 1);
  const x = (/** @type {number} */ step) => margin + ((width - 2 * margin) * step) / steps;
  const y = (/** @type {number} */ chance) => margin + (height - 2 * margin) * (1 - chance);

  const image = svg("svg", { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": word("Course") });
  for (const chance of [0, 0.5, 1]) {
    image.append(svg("line", { x1: 0, x2: width, y1: y(chance), y2: y(chance) }));
  }
  image.append(svg("text", { x: margin, y: y(1) + 12 }, "100%"), svg("text", { x: margin, y: y(0) - 4 }, "0%"));

  for (const { side, course } of verdicts) {
    const points = course.map((chance, step) => `${x(step)},${y(chance)}`).join(" ");
    image.append(svg("polyline", { class: colourOf(view, side), points }));
  }
  for (const { side, step } of mistakes) {
    const chance = verdicts.find((verdict) => verdict.side === side)?.course[step + 1] ?? 0;
    image.append(svg("circle", { cx: x(step + 1), cy: y(chance), r: 4 }));
  }

  image.addEventListener("click", ({ clientX }) => {
    const box = image.getBoundingClientRect();
    show(Math.max(Math.round((steps * (clientX - box.left)) / box.width), 0));
  });
  return image;
}
