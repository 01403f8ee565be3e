// Draws Ludo, and turns clicks and keys into the session's commands.

import { animate, arrow, byId, icon, svg, translate } from "./svg.js";

/** @import { Act, Cell, LudoPicture, LudoView } from "./types.js" */
/** @import { Pair } from "./svg.js" */

/** Each colour has a shape of its own. @type {Record<string, string>} */
const SHAPES = {
  red: "M-40,0a40,40 0 1,0 80,0a40,40 0 1,0 -80,0",
  green: "M-36,-36h72v72h-72z",
  yellow: "M0,-47L47,0L0,47L-47,0z",
  blue: "M-22,-39h44L44,0L22,39h-44L-44,0z",
};
const STAR = "M0,-40L10,-14L38,-12L16,5L24,32L0,17L-24,32L-16,5L-38,-12L-10,-14z";
/** The cells of a die's face, in a 3 × 3 grid, for each roll. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const STEP_MS = 130;

/** A cell's centre. Those of a yard are spread out to fill it. @type {(cell: Cell) => Pair} */
function place([row, column]) {
  const inYard = Math.abs(row - 7) > 1 && Math.abs(column - 7) > 1;
  const centre = (/** @type {number} */ line) => 100 * line + 50 + (inYard ? ([2, 11].includes(line) ? -35 : 35) : 0);
  return [centre(column), centre(row)];
}

/** @param {string} player */
export const piece = (player) => svg("path", { class: `piece ${player}`, d: SHAPES[player] });

/** @param {LudoPicture} shown */
function emptyBoard({ corners, squares }) {
  const board = svg("svg", { class: "board ludo", viewBox: "0 0 1500 1500", "aria-hidden": true });
  /** @type {(cell: Cell, player: string | null) => SVGElement} */
  const square = ([row, column], player) => svg("rect", { class: `cell ${player ?? ""}`, x: 100 * column, y: 100 * row, width: 100, height: 100 });
  corners.forEach(({ player, stretch, yard }, quarter) => {
    const turned = svg("g", { class: player, transform: `rotate(${90 * quarter} 750 750)` });
    turned.append(svg("path", { class: "area", d: "M0,0h600v600h-600zM600,600L750,750L600,900z" }));
    turned.append(svg("rect", { class: "pen", x: 90, y: 90, width: 420, height: 420, rx: 50 }));
    board.append(turned, ...stretch.map((cell) => square(cell, player)));
    board.append(...yard.map(place).map(([cx, cy]) => svg("circle", { class: `spot ${player}`, cx, cy, r: 70 })));
  });
  for (const { cell, safe, start } of squares) {
    board.append(square(cell, start));
    if (safe) board.append(svg("path", { class: "star", d: STAR, transform: `translate(${place(cell)})` }));
  }
  return board;
}

/**
 * @param {LudoPicture} shown
 * @param {string | null} [suggestion] the token whose arrow stands out
 */
export function picture(shown, suggestion = null) {
  const board = emptyBoard(shown);
  for (const { token, cells } of shown.arrows) board.append(arrow(cells.map(place), 42, token === suggestion ? "suggested" : ""));
  for (const own of shown.tokens) {
    // Tokens that share a cell shrink into a grid, so that each stays in view.
    const stack = shown.tokens.filter((other) => String(other.cell) === String(own.cell));
    const [side, nth, [x, y]] = [Math.ceil(Math.sqrt(stack.length)), stack.indexOf(own), place(own.cell)];
    const offset = (/** @type {number} */ index) => (index - (side - 1) / 2) * (100 / side);
    const at = /** @type {Pair} */ ([x + offset(nth % side), y + offset(stack.length === 2 ? nth : Math.floor(nth / side))]);
    const token = svg("g", { class: own.player, "data-token": `${own.player}-${own.token}`, role: "img", "aria-label": own.label });
    token.style.transform = `${translate(at)} scale(${side === 1 ? 1.1 : 1.35 / side})`;
    token.append(piece(own.player), svg("text", { class: "number" }, own.token));
    board.append(token);
  }
  return board;
}

/** @param {LudoView} view */
function drawDie({ die, roller, canRoll }) {
  const pips = PIPS[die ?? 0].map((pip) => svg("circle", { cx: 24 * (pip % 3) - 24, cy: 24 * Math.floor(pip / 3) - 24, r: 8 }));
  byId("die").replaceChildren(icon(svg("rect", { class: `face ${roller ?? ""}`, x: -44, y: -44, width: 88, height: 88, rx: 18 }), ...pips));
  byId("roll").setAttribute("aria-disabled", String(!canRoll));
}

/** @type {(view: LudoView, before: LudoView | null, act: Act, labels: Record<string, string>) => number} */
export function draw(view, before, act, labels) {
  const board = picture(view.picture, view.suggestion);
  /** @type {(root: Element, token: {player: string, token: string}) => SVGElement | null} */
  const find = (root, { player, token }) => root.querySelector(`[data-token=${player}-${token}]`);
  for (const route of view.picture.arrows) {
    const [token, choose] = [find(board, route), () => act("choose", route.token)];
    const [cx, cy] = place(route.cells[route.cells.length - 1]);
    board.querySelector("[data-token]")?.before(svg("circle", { class: "hit", cx, cy, r: 60, "data-goal": route.token }));
    board.querySelector(`[data-goal="${route.token}"]`)?.addEventListener("click", choose);
    token?.prepend(svg("circle", { class: "ready", r: 56 }), svg("circle", { class: "focus", r: 68 }), svg("circle", { class: "hit", r: 72 }));
    token?.setAttribute("role", "button");
    token?.setAttribute("tabindex", "0");
    token?.addEventListener("click", choose);
  }
  board.removeAttribute("aria-hidden");
  board.setAttribute("role", "group");
  board.setAttribute("aria-label", labels.Board);
  const [old, focused] = [byId("board").firstElementChild, byId("board").contains(document.activeElement)];
  byId("board").replaceChildren(board);
  if (focused) byId("roll").focus();
  drawDie(view);

  if (!view.last || !old || view.plies !== (before?.plies ?? -2) + 1) return 0;
  const [mover, duration] = [find(board, view.last), STEP_MS * view.last.cells.length];
  // Whatever else changes place, such as a captured token, waits for the mover to arrive.
  for (const token of view.picture.tokens) {
    const [now, was] = [find(board, token), find(old, token)?.style.transform];
    if (now !== mover && was && was !== now?.style.transform) animate(now, [{ transform: was }, { transform: was, offset: 0.75 }, {}], duration / 0.75);
  }
  const hops = view.last.cells.slice(0, -1).map((cell) => ({ transform: `${translate(place(cell))} scale(1.2)`, easing: "ease-in-out" }));
  return animate(mover, [...hops, { transform: mover?.style.transform }], duration);
}

/** @type {(event: KeyboardEvent, view: LudoView, act: Act) => boolean} */
export function key(event, view, act) {
  const confirms = event.key === "Enter" || event.key === " ";
  const token = confirms ? document.activeElement?.getAttribute("data-token")?.at(-1) : event.key.match(/^[1-4]$/)?.[0];
  if (token) act("choose", token);
  const rolls = confirms && view.canRoll && document.activeElement === document.body;
  if (rolls) act("roll");
  return Boolean(token) || rolls;
}
