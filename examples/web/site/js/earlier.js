// Games that are not on the board: those that were left unfinished, and those that the session has
// kept aside in the browser's storage.

import { ask, openDialog, push } from "./dialog.js";
import { button, html } from "./dom.js";
import { download, load } from "./sharing.js";
import { LocalTable } from "./table.js";
import { word } from "./words.js";

/** @import { Table } from "./types.js" */

/** The names of the saves that have been kept aside. @param {Table} table */
export function keptAside(table) {
  if (!(table instanceof LocalTable)) return [];
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(`${table.game}.json.`) && /\.(copy|unreadable)-\d+$/.test(name)).sort();
  } catch {
    return [];
  }
}

/** @param {Table} table */
export function openEarlier(table) {
  const games = table.view.earlier.map((game) => button(game.label, () => push(table, game), { "data-key": "go-back" }));
  /** @type {HTMLElement[]} */
  const body = [html("div", { class: "list" }, ...games)];

  const names = keptAside(table);
  if (table instanceof LocalTable && names.length > 0) {
    body.push(html("h3", {}, word("KeptAside")), html("p", {}, word("AboutKeptAside")), ...names.map((name) => entry(table, name)));
  }
  openDialog({ sheet: "earlier", title: word("EarlierGames"), body });
}

/** @type {(table: LocalTable, name: string) => HTMLElement} */
function entry(table, name) {
  const text = () => localStorage.getItem(name) ?? "";
  function remove() {
    localStorage.removeItem(name);
    openEarlier(table);
  }

  const buttons = [
    button(word("Open"), () => load(table, text(), word("Open")), { "data-key": "open" }),
    button(word("SaveFile"), () => download(name, text()), { "data-key": "download" }),
    button(word("Delete"), () => ask(word("DeleteQuestion"), word("Delete"), remove, () => openEarlier(table)), { "data-key": "delete" }),
  ];
  return html("div", { class: "list", role: "group", "aria-label": name }, html("code", {}, name), html("div", { class: "row" }, ...buttons));
}
