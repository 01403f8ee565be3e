// Choosing how long a puzzle is to be.

import { closeDialog, openDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { word } from "./words.js";

/** @import { PuzzleSet, Table } from "./types.js" */

/** @param {Table} table */
export async function openPuzzles(table) {
  /** @param {PuzzleSet} set */
  function entry({ label, count, solved, next }) {
    const start = () => {
      closeDialog();
      table.act({ type: "puzzle", value: next });
    };
    const element = button("", start, { "data-key": "puzzle-set" });
    const bar = html("progress", { max: count, value: solved, "aria-hidden": true });
    element.append(html("span", {}, label), html("span", {}, `${solved}/${count}`), bar);
    return element;
  }

  const sets = (await table.menu())?.puzzles ?? [];
  openDialog({ sheet: "puzzles", title: word("Puzzles"), body: [html("div", { class: "list puzzles" }, ...sets.map(entry))] });
}
