// Taps and drags on the board, and a guard against double taps anywhere.

import { spotUnder } from "./board.js";
import { byId } from "./dom.js";
import { SCALE } from "./shapes.js";

/** @import { Spot, Table, View } from "./types.js" */

/** A second tap within this time and distance of the first is part of a double tap. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 12;
/** A finger that moves less than this has tapped, and not dragged. */
const DRAG_PIXELS = 10;
/** How near to a piece's centre it can be taken up, in the picture's units. */
const GRIP = 0.55;

/**
 * After one tap there is often something else under the finger, so the second of a double tap is
 * dropped. Only controls that are marked `data-repeats` take every one.
 */
export function ignoreDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let last;

  /** @param {MouseEvent} click */
  function guard(click) {
    // A click that a key or a label has made is no tap.
    if (click.detail === 0 || click.timeStamp === last?.timeStamp) return;
    const isRepeatable = click.target instanceof Element && click.target.closest("[data-repeats]");
    const isDouble =
      last !== undefined &&
      click.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      pixelsBetween(last, click) < DOUBLE_TAP_PIXELS;

    if (isDouble && !isRepeatable) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = click;
    }
  }
  addEventListener("click", guard, { capture: true });
}

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
function pixelsBetween(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** The nearest piece of the person on turn that is under a spot. @type {(view: View, spot: Spot) => string | undefined} */
function pieceAt(view, spot) {
  if (view.mode === "set-up" || view.review || !view.targets.some((target) => target.is_open)) return undefined;
  const colour = view.players.find((player) => player.is_on_turn)?.piece.colour;

  /** @param {{at: Spot}} shape */
  const distance = ({ at }) => Math.hypot(at.x - spot.x, at.y - spot.y);
  const pieces = view.picture.shapes.filter((it) => it.role === "piece" && it.colour === colour && distance(it) < GRIP);
  return pieces.sort((a, b) => distance(a) - distance(b))[0]?.piece ?? undefined;
}

/** @param {() => Table} table */
export function listenToPointer(table) {
  const board = byId("board");
  /** @type {{start: PointerEvent, from: Spot, piece: SVGElement, hasMoved: boolean} | undefined} */
  let drag;
  let hasDragged = false;

  board.addEventListener("pointerdown", (start) => {
    const from = spotUnder(start);
    const piece = board.querySelector(`[data-piece="${pieceAt(table().view, from)}"]`);
    drag = piece instanceof SVGElement && start.button === 0 ? { start, from, piece, hasMoved: false } : undefined;
    hasDragged = false;
  });

  board.addEventListener("pointermove", (event) => {
    if (drag?.start.pointerId !== event.pointerId) return;
    if (!drag.hasMoved) {
      if (pixelsBetween(drag.start, event) < DRAG_PIXELS) return;
      drag.hasMoved = true;
      drag.piece.parentElement?.append(drag.piece);
      board.setPointerCapture(event.pointerId);
    }
    const { x, y } = spotUnder(event);
    drag.piece.style.transform = `translate(${SCALE * (x - drag.from.x)}px, ${SCALE * (y - drag.from.y)}px) scale(1.25)`;
  });

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (!drag) return;
    const { from, piece, hasMoved } = drag;
    drag = undefined;
    piece.style.transform = "";
    hasDragged = hasMoved;
    if (hasMoved && event.type === "pointerup") table().act({ type: "drag", value: { from, to: spotUnder(event) } });
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  board.addEventListener("click", (event) => {
    if (table().view.review) return;
    // A screen reader clicks on a control, and not at a place.
    const name = event.target instanceof SVGElement ? event.target.dataset.target : undefined;
    if (event.detail === 0 && name) {
      table().act({ type: "choose", value: name });
    } else if (!hasDragged) {
      table().act({ type: "tap", value: spotUnder(event) });
    }
  });
}
