/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />
// The rules of both games without a session, and ready ways to draw a picture.

import init from "../wasm/rules.js";
import { load } from "./platform.js";

export { LudoPosition, MorrisPosition, toSvg, toText } from "../wasm/rules.js";

/** The units of `toSvg` in one of a picture's. */
const SCALE = 100;

await load(init, "rules");

/**
 * The spot of a picture that is under a pointer, for the action `tap`.
 * @param {Element} element the image that `toSvg` has made, or what holds it
 * @param {{clientX: number, clientY: number}} event
 * @returns {{x: number, y: number}}
 */
export function spotUnder(element, { clientX, clientY }) {
  const image = element instanceof SVGSVGElement ? element : element.querySelector("svg");
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(image?.getScreenCTM()?.inverse());
  return { x: x / SCALE, y: y / SCALE };
}
