// The buttons under the board.

import { push } from "./dialog.js";
import { button, byId, html, identity, redraw, svg } from "./dom.js";
import { keysText, rollsToEnter } from "./keyboard.js";
import { openMenu } from "./menu.js";
import { askForReview } from "./review.js";
import { language, word } from "./words.js";

/** @import { Table } from "./types.js" */

/** @param {string} name */
function icon(name) {
  return svg("svg", { "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}

/**
 * A button for one of the view's. It stays in its place and keeps the focus while it cannot be used.
 * @param {Table} table
 * @param {string} key
 */
function control(table, key) {
  const offered = table.button(key);
  const onClick = () => {
    const current = table.button(key);
    if (!current?.is_enabled) return;
    if (key === "review") askForReview(table);
    else push(table, current);
  };
  return button(offered?.label ?? "", onClick, { "data-key": key, "aria-disabled": !offered?.is_enabled });
}

/** @param {HTMLButtonElement} element */
function primary(element) {
  element.classList.add("primary");
  return element;
}

/** @type {(element: HTMLButtonElement, label?: string) => HTMLButtonElement} */
function withIcon(element, label = element.textContent ?? "") {
  element.title = element.textContent ?? "";
  element.replaceChildren(icon(element.dataset.key ?? ""), html("span", {}, label));
  return element;
}

/** @type {(table: Table, key: string) => HTMLButtonElement} */
function stepper(table, key) {
  const element = withIcon(control(table, key));
  element.lastElementChild?.classList.add("unseen");
  element.classList.add("icon");
  element.dataset.repeats = "true";
  return element;
}

/** Which buttons the moment calls for. @param {Table} table */
function actions(table) {
  const { view } = table;
  const undo = withIcon(control(table, "undo"));
  const newGame = withIcon(button(word("NewGame"), () => openMenu(table), { "data-key": "new" }));

  if (table.button("accept")) return [primary(control(table, "accept")), control(table, "decline")];
  // A request of the player's own can be withdrawn, and does not keep them from playing on.
  const withdrawal = table.button("decline") && control(table, "decline");
  if (withdrawal) return table.button("roll")?.is_enabled ? [withdrawal, primary(control(table, "roll"))] : [withdrawal];
  if (view.shown < view.steps.length) {
    const playOn = control(table, "play-on");
    return view.review ? [control(table, "review"), playOn] : [playOn];
  }
  if (view.result) return [undo, primary(control(table, "rematch")), control(table, "review"), newGame];

  const rolls = rollsToEnter(view).map(({ label, action }) => button(label, () => table.act(action), { "data-key": `roll-${label}`, class: "pips" }));
  if (rolls.length > 0) return [undo, ...rolls, newGame];

  const suggest = withIcon(control(table, "suggest"), word("Hint"));
  if (view.dice.length > 0) return [undo, suggest, primary(control(table, "roll")), newGame];
  return [undo, suggest, newGame];
}

/** @param {Table} table */
export function drawControls(table) {
  const { view } = table;
  const isLookingBack = view.shown < view.steps.length;
  const states = view.buttons.map(({ key, label, is_enabled }) => [key, label, is_enabled]);
  const data = [identity(table), language(), states, isLookingBack, rollsToEnter(view).length, view.result, Boolean(view.review)];

  byId("stepping").classList.toggle("wanted", isLookingBack);
  redraw(byId("stepping"), data, () => ["first", "back", "forward", "last", "redo"].map((key) => stepper(table, key)));
  redraw(byId("actions"), data, () => actions(table));
  redraw(byId("keys"), keysText(view), () => [keysText(view)]);
}
