// What marks an event on the board: a capture, a horse that comes home, and a win. Where motion is
// to be reduced, each only shows for a moment.

import { svg } from "./dom.js";
import { SCALE } from "./shapes.js";

/** @import { Picture, Spot } from "./types.js" */

const SPARKS = 8;
const CONFETTI = 40;
const CONFETTI_COLOURS = ["red", "green", "yellow", "blue"];
const EFFECT_MS = 800;
const CONFETTI_MS = 2200;

export const effects = svg("g", { "aria-hidden": true });

export function isStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @type {(spot: Spot, scale: number, degrees?: number) => string} */
function placed({ x, y }, scale, degrees = 0) {
  return `translate(${SCALE * x}px, ${SCALE * y}px) rotate(${degrees}deg) scale(${scale})`;
}

/**
 * Shows a figure that goes through three places, or stays in the second.
 * @type {(figure: string, name: string, places: string[], delay: number, duration: number) => void}
 */
function show(figure, name, [from, middle, to], delay, duration) {
  const element = svg("use", { href: `#${figure}`, class: `effect ${name}` });
  element.style.transform = middle;
  effects.append(element);
  setTimeout(() => element.remove(), delay + duration);
  if (isStill()) return;

  element.style.opacity = "0";
  const frames = { transform: [from, middle, to], opacity: [1, 1, 0] };
  element.animate(frames, { delay, duration, easing: "ease-out" });
}

/** @type {(at: Spot, delay: number) => void} */
export function bang(at, delay) {
  show("bang", "capture", [placed(at, 0.3), placed(at, 1.1, 15), placed(at, 1.5, 25)], delay, EFFECT_MS / 1.5);
}

/** @type {(at: Spot, delay: number, radius?: number) => void} */
export function sparkle(at, delay, radius = 1.2) {
  for (let index = 0; index < SPARKS; index++) {
    const angle = (2 * Math.PI * index) / SPARKS;
    const out = (/** @type {number} */ far) => ({ x: at.x + far * Math.cos(angle), y: at.y + far * Math.sin(angle) });
    show("spark", "home", [placed(at, 0.3), placed(out(radius), 1.3, 90), placed(out(1.5 * radius), 0.8, 180)], delay, EFFECT_MS);
  }
}

/** @type {(picture: Picture, delay: number) => void} */
export function confetti({ corner, width, height }, delay) {
  const scale = width / 11;
  for (let index = 0; index < CONFETTI; index++) {
    const x = corner.x + width * (0.05 + 0.9 * Math.random());
    const spin = 720 * (Math.random() - 0.5);
    const depths = [0, 0.1 + 0.6 * Math.random(), 0.95];
    const places = depths.map((depth) => placed({ x, y: corner.y + depth * height }, scale, depth * spin));
    show("spark", `win ${CONFETTI_COLOURS[index % CONFETTI_COLOURS.length]}`, places, delay + 400 * Math.random(), CONFETTI_MS);
  }
}
