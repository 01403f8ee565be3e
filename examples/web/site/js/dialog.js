// The one dialog, which shows one sheet at a time.

import { button, byId, html } from "./dom.js";
import { word } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Button, Table } from "./types.js" */

/**
 * @typedef {object} Sheet
 * @property {string} sheet its name, for the style sheet
 * @property {string} title
 * @property {Child[]} body
 * @property {() => void} [onLeave] called when it is closed, or another takes its place
 * @property {() => void} [onDismiss] called when the player closes it without a choice
 */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const body = byId("dialog-body");
/** @type {Sheet | undefined} */
let current;
let afterClose = () => {};

export function isDialogOpen() {
  return dialog.open;
}

/** @param {Sheet} sheet */
export function openDialog(sheet) {
  current?.onLeave?.();
  current = sheet;
  dialog.dataset.sheet = sheet.sheet;
  byId("dialog-title").textContent = sheet.title;
  body.replaceChildren(...sheet.body);
  if (!dialog.open) dialog.showModal();

  // The focus is on no button, so that a key too many presses none.
  body.tabIndex = 0;
  body.scrollTop = 0;
  body.focus();
}

/** The focus goes to the board, and not back to the button that would open the dialog again. */
export function closeDialog() {
  if (!current) return;
  current.onLeave?.();
  current = undefined;
  dialog.close();
  body.replaceChildren();
  byId("board").focus({ preventScroll: true });
  afterClose();
}

/** Closes the dialog if it shows this sheet, once what is being drawn is done. @param {string} sheet */
export function closeSheet(sheet) {
  queueMicrotask(() => current?.sheet === sheet && closeDialog());
}

function dismiss() {
  const onDismiss = current?.onDismiss;
  closeDialog();
  onDismiss?.();
}

/** @param {() => void} onClose */
export function listenToDialog(onClose) {
  afterClose = onClose;
  byId("close").addEventListener("click", dismiss);
  dialog.addEventListener("close", () => {
    if (!dialog.open) dismiss();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog) dismiss();
  });
}

/**
 * Does something at once if there is no question, and otherwise when the player has said yes.
 * @param {string | null} question
 * @param {string} label
 * @param {() => void} proceed
 * @param {() => void} [cancel]
 */
export function ask(question, label, proceed, cancel = closeDialog) {
  if (!question) {
    proceed();
    return;
  }
  const yes = button(label, proceed, { id: "yes", class: "primary" });
  const no = button(word("Cancel"), cancel, { id: "no" });
  openDialog({ sheet: "question", title: word("AreYouSure"), body: [html("p", {}, question), html("div", { class: "row" }, no, yes)] });
}

/** Does what one of the view's buttons is for. @type {(table: Table, button: Button) => void} */
export function push(table, { question, label, action }) {
  ask(question, label, () => {
    closeDialog();
    table.act(action);
  });
}

/** @type {(title: string, text: string) => void} */
export function tell(title, text) {
  openDialog({ sheet: "message", title, body: [html("p", { role: "alert" }, text)] });
}
