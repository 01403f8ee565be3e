// What the keys do, while no dialog is open.

import { focusTarget } from "./board.js";
import { isDialogOpen } from "./dialog.js";
import { byId } from "./dom.js";
import { anyGame } from "./games.js";
import { word } from "./words.js";

/** @import { Direction, Table, View } from "./types.js" */

/** @type {Record<string, Direction>} */
const DIRECTIONS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
/** @type {Record<string, string>} */
const STEPPING = { ",": "back", ".": "forward", Home: "first", End: "last", "<": "previous-mistake", ">": "next-mistake" };
/** A second press of Space so soon after the first would roll for the next person. */
const DOUBLE_PRESS_MS = 400;

let lastRoll = -Infinity;

/** @param {View} view */
export function keysText(view) {
  return `${word(view.dice.length > 0 ? "KeysForDice" : "KeysForPoints")} ${word("KeysForHistory")}`;
}

/** With real dice, the buttons for a roll that is awaited. @param {View} view */
export function rollsToEnter({ buttons, targets }) {
  return buttons.filter((button) => button.key === "enter-roll" && button.is_enabled && targets.length === 0);
}

/** @param {() => Table} table */
export function listenToKeyboard(table) {
  addEventListener("keydown", (event) => {
    if (!isDialogOpen() && !event.altKey && handle(event, table())) event.preventDefault();
  });

  // A control that was clicked, and not reached by Tab, must not keep Space for itself.
  addEventListener("click", ({ detail }) => {
    const control = document.activeElement?.closest("#app :is(a, button)");
    if (detail > 0 && control) byId("board").focus({ preventScroll: true });
  });
}

/** Returns whether the key was one of the game's. @type {(event: KeyboardEvent, table: Table) => boolean} */
function handle(event, table) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey) {
    const letter = key.toLowerCase();
    if (letter === "z") return push(table, event.shiftKey ? "redo" : "undo");
    return letter === "y" && push(table, "redo");
  }

  if (key in STEPPING) return push(table, STEPPING[key]);
  // A move would end the review, so the game waits until that is closed.
  if (table.view.review) return false;
  if (key === "Enter" || key === " ") return confirm(event, table);
  if (key in DIRECTIONS) return moveCursor(table, DIRECTIONS[key]);

  const roll = rollsToEnter(table.view).find((button) => button.label === key);
  if (roll) {
    table.act(roll.action);
    return true;
  }
  const isTarget = table.view.targets.some((target) => target.name === key);
  if (isTarget) table.act({ type: "choose", value: key });
  return isTarget;
}

/** @type {(table: Table, key: string) => boolean} */
function push(table, key) {
  const button = table.button(key);
  if (button?.is_enabled) table.act(button.action);
  return true;
}

function focusedTarget() {
  return document.activeElement?.getAttribute("data-target");
}

/** Chooses the target that has the focus, or else rolls. @type {(event: KeyboardEvent, table: Table) => boolean} */
function confirm(event, table) {
  const name = focusedTarget();
  if (name) {
    if (!event.repeat) table.act({ type: "choose", value: name });
    return true;
  }

  const control = document.activeElement?.closest("a, button");
  if (control && control.getAttribute("data-key") !== "roll") return false;
  if (!event.repeat && event.timeStamp - lastRoll > DOUBLE_PRESS_MS && table.button("roll")?.is_enabled) {
    lastRoll = event.timeStamp;
    push(table, "roll");
  }
  return true;
}

/** From outside the board, any arrow leads onto it. @type {(table: Table, direction: Direction) => boolean} */
function moveCursor(table, direction) {
  const { targets } = table.view;
  if (document.activeElement?.closest("#history, #talk")) return false;

  const here = targets.find((target) => target.name === focusedTarget());
  const next = here ? anyGame().targetTowards(targets, here, direction) : targets.find((it) => it.is_open);
  if (next) focusTarget(next.name);
  return true;
}
