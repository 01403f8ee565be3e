// Small helpers for building the page and its drawings. Text only ever goes in as text.

/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {[number, number]} Pair */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Pair} place */
export const translate = ([x, y]) => `translate(${x}px, ${y}px)`;

/** A small picture of a shape that is drawn round the origin. @param {SVGElement[]} shapes */
export const icon = (...shapes) => svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, ...shapes);

/**
 * An arrow through some places, with a white edge so that it shows on any ground.
 * @param {Pair[]} places
 * @param {number} size the length of its head
 */
export function arrow(places, size, kind = "") {
  const [[fromX, fromY], [x, y]] = places.slice(-2);
  const angle = Math.atan2(y - fromY, x - fromX);
  const barb = (/** @type {number} */ turn) => [x - size * Math.cos(angle + turn), y - size * Math.sin(angle + turn)];
  const d = `M${places.join("L")}M${barb(0.6)}L${x},${y}L${barb(-0.6)}`;
  return svg("g", {}, svg("path", { d, class: "arrow halo" }), svg("path", { d, class: `arrow ${kind}` }));
}

/**
 * Plays an animation, unless the user prefers none.
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} frames
 * @param {number} duration in milliseconds
 * @returns {number} how long it takes
 */
export function animate(element, frames, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  element?.animate(frames, { duration });
  return duration;
}
