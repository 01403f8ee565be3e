// Small helpers for building the page. Text only ever goes in as text.

/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {Node | string} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {<T extends keyof HTMLElementTagNameMap>(tag: T, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[T]} */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(label: string, onClick: () => void, attributes?: Attributes) => HTMLButtonElement} */
export function button(label, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let lastIdentity = 0;

/** A number that stands for an object, in the data of a drawing whose listeners hold on to it. @param {object} object */
export function identity(object) {
  if (!identities.has(object)) identities.set(object, ++lastIdentity);
  return identities.get(object);
}

/** What each element was last drawn from. @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element, unless its data is as it was. So a screen reader says each thing once, and an
 * animation is not cut short. The focus stays on the child with the same `data-key`.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} children
 * @returns {boolean} whether it was drawn
 */
export function redraw(element, data, children) {
  const json = JSON.stringify(data);
  if (drawnFrom.get(element) === json) return false;
  drawnFrom.set(element, json);

  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...children());

  if (focused && focused !== element) {
    const key = CSS.escape(focused.getAttribute("data-key") ?? "");
    const successor = element.querySelector(`[data-key="${key}"]`) ?? byId("board");
    /** @type {HTMLElement} */ (successor).focus({ preventScroll: true });
  }
  return true;
}
