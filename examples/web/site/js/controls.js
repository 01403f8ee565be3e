// The buttons under the board: a row of actions, and above it at times a row of extras.

import { push } from "./dialog.js";
import { button, byId, html, identity, redraw, svg } from "./dom.js";
import { keysText, rollsToEnter } from "./keyboard.js";
import { openMenu } from "./menu.js";
import { openMoves, roomy } from "./moves.js";
import { openPuzzles } from "./puzzles.js";
import { mistakeShown } from "./review.js";
import { language, word } from "./words.js";

/** @import { Table } from "./types.js" */

/** The buttons that may be tapped again at once. */
const REPEATING = ["first", "back", "forward", "last", "undo", "redo", "previous-mistake", "next-mistake"];
/** The icons that do not have their button's name. @type {Record<string, string>} */
const ICONS = { "close-review": "close", return: "close" };

/**
 * A button for one of the view's. It stays in its place and keeps the focus while it cannot be used.
 * @type {(table: Table, key: string, label?: string) => HTMLButtonElement}
 */
function control(table, key, label = table.button(key)?.label ?? "") {
  const onClick = () => {
    const current = table.button(key);
    if (current?.is_enabled) push(table, current);
  };
  const element = button(label, onClick, { "data-key": key, "aria-disabled": !table.button(key)?.is_enabled });
  element.toggleAttribute("data-repeats", REPEATING.includes(key));
  return element;
}

/** @param {HTMLButtonElement} element */
function primary(element) {
  element.classList.add("primary");
  return element;
}

/** Its icon, with its words below. @param {HTMLButtonElement} element */
function labelled(element) {
  const key = element.dataset.key ?? "";
  const icon = svg("svg", { "aria-hidden": true }, svg("use", { href: `#icon-${ICONS[key] ?? key}` }));
  element.title = element.textContent ?? "";
  element.replaceChildren(icon, html("span", {}, element.title));
  element.className = "labelled";
  return element;
}

/** Its icon alone, beside a wide button. @param {HTMLButtonElement} element */
function icon(element) {
  labelled(element).lastElementChild?.classList.add("unseen");
  element.className = "icon";
  return element;
}

/** The way to the list of moves, unless that is on the page. */
function moves() {
  return roomy.matches ? [] : [button(word("Moves"), openMoves, { "data-key": "moves" })];
}

/** @param {Table} table */
function actions(table) {
  const { view } = table;
  if (table.button("accept")) return [primary(control(table, "accept")), control(table, "decline")];
  // A request of the player's own can be withdrawn, and does not keep them from playing on.
  const withdrawal = table.button("decline") && control(table, "decline");
  if (withdrawal) return table.button("roll")?.is_enabled ? [withdrawal, primary(control(table, "roll"))] : [withdrawal];

  if (view.mode === "set-up") {
    return [icon(control(table, "undo")), control(table, "analyse"), primary(control(table, "play-on", word("Play"))), icon(control(table, "return"))];
  }
  if (view.review) return reviewing(table);
  if (view.shown < view.steps.length) {
    const stepping = roomy.matches ? [] : ["back", "forward", "last"].map((key) => control(table, key));
    return [...[...moves(), ...stepping].map(icon), control(table, "play-on")];
  }
  return view.mode === "puzzle" ? solving(table) : playing(table);
}

/** @param {Table} table */
function playing(table) {
  const { view } = table;
  const newGame = button(word("NewGame"), () => openMenu(table), { "data-key": "new" });
  const undo = control(table, "undo");
  if (view.mode === "game" && view.result) {
    return [icon(undo), ...moves().map(icon), control(table, "review"), primary(control(table, "rematch")), icon(newGame)];
  }

  const tools = [undo, control(table, "redo"), ...moves(), control(table, "suggest", word("Hint"))];
  const hasOwnDice = view.buttons.some(({ key }) => key === "enter-roll");
  const roll = view.dice.length > 0 && !hasOwnDice && view.mode !== "analysis" ? [primary(control(table, "roll"))] : [];
  if (roll.length > 0) return [...tools.map(icon), ...roll, icon(view.mode === "game" ? newGame : control(table, "return"))];
  return view.mode === "game" ? [...tools, newGame].map(labelled) : [...tools.map(icon), control(table, "return")];
}

/** @param {Table} table */
function solving(table) {
  const next = control(table, "puzzle");
  const all = button(word("Puzzles"), () => openPuzzles(table), { "data-key": "puzzles" });
  const first = table.view.result ? icon(control(table, "undo")) : labelled(control(table, "suggest", word("Hint")));
  return [first, labelled(all), table.view.result ? primary(next) : next, icon(control(table, "return"))];
}

/** Where the game cannot wait, as in a room, playing on stands in for a second try. @param {Table} table */
function reviewing(table) {
  const previous = icon(control(table, "previous-mistake"));
  const next = control(table, "next-mistake");
  const close = control(table, "close-review");
  close.addEventListener("click", () => table.act({ type: "show", value: table.view.steps.length }));

  const again = control(table, table.button("retry")?.is_enabled ? "retry" : "play-on");
  const middle = mistakeShown(table.view) ? [primary(again), icon(next)] : [primary(next)];
  return [previous, ...middle, ...moves().map(icon), icon(close)];
}

/** @param {Table} table */
function extras(table) {
  const { view } = table;
  const edits = view.buttons.filter(({ key }) => key === "edit");
  const offered = view.mode === "set-up" ? edits : rollsToEnter(view);
  if (offered.length > 0) {
    return offered.map(({ key, label, action }) => {
      const value = "value" in action ? action.value : "";
      const element = button(label, () => table.act(action), { "data-key": `${key}-${value}` });
      element.toggleAttribute("data-repeats", key === "edit");
      return element;
    });
  }
  return roomy.matches ? ["first", "back", "forward", "last"].map((key) => icon(control(table, key))) : [];
}

/** @param {Table} table */
export function drawControls(table) {
  const { view } = table;
  const states = view.buttons.map(({ key, label, is_enabled }) => [key, label, is_enabled]);
  const moment = [view.mode, view.result, view.shown < view.steps.length, Boolean(mistakeShown(view)), rollsToEnter(view).length];
  const data = [identity(table), language(), roomy.matches, states, moment];

  byId("app").classList.toggle("roomy", roomy.matches);
  redraw(byId("extras"), data, () => extras(table));
  redraw(byId("actions"), data, () => actions(table));
  byId("actions").classList.toggle("rolling", byId("actions").querySelector("[data-key=roll]") !== null);
  redraw(byId("keys"), keysText(view), () => [keysText(view)]);
}
