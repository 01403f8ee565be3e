// Plays a view's motions, one after another. The board already shows where everything ends up, so
// each animation only says where a piece is until then.

import { svg } from "./dom.js";
import { pace } from "./preferences.js";
import { SCALE } from "./shapes.js";
import { playSound } from "./sounds.js";

/** @import { Motion, Spot, Travel, View } from "./types.js" */

/** A longer batch is caught up on at once. */
const MOST_MOTIONS = 6;

/**
 * @param {SVGElement} board
 * @param {View} view
 * @param {Motion[]} motions
 * @returns {number} how long it takes, in milliseconds
 */
export function animate(board, view, motions) {
  if (motions.length > MOST_MOTIONS) return 0;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;

  let time = 0;
  for (const motion of motions) {
    const duration = isStill ? 0 : durationOf(motion, view);
    if (motion.type === "roll") {
      playSound("roll", time);
      if (!isStill) spinDie(board, motion.side, { delay: time, duration });
    } else if (motion.type !== "appear") {
      playSound(motion.type, motion.type === "move" ? time + duration : time);
      if (!isStill) travel(board, view, motion, { delay: time, duration });
    }
    time += duration;
  }

  // The marks are about what comes after, so they wait until all is still.
  if (time > 0) {
    for (const mark of board.querySelectorAll(".target, .victim, .arrow, .last-move, .mill")) {
      mark.animate([{ opacity: 0 }, {}], { delay: time, duration: 120, fill: "backwards" });
    }
  }
  return time;
}

/** @type {(motion: Motion, view: View) => number} */
function durationOf(motion, view) {
  switch (motion.type) {
    case "roll":
      return pace().roll;
    case "move":
      return view.dice.length > 0 ? pace().step * Math.max(motion.path.length - 1, 2) : pace().slide;
    case "capture":
      return 2 * pace().slide;
    case "appear":
      return 0;
  }
}

/** @type {(board: SVGElement, side: number, timing: KeyframeAnimationOptions) => void} */
function spinDie(board, side, timing) {
  const face = board.querySelector(`[data-die="${side}"] > g`);
  const frames = [{ transform: "rotate(-270deg) scale(0.5)" }, { transform: "rotate(-40deg) scale(1.2)" }, { transform: "none" }];
  face?.animate(frames, { ...timing, easing: "ease-out" });
}

/** @type {(board: SVGElement, view: View, motion: Travel, timing: KeyframeAnimationOptions) => void} */
function travel(board, view, { type, piece, path }, timing) {
  const group = board.querySelector(`[data-piece="${piece}"]`);
  const shape = view.picture.shapes.find((it) => it.piece === piece);
  if (!group || !shape) return;

  /** @type {(spot: Spot, scale: number) => Keyframe} */
  const frameAt = ({ x, y }, scale) => ({
    transform: `translate(${SCALE * (x - shape.at.x)}px, ${SCALE * (y - shape.at.y)}px) scale(${scale})`,
    easing: "ease-in-out",
  });

  // A captured man is drawn small beside the board, and was not while it stood on it.
  const isShrunk = type === "capture" && view.dice.length === 0;
  const frames = [frameAt(path[0], isShrunk ? 1.7 : 1)];
  frames.push(...path.slice(1, -1).map((spot) => frameAt(spot, 1.25)));
  if (type === "capture") {
    frames.push({ ...frameAt(path[0], isShrunk ? 2 : 1.4), offset: 0.35 });
    burst(group, path[0], timing);
  }
  frames.push({ transform: "none" });

  group.parentElement?.append(group);
  group.animate(frames, { ...timing, fill: "backwards" });
}

/** @type {(beside: Element, spot: Spot, timing: KeyframeAnimationOptions) => void} */
function burst(beside, { x, y }, timing) {
  const ring = svg("circle", { class: "burst", cx: SCALE * x, cy: SCALE * y, r: 0.4 * SCALE });
  ring.style.transformOrigin = `${SCALE * x}px ${SCALE * y}px`;
  beside.after(ring);
  ring.animate([{ opacity: 1, scale: 0.6 }, { opacity: 0, scale: 2.6 }], timing).onfinish = () => ring.remove();
}
