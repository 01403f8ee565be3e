// The board: its picture, the dice, and a control for each target.

import { animate } from "./animation.js";
import { byId, redraw, svg } from "./dom.js";
import { SCALE, pictureElements, viewBox } from "./shapes.js";

/** @import { Die, Spot, Target, View } from "./types.js" */

/** The cells of a die's face, in a grid of 3 × 3, for each roll. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));
const pictureLayer = svg("g", { "aria-hidden": true });
const diceLayer = svg("g", { "aria-hidden": true });
const targetLayer = svg("g");
board.append(pictureLayer, diceLayer, targetLayer);

/**
 * @param {View} view
 * @param {boolean} wasDragged whether the player has moved the first piece by hand already
 * @returns {number} how long the animation takes
 */
export function drawBoard(view, wasDragged) {
  const { picture } = view;
  board.setAttribute("viewBox", viewBox(picture));
  byId("app").style.setProperty("--tallness", String(picture.height / picture.width));

  redraw(pictureLayer, picture, () => pictureElements(picture));
  const states = view.dice.map((die) => dieState(die, view));
  redraw(diceLayer, [view.dice, states], () => view.dice.map((die, index) => dieElement(die, states[index])));
  redraw(targetLayer, view.targets, () => targetElements(view));

  return animate(board, view, wasDragged ? view.motions.slice(1) : view.motions);
}

/** @type {(die: Die, view: View) => string} */
function dieState({ side }, view) {
  const isOnTurn = view.players.some((player) => player.side === side && player.is_on_turn);
  const mayRoll = view.buttons.some((button) => button.key === "roll" && button.is_enabled);
  if (isOnTurn) return mayRoll ? "on-turn waiting" : "on-turn";
  return view.steps[view.shown - 1]?.side === side ? "latest" : "";
}

/** @type {(die: Die, state: string) => SVGElement} */
function dieElement({ side, pips, at, size }, state) {
  const width = SCALE * size;
  const face = svg("g", {}, svg("rect", { x: -width / 2, y: -width / 2, width, height: width, rx: width / 5 }));
  for (const cell of PIPS[pips ?? 0]) {
    const column = (cell % 3) - 1;
    const row = Math.floor(cell / 3) - 1;
    face.append(svg("circle", { cx: 0.26 * width * column, cy: 0.26 * width * row, r: 0.09 * width }));
  }
  if (pips === null) face.append(svg("text", { "font-size": 0.6 * width }, "?"));

  const transform = `translate(${SCALE * at.x} ${SCALE * at.y})`;
  return svg("g", { class: `die ${state}`, "data-die": side, transform }, face);
}

/**
 * Tab stops at each token that can move. Of a board's many points it stops at one, and the arrow
 * keys lead on from there.
 * @param {View} view
 */
function targetElements({ targets, dice }) {
  const hasFew = dice.length > 0;
  const shown = hasFew ? targets.filter((target) => target.is_open) : targets;
  const focused = document.activeElement?.getAttribute("data-target") ?? shown[0]?.name;
  return shown.map((target) => targetElement(target, hasFew || target.name === focused));
}

/** @type {(target: Target, isTabStop: boolean) => SVGElement} */
function targetElement({ name, label, spots, is_open }, isTabStop) {
  return svg("circle", {
    cx: SCALE * spots[0].x,
    cy: SCALE * spots[0].y,
    r: 0.48 * SCALE,
    role: "button",
    tabindex: isTabStop ? 0 : -1,
    "aria-label": label,
    "data-target": name,
    "data-key": name,
    "data-open": is_open,
  });
}

/** @param {string} name */
export function focusTarget(name) {
  for (const element of targetLayer.querySelectorAll("circle")) {
    if (element.dataset.target === name) {
      element.tabIndex = 0;
      element.focus();
    } else if (diceLayer.childElementCount === 0) {
      element.tabIndex = -1;
    }
  }
}

/** The spot of the picture that is under a pointer. @type {(event: MouseEvent) => Spot} */
export function spotUnder({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  return { x: x / SCALE, y: y / SCALE };
}
