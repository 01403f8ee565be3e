// Draws Morris, and turns clicks and keys into the session's commands.

import { animate, arrow, byId, svg, translate } from "./svg.js";

/** @import { Act, Cell, MorrisPicture, MorrisView } from "./types.js" */
/** @import { Pair } from "./svg.js" */

/** @type {(cell: Cell) => Pair} */
const place = ([row, column]) => [100 * column, 100 * row];

/** @type {(picture: MorrisPicture, name: string) => Pair} */
const placeOf = ({ points }, name) => place(points.find((point) => point.name === name)?.cell ?? [3, 3]);

/** @type {(kind: string, r: number) => SVGElement} */
const mark = (kind, r) => svg("circle", { class: `mark ${kind}`, r });

const cross = () => svg("path", { class: "mark victim", d: "M-13,-13L13,13M13,-13L-13,13" });

/** @param {string} player */
export const piece = (player) =>
  svg("g", {}, svg("circle", { class: `man ${player}`, r: 33 }), svg("circle", { class: "groove", r: 22 }));

/**
 * @param {MorrisPicture} shown
 * @param {string[]} [mill] the points of a mill to highlight
 */
export function picture(shown, mill = []) {
  const board = svg("svg", { class: "board morris", viewBox: "-72 -58 730 730", "aria-hidden": true });
  const inMill = new Set(mill.map((name) => String(placeOf(shown, name))));
  for (const ends of shown.lines.map((line) => line.map(place))) {
    board.append(svg("path", { class: ends.every((end) => inMill.has(String(end))) ? "mark mill" : "line", d: `M${ends.join("L")}` }));
  }
  for (let line = 0; line < 7; line++) {
    board.append(svg("text", { x: -55, y: 100 * line, "aria-hidden": true }, String(7 - line)));
    board.append(svg("text", { x: 100 * line, y: 653, "aria-hidden": true }, "abcdefg"[line]));
  }
  for (const { name, cell, man } of shown.points) {
    const point = svg("g", { "data-point": name, transform: `translate(${place(cell)})` }, svg("circle", { class: "dot", r: 10 }));
    if (man) point.append(piece(man));
    if (name === shown.arrow?.capture) point.append(cross());
    if (name === shown.arrow?.to) point.append(mark("selected", 24));
    board.append(point);
  }
  if (shown.arrow?.from) board.append(arrow([placeOf(shown, shown.arrow.from), placeOf(shown, shown.arrow.to)], 26));
  return board;
}

/** @type {(view: MorrisView, before: MorrisView | null, act: Act, labels: Record<string, string>) => number} */
export function draw(view, before, act, labels) {
  const board = picture(view.picture, view.mill);
  const group = (/** @type {string} */ name) => /** @type {SVGElement} */ (board.querySelector(`[data-point=${name}]`));
  const man = (/** @type {string} */ name) => group(name).querySelector("g");
  for (const { name, label, man: owner } of view.picture.points) {
    const [point, target, selected] = [group(name), view.targets.includes(name), name === view.selected];
    point.setAttribute("role", "button");
    point.setAttribute("aria-label", selected ? `${label}, ${labels.Selected}` : label);
    point.setAttribute("tabindex", name === view.cursor ? "0" : "-1");
    point.toggleAttribute("data-target", target);
    if (target) point.append(view.capturing ? cross() : mark("target", owner ? 40 : 20));
    if (selected) point.append(mark("selected", 40));
    if (name === view.last?.to && !(target && view.capturing)) point.append(mark("last", 9));
    point.append(svg("circle", { class: "focus", r: 47 }), svg("circle", { class: "hit", r: 50 }));
    point.addEventListener("click", () => act("choose", name));
  }
  board.removeAttribute("aria-hidden");
  board.setAttribute("role", "group");
  board.setAttribute("aria-label", labels.Board);
  const focused = byId("board").contains(document.activeElement);
  byId("board").replaceChildren(board);
  if (focused) group(view.cursor).focus();

  const { last } = view;
  if (!last || !before || (view.plies !== before.plies + 1 && !(view.capturing && !before.capturing))) return 0;
  const victim = before.picture.points.find((point) => point.name === last.capture)?.man;
  if (last.capture && victim) {
    const ghost = group(last.capture).appendChild(piece(victim));
    ghost.style.opacity = "0";
    animate(ghost, [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }], 700);
  }
  if (before.capturing) return 0;
  const [[x, y], [fromX, fromY]] = [last.to, last.from ?? last.to].map((name) => placeOf(view.picture, name));
  const start = last.from ? { transform: translate([fromX - x, fromY - y]) } : { transform: "scale(1.5)", opacity: 0 };
  return animate(man(last.to), [start, { transform: "none", opacity: 1 }], 260);
}

/** @type {(event: KeyboardEvent, view: MorrisView, act: Act) => boolean} */
export function key(event, view, act) {
  const onBoard = byId("board").contains(document.activeElement);
  if (event.key.startsWith("Arrow")) {
    /** @type {SVGElement | null} */ (byId("board").querySelector("[tabindex='0']"))?.focus();
    if (onBoard) act("cursor", event.key);
    return true;
  }
  const chooses = onBoard && (event.key === "Enter" || event.key === " ");
  if (chooses) act("choose", document.activeElement?.getAttribute("data-point") ?? view.cursor);
  return chooses;
}
