// A picture's shapes as SVG elements. The style sheet gives each role its look.

import { svg } from "./dom.js";

/** @import { Picture, Shape, Spot, View } from "./types.js" */

/** The SVG's units in one of the picture's. Browsers draw text badly at sizes below 1. */
export const SCALE = 100;

/** @param {Spot[]} spots */
function points(spots) {
  return spots.map(({ x, y }) => `${SCALE * x},${SCALE * y}`).join(" ");
}

/** @param {Shape} shape */
function shapeElement({ role, colour, form, at }) {
  const look = { class: colour ? `${role} ${colour}` : role };
  const x = SCALE * at.x;
  const y = SCALE * at.y;
  switch (form.type) {
    case "circle":
      return svg("circle", { ...look, cx: x, cy: y, r: SCALE * form.radius });
    case "polygon":
      return svg("polygon", { ...look, points: points(form.corners) });
    case "path":
      return svg("polyline", { ...look, points: points(form.spots) });
    case "text":
      return svg("text", { ...look, x, y, "font-size": SCALE * form.size }, form.text);
  }
}

/**
 * All the shapes, with those of each piece in a group of their own.
 * @param {Picture} picture
 */
export function pictureElements({ shapes }) {
  /** @type {SVGElement[]} */
  const elements = [];
  for (const shape of shapes) {
    if (!shape.piece) {
      elements.push(shapeElement(shape));
      continue;
    }
    if (elements.at(-1)?.dataset.piece !== shape.piece) {
      const group = svg("g", { "data-piece": shape.piece });
      group.style.transformOrigin = `${SCALE * shape.at.x}px ${SCALE * shape.at.y}px`;
      elements.push(group);
    }
    elements.at(-1)?.append(shapeElement(shape));
  }
  return elements;
}

/** @param {Picture} picture */
export function viewBox({ corner, width, height }) {
  return [corner.x, corner.y, width, height].map((length) => SCALE * length).join(" ");
}

/** A picture that only illustrates its text. @param {Picture} picture */
export function illustration(picture) {
  const attributes = { class: "picture", viewBox: viewBox(picture), "aria-hidden": true };
  return svg("svg", attributes, ...pictureElements(picture));
}

/** A player's piece, to stand beside text. @type {(view: View, side: number) => SVGElement} */
export function badge(view, side) {
  const pieces = view.players.filter((player) => player.side === side).map(({ piece }) => shapeElement(piece));
  return svg("svg", { class: "badge", viewBox: "-48 -48 96 96", "aria-hidden": true }, ...pieces);
}

/** @type {(view: View, side: number) => string} */
export function colourOf(view, side) {
  return view.players.find((player) => player.side === side)?.piece.colour ?? "";
}
