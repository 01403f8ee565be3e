// Plays a view's motions, one after another. The board already shows where everything ends up, so
// each animation only says where a piece is until then.

import { handOn, tumble } from "./die.js";
import { bang, isStill, sparkle } from "./effects.js";
import { pace } from "./preferences.js";
import { SCALE } from "./shapes.js";
import { playSound } from "./sounds.js";

/** @import { Motion, Spot, Travel, View } from "./types.js" */
/** @typedef {{delay: number, duration: number}} Timing */

/** A longer batch is caught up on at once. */
const MOST_MOTIONS = 7;
/** How high a horse hops, in squares. */
const HOP = 0.45;

/**
 * @param {SVGElement} board
 * @param {View} view
 * @param {Motion[]} motions
 * @returns {number} how long it takes, in milliseconds
 */
export function animate(board, view, motions) {
  if (motions.length > MOST_MOTIONS) return 0;

  let time = 0;
  for (const motion of motions) {
    const timing = { delay: time, duration: isStill() ? 0 : durationOf(motion, view) };
    announce(motion, view, timing);
    if (timing.duration > 0 && motion.type === "roll") tumble(timing);
    if (timing.duration > 0 && "path" in motion) travel(board, view, motion, timing);
    time += timing.duration;
  }
  if (time === 0) return 0;

  // The marks are about what comes after, so they wait until all is still.
  for (const mark of board.querySelectorAll(".target, .victim, .arrow, .last-move, .mill")) {
    mark.animate([{ opacity: 0 }, {}], { delay: time, duration: 120, fill: "backwards" });
  }
  // A roll that is passed stays long enough to be read.
  const last = motions[motions.length - 1];
  const isPassed = last.type === "roll" && !view.players.some(({ side, is_on_turn }) => is_on_turn && side === last.side);
  if (isPassed) time += pace().pause;
  handOn(view, time);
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
    case "home":
      return pace().slide;
    case "appear":
      return 0;
  }
}

/** The sounds and the effects of a motion. @type {(motion: Motion, view: View, timing: Timing) => void} */
function announce(motion, view, { delay, duration }) {
  if (motion.type === "move") {
    const hops = view.dice.length > 0 && duration > 0 ? motion.path.length - 1 : 1;
    for (let hop = 1; hop <= hops; hop++) playSound(hop < hops ? "hop" : "move", delay + (duration * hop) / hops);
  } else if (motion.type !== "appear") {
    playSound(motion.type, delay);
  }

  if (motion.type === "capture") bang(motion.path[0], delay);
  if (motion.type === "home") sparkle(motion.at, delay);
}

/** @type {(board: SVGElement, view: View, motion: Travel, timing: Timing) => void} */
function travel(board, view, { type, piece, path }, timing) {
  const group = board.querySelector(`[data-piece="${piece}"]`);
  const shape = view.picture.shapes.find((it) => it.piece === piece);
  if (!group || !shape) return;

  /** @type {(spot: Spot, scale?: number, degrees?: number) => Keyframe} */
  const frameAt = ({ x, y }, scale = 1, degrees = 0) => ({
    transform: `translate(${SCALE * (x - shape.at.x)}px, ${SCALE * (y - shape.at.y)}px) rotate(${degrees}deg) scale(${scale})`,
    easing: "ease-in-out",
  });

  // In a pile, a piece ends beside the centre of its square.
  const way = [...path.slice(0, -1), shape.at];
  const isHorse = view.dice.length > 0;
  let frames = way.map((spot) => frameAt(spot));
  if (type === "capture" && isHorse) {
    frames = [frameAt(way[0], 1, -360), frameAt(above(way[0], way[0]), 1.5, -300), frameAt(shape.at)];
  } else if (type === "capture") {
    // A captured man is drawn small beside the board, and was not while it stood on it.
    frames = [frameAt(way[0], 1.7), frameAt(way[0], 2), frameAt(shape.at)];
  } else if (isHorse) {
    frames = way.flatMap((spot, index) => (index === 0 ? [frameAt(spot)] : [frameAt(above(way[index - 1], spot), 1.2), frameAt(spot)]));
  }

  group.parentElement?.append(group);
  group.animate(frames, { ...timing, fill: "backwards" });
}

/** The top of a hop. @type {(from: Spot, to: Spot) => Spot} */
function above(from, to) {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - HOP };
}
