// A review, beside the board: the course of the game, and a verdict on each player.

import { byId, html, identity, redraw, svg } from "./dom.js";
import { badge, colourOf, isRace } from "./shapes.js";
import { word } from "./words.js";

/** @import { Review, Table, View } from "./types.js" */

/** The plot is stretched to its place, so its margin is a share of each side. */
const MARGIN = { x: 0.02, y: 0.1 };

/** The mistake that was made next, while the player looks back. @param {View} view */
export function mistakeShown({ review, shown }) {
  return review?.mistakes.find(({ step }) => step === shown);
}

/** @param {Table} table */
export function drawReview(table) {
  const { view } = table;
  const { review } = view;
  byId("app").classList.toggle("reviewing", review !== null);
  byId("app").classList.toggle("at-mistake", mistakeShown(view) !== undefined);

  redraw(byId("course"), review && [identity(table), review, view.shown], () => (review ? [plot(table, review)] : []));
  redraw(byId("verdicts"), review?.verdicts ?? null, () => {
    return review?.verdicts.map(({ side, text }) => html("li", { class: "verdict" }, badge(view, side), text)) ?? [];
  });
}

/**
 * A line for each player, with a dot at each mistake. A click shows the game at that point.
 * @type {(table: Table, review: Review) => SVGElement}
 */
function plot(table, { verdicts, mistakes }) {
  const { view } = table;
  const steps = Math.max(view.steps.length, 1);
  const x = (/** @type {number} */ step) => MARGIN.x + ((1 - 2 * MARGIN.x) * step) / steps;
  // Among four players, every chance may stay far below a half.
  const top = Math.max(...verdicts.flatMap(({ course }) => course), 2 / verdicts.length);
  const y = (/** @type {number} */ chance) => MARGIN.y + (1 - 2 * MARGIN.y) * (1 - chance / top);

  const look = isRace(view.picture) ? "plot" : "plot wooden";
  const image = svg("svg", { class: look, viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": word("Course") });
  image.append(svg("title", {}, word("Course")), svg("path", { d: `M0 ${y(0.5)}H1` }), svg("path", { class: "shown", d: `M${x(view.shown)} 0V1` }));

  // Partners have one course, so the second's line is dashed over the first's.
  for (const { side, course } of verdicts) {
    const partner = view.players.find((player) => player.side === side)?.partner ?? side;
    const points = course.map((chance, step) => `${x(step)},${y(chance)}`).join(" ");
    image.append(svg("polyline", { class: `course ${colourOf(view, side)}${partner < side ? " shared" : ""}`, points }));
  }
  for (const { side, step } of mistakes) {
    const chance = verdicts.find((verdict) => verdict.side === side)?.course[step] ?? 0;
    image.append(svg("path", { class: "fault", d: `M${x(step)} ${y(chance)}h0.0001` }));
  }

  image.addEventListener("click", ({ clientX }) => {
    const box = image.getBoundingClientRect();
    const share = ((clientX - box.left) / box.width - MARGIN.x) / (1 - 2 * MARGIN.x);
    table.act({ type: "show", value: Math.max(Math.round(steps * share), 0) });
  });
  return image;
}
