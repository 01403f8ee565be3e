// The one die. It lies at the player on turn and shows the last roll, as one that is handed round does.

import { redraw, svg } from "./dom.js";
import { SCALE } from "./shapes.js";

/** @import { Die, View } from "./types.js" */

/** The cells of a face, in a grid of 3 × 3, for each roll. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** The faces that come up while it tumbles. */
const PASSING = [2, 6, 3, 5];
const HANDING_MS = 220;

const cube = svg("g");
export const die = svg("g", { class: "die", "aria-hidden": true }, cube);
/** Where it lay in the view before this one. */
let lastPlace = "";

/** @param {Die} die */
function placeOf({ at, size }) {
  return `translate(${SCALE * at.x}px, ${SCALE * at.y}px) scale(${size})`;
}

/** @type {(pips: number | null, name: string) => SVGElement} */
function face(pips, name) {
  const element = svg("g", { class: name }, svg("rect", { x: -50, y: -50, width: 100, height: 100, rx: 20 }));
  for (const cell of PIPS[pips ?? 0]) {
    element.append(svg("circle", { cx: 26 * ((cell % 3) - 1), cy: 26 * (Math.floor(cell / 3) - 1), r: 9 }));
  }
  if (pips === null) element.append(svg("text", { "font-size": 60 }, "?"));
  return element;
}

/** @param {View} view */
export function drawDie({ dice, players, buttons }) {
  const latest = dice.find((it) => it.is_latest);
  const onTurn = players.find((player) => player.is_on_turn);
  const holder = dice.find(({ side }) => side === onTurn?.side) ?? latest;
  const pips = latest?.pips ?? null;

  lastPlace = die.style.transform;
  die.style.display = holder ? "" : "none";
  die.style.transform = holder ? placeOf(holder) : "";
  die.classList.toggle("waiting", buttons.some((button) => button.key === "roll" && button.is_enabled));
  redraw(cube, pips, () => [face(pips, "face"), ...PASSING.map((other) => face(other, "passing"))]);
}

/** @param {{delay: number, duration: number}} timing */
export function tumble({ delay, duration }) {
  const frames = [
    { transform: "translate(-45px, 30px) rotate(-400deg) scale(0.7)" },
    { transform: "translate(-25px, -35px) rotate(-250deg) scale(1.25, 1)" },
    { transform: "translate(-10px, 5px) rotate(-120deg) scale(0.9, 1.05)" },
    { transform: "translate(-3px, -14px) rotate(-35deg) scale(1.1)" },
    { transform: "none" },
  ];
  cube.animate(frames, { delay, duration, easing: "ease-out" });

  const each = (0.75 * duration) / PASSING.length;
  for (const [index, passing] of [...cube.querySelectorAll(".passing")].entries()) {
    passing.animate({ opacity: [1, 1] }, { delay: delay + index * each, duration: each });
  }
}

/**
 * Keeps it with whoever has had it until their move is over, and then slides it on.
 * @type {(view: View, delay: number) => void}
 */
export function handOn({ dice, motions }, delay) {
  const roller = motions.some(({ type }) => type === "roll") ? dice.find((it) => it.is_latest) : undefined;
  const from = roller ? placeOf(roller) : lastPlace;
  if (!from) return;
  for (const animation of die.getAnimations()) animation.cancel();
  die.animate([{ transform: from }, { transform: die.style.transform }], { delay, duration: HANDING_MS, easing: "ease-in-out", fill: "backwards" });
}
