// The list of moves.

import { closeDialog, openDialog } from "./dialog.js";
import { byId, html } from "./dom.js";
import { mistakeShown } from "./review.js";
import { badge } from "./shapes.js";
import { word } from "./words.js";

/** @import { Step, Table, View } from "./types.js" */

/** A wide screen, a tall phone and a tablet have room for the list on the page. */
export const roomy = matchMedia(
  [
    "(orientation: landscape) and (min-width: 50rem) and (min-height: 36rem)",
    "(max-aspect-ratio: 1 / 2) and (min-height: 48rem)",
    "(max-aspect-ratio: 5 / 7) and (min-height: 60rem)",
  ].join(),
);

const history = byId("history");
const list = byId("moves");
/** The list's place on the page, which it leaves while it is in the dialog. */
const successor = byId("controls");

/** @param {View} view */
export function drawMoves(view) {
  const mistakes = view.review?.mistakes.map((mistake) => mistake.step) ?? [];
  const isWorded = view.dice.length > 0;
  list.classList.toggle("worded", isWorded);

  // A game mostly just grows, and a long one would be slow to build again at each step.
  const texts = view.steps.map((step, index) => (isWorded ? step.sentence : step.notation) + (mistakes.includes(index) ? " ?" : ""));
  const drawn = [...list.querySelectorAll(".move")];
  const isContinued = drawn.every((move, index) => move.textContent === texts[index]);
  if (!isContinued) list.replaceChildren();

  for (let index = list.childElementCount; index < texts.length; index++) {
    list.append(entry(view, view.steps[index], index, texts[index], mistakes.includes(index)));
  }
  markShown(mistakeShown(view) ? view.shown : view.shown - 1);
}

/** @type {(view: View, step: Step, index: number, text: string, isMistake: boolean) => HTMLElement} */
function entry(view, step, index, text, isMistake) {
  const number = html("span", { class: "number" }, `${step.number}.`);
  const move = html("span", { class: isMistake ? "move mistake" : "move" }, text);
  // A mistake is explained in the position before it.
  const attributes = { type: "button", tabindex: -1, "data-shows": isMistake ? index : index + 1, "data-repeats": true };
  return html("li", {}, html("button", attributes, number, badge(view, step.side), move));
}

/** Tab stops only at the move that is shown. @param {number} index */
function markShown(index) {
  const old = list.querySelector('[aria-current="true"]');
  const current = list.children[index]?.firstElementChild ?? null;
  // The list scrolls, so it needs a stop even at the start of the game.
  history.tabIndex = current ? -1 : 0;
  if (old === current) return;

  old?.removeAttribute("aria-current");
  old?.setAttribute("tabindex", "-1");
  current?.setAttribute("aria-current", "true");
  current?.setAttribute("tabindex", "0");
  current?.scrollIntoView({ block: "nearest" });
}

/** @param {() => Table} table */
export function listenToMoves(table) {
  new ResizeObserver(revealShown).observe(history);
  list.addEventListener("click", ({ target }) => {
    const shows = target instanceof Element ? target.closest("button")?.dataset.shows : undefined;
    if (!shows) return;
    closeDialog();
    table().act({ type: "show", value: Number(shows) });
  });
}

/** For a screen that has no room for the list beside the board. */
export function openMoves() {
  openDialog({ sheet: "moves", title: word("Moves"), body: [history], onLeave: () => successor.before(history) });
}

function revealShown() {
  list.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}
