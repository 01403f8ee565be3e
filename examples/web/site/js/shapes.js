// A picture's shapes as SVG elements. The style sheet gives each role its look.

import { svg } from "./dom.js";

/** @import { Picture, Shape, Spot, View } from "./types.js" */

/** The SVG's units in one of the picture's. Browsers draw text badly at sizes below 1. */
export const SCALE = 100;

/** The pieces that are drawn as horses, each with how far its plain shape reaches to the side at full size. @type {Record<string, number>} */
const HORSES = { red: 0.43, green: 0.38, yellow: 0.5, blue: 0.47 };
/** Where a horse wears its plain shape as a plate, and how large that is. */
const PLATE = { y: 0.15, scale: 0.6 };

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

/** @param {Shape} shape */
function isHorse({ role, colour }) {
  return role === "piece" && colour !== null && colour in HORSES;
}

/** Whether a picture is of a race of horses. @param {Picture} picture */
export function isRace({ shapes }) {
  return shapes.some(isHorse);
}

/** A horse in place of a token's body and its number. @param {Shape[]} shapes */
function horse([body, number]) {
  const { at, form, colour } = body;
  const corners = form.type === "polygon" ? form.corners : [];
  const reach = form.type === "circle" ? form.radius : Math.max(...corners.map(({ x }) => x - at.x));
  const size = reach / HORSES[colour ?? ""];

  const plate = shapeElement(body);
  plate.setAttribute("class", "plate");
  plate.setAttribute("transform", `translate(0 ${SCALE * PLATE.y}) scale(${PLATE.scale / size}) translate(${-SCALE * at.x} ${-SCALE * at.y})`);
  const transform = `translate(${SCALE * at.x} ${SCALE * at.y}) scale(${size})`;
  const figure = svg("g", { class: `piece horse ${colour}`, transform }, svg("use", { href: "#horse" }), plate);
  if (number?.form.type === "text") figure.append(svg("text", { y: SCALE * PLATE.y }, number.form.text));
  return figure;
}

/** @param {Shape[]} shapes of one piece, its body first */
function pieceElements(shapes) {
  return isHorse(shapes[0]) ? [horse(shapes)] : shapes.map(shapeElement);
}

/**
 * All the shapes, with those of each piece in a group of their own. Horses stand upright, so they
 * come after the marks on the ground, and the nearest last.
 * @param {Picture} picture
 */
export function pictureElements({ shapes }) {
  /** @type {Shape[][]} */
  const groups = [];
  for (const shape of shapes) {
    const last = groups.at(-1);
    if (shape.piece && last?.[0].piece === shape.piece) last.push(shape);
    else groups.push([shape]);
  }
  const nearness = (/** @type {Shape[]} */ [shape]) => (isHorse(shape) ? shape.at.y + 1 : 0);
  groups.sort((a, b) => nearness(a) - nearness(b));

  return groups.map((group) => {
    const [{ piece, at }] = group;
    if (!piece) return shapeElement(group[0]);
    const element = svg("g", { "data-piece": piece }, ...pieceElements(group));
    element.style.transformOrigin = `${SCALE * at.x}px ${SCALE * at.y}px`;
    return element;
  });
}

/** @param {Picture} picture */
export function viewBox({ corner, width, height }) {
  return [corner.x, corner.y, width, height].map((length) => SCALE * length).join(" ");
}

/** A picture that only illustrates its text. @param {Picture} picture */
export function illustration(picture) {
  const attributes = { class: isRace(picture) ? "picture race" : "picture", viewBox: viewBox(picture), "aria-hidden": true };
  return svg("svg", attributes, ...pictureElements(picture));
}

/** A player's piece, to stand beside text. @type {(view: View, side: number) => SVGElement} */
export function badge(view, side) {
  const pieces = view.players.filter((player) => player.side === side).map(({ piece }) => piece);
  const box = pieces.some(isHorse) ? "-60 -71 120 120" : "-48 -48 96 96";
  return svg("svg", { class: "badge", viewBox: box, "aria-hidden": true }, ...pieces.flatMap((piece) => pieceElements([piece])));
}

/** @type {(view: View, side: number) => string} */
export function colourOf(view, side) {
  return view.players.find((player) => player.side === side)?.piece.colour ?? "";
}
