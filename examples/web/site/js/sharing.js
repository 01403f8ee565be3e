// Games that leave the page or come to it: as files, and as links.

import { ask, closeDialog, openDialog, tell } from "./dialog.js";
import { button, byId, html } from "./dom.js";
import { word } from "./words.js";

/** @import { LocalTable } from "./table.js" */
/** @import { Table } from "./types.js" */

/** Only the first game of a file is loaded, and this is one byte more than a game may have. */
const MOST_FILE_BYTES = 64 * 2 ** 20 + 1;
/** A link is anyone's text, so it gets far less room than a file of the player's own. */
const MOST_LINK_CHARACTERS = 32_000;

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** @param {Table} table */
export async function exportFile(table) {
  const file = await table.exportGame();
  if (!file) return;

  const { file_name, text, remark } = file;
  download(file_name, text);
  if (remark) tell(word("Export"), remark);
  else closeDialog();
}

/** @param {() => LocalTable} table */
export function listenToFiles(table) {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;

    // Unlike `file.text()`, this honours a byte order mark. The page's module reads only UTF-8.
    const reader = new FileReader();
    reader.onload = () => load(table(), String(reader.result), word("Load"));
    reader.onerror = () => tell(word("Load"), word("Unreadable"));
    reader.readAsText(file.slice(0, MOST_FILE_BYTES), "utf-8");
    input.value = "";
  });
}

/** @type {(table: LocalTable, text: string, label: string) => void} */
export function load(table, text, label) {
  ask(table.menu().question, label, () => {
    const refusal = table.importGame(text);
    if (refusal) tell(label, refusal);
    else closeDialog();
  });
}

/** The record goes after the `#`, so no server ever sees it. @param {LocalTable} table */
export function shareLink(table) {
  // The sum comes first, so that a link which is cut short still has it.
  const { text } = table.exportGame();
  const query = new URLSearchParams({ sum: checksum(text), game: text }).toString();
  if (query.length > MOST_LINK_CHARACTERS) {
    tell(word("Share"), word("TooLong"));
    return;
  }
  offerLink(word("Share"), word("AboutLink"), new URL(`#${table.game}?${query}`, location.href).href);
}

/** Shows a link, and copies it. @type {(title: string, about: string, link: string, sheet?: string) => Promise<void>} */
export async function offerLink(title, about, link, sheet = "link") {
  const message = html("p", { role: "status" }, `${word("CopyLink")} ${about}`);
  const field = html("input", { id: "link", type: "text", readonly: "", value: link, "aria-label": word("Link") });
  /** @type {HTMLElement[]} */
  const body = [message, field];
  if ("share" in navigator) {
    const send = () => navigator.share({ url: link }).catch(() => {});
    body.push(html("div", { class: "row" }, button(word("SendLink"), send, { class: "primary" })));
  }
  openDialog({ sheet, title, body });
  field.select();
  try {
    await navigator.clipboard.writeText(link);
    message.textContent = `${word("LinkCopied")} ${about}`;
  } catch {
    // The link is on show, to be copied by hand.
  }
}

/** Opens the game that a link holds. It only ever goes to the reader of records. @type {(table: LocalTable, query: string) => void} */
export function openLink(table, query) {
  if (query.length > MOST_LINK_CHARACTERS) {
    tell(word("OpenLink"), word("TooLong"));
    return;
  }
  const fields = new URLSearchParams(query);
  const text = fields.get("game") ?? "";
  const isWhole = fields.has("sum") ? fields.get("sum") === checksum(text) : looksWhole(text);
  if (isWhole) load(table, text, word("OpenLink"));
  else tell(word("OpenLink"), word("DamagedLink"));
}

/** FNV-1a, of 32 bits, over the text's UTF-8. @param {string} text */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/**
 * A link of version 1 has no sum. If the page made it, then its tags end with a blank line, and its
 * moves with a line break. Those of Morris have the result before that.
 * @param {string} text
 */
function looksWhole(text) {
  const start = '[Game "';
  if (start.startsWith(text)) return false;
  if (text.startsWith(`${start}Morris`)) return /\n\n[^]*(\*|1-0|0-1|1\/2-1\/2)\n$/.test(text);
  return !text.startsWith(start) || /\n\n[^]*\n$/.test(text);
}
