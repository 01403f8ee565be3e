// Small sounds, made on the spot, so that there is nothing to download.

import { preference } from "./preferences.js";

/** @typedef {{at: number, hertz: number, seconds: number}} Note */

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  move: [{ at: 0, hertz: 240, seconds: 0.07 }],
  roll: [
    { at: 0, hertz: 520, seconds: 0.025 },
    { at: 0.05, hertz: 430, seconds: 0.025 },
    { at: 0.11, hertz: 480, seconds: 0.03 },
  ],
  capture: [
    { at: 0, hertz: 330, seconds: 0.08 },
    { at: 0.08, hertz: 165, seconds: 0.2 },
  ],
  end: [
    { at: 0, hertz: 392, seconds: 0.16 },
    { at: 0.14, hertz: 494, seconds: 0.16 },
    { at: 0.28, hertz: 587, seconds: 0.4 },
  ],
};
const VOLUME = 0.18;

/** @type {AudioContext | undefined} */
let context;

/**
 * @param {string} name
 * @param {number} delay in milliseconds
 */
export function playSound(name, delay) {
  // A browser allows no sound before the first tap or key.
  if (preference("sound") !== "yes" || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  void context.resume();

  for (const { at, hertz, seconds } of SOUNDS[name]) {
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
