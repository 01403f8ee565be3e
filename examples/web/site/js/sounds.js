// Small sounds, made on the spot, so that there is nothing to download.

import { preference } from "./preferences.js";

/** When a note begins in seconds, its pitch in hertz, and how long it lasts. @typedef {[number, number, number]} Note */

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  hop: [[0, 340, 0.04]],
  move: [[0, 240, 0.07]],
  roll: [[0, 520, 0.025], [0.07, 430, 0.025], [0.16, 480, 0.03], [0.28, 400, 0.04]],
  capture: [[0, 440, 0.07], [0.07, 294, 0.09], [0.16, 147, 0.3]],
  home: [[0, 659, 0.1], [0.09, 784, 0.1], [0.18, 1047, 0.3]],
  win: [[0, 523, 0.14], [0.14, 523, 0.1], [0.26, 659, 0.14], [0.42, 784, 0.2], [0.66, 659, 0.12], [0.8, 784, 0.6], [0.8, 1047, 0.7]],
  end: [[0, 494, 0.18], [0.18, 392, 0.18], [0.36, 330, 0.45]],
};
const VOLUME = 0.18;

/** @type {AudioContext | undefined} */
let context;

// A browser allows no sound before the first tap or key.
let isAllowed = false;
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (isAllowed = true), { capture: true });

/**
 * @param {string} name
 * @param {number} delay in milliseconds
 */
export function playSound(name, delay) {
  if (preference("sound") !== "yes" || !isAllowed) return;
  context ??= new AudioContext();
  void context.resume();

  for (const [at, hertz, seconds] of SOUNDS[name]) {
    const start = context.currentTime + delay / 1000 + at;
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);

    const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
