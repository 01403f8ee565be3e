// The board: its picture, the die, and a control for each target.

import { animate } from "./animation.js";
import { die, drawDie } from "./die.js";
import { byId, redraw, svg } from "./dom.js";
import { effects } from "./effects.js";
import { SCALE, isRace, pictureElements, viewBox } from "./shapes.js";

/** @import { Spot, Target, View } from "./types.js" */

const board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));
const pictureLayer = svg("g", { "aria-hidden": true });
const targetLayer = svg("g");
board.append(pictureLayer, die, effects, targetLayer);

/**
 * @param {View} view
 * @param {boolean} wasDragged whether the player has moved the first piece by hand already
 * @returns {number} how long the animation takes
 */
export function drawBoard(view, wasDragged) {
  const { picture } = view;
  board.setAttribute("viewBox", viewBox(picture));
  board.classList.toggle("race", isRace(picture));
  // Setting up takes several taps on one point.
  board.toggleAttribute("data-repeats", view.mode === "set-up");
  byId("app").style.setProperty("--tallness", String(picture.height / picture.width));

  redraw(pictureLayer, picture, () => pictureElements(picture));
  drawDie(view);
  redraw(targetLayer, view.targets, () => targetElements(view));

  return animate(board, view, wasDragged ? view.motions.slice(1) : view.motions);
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
    } else if (die.style.display === "none") {
      element.tabIndex = -1;
    }
  }
}

/** The spot of the picture that is under a pointer. @type {(event: MouseEvent) => Spot} */
export function spotUnder({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  return { x: x / SCALE, y: y / SCALE };
}
