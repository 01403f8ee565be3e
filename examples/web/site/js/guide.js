// How to play.

import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { keysText } from "./keyboard.js";
import { illustration } from "./shapes.js";
import { word } from "./words.js";

/** @import { Guide, Table } from "./types.js" */

/** @param {Guide["pages"][0]} page */
function section({ title, text, picture }) {
  const element = html("section", {}, html("h3", {}, title), html("p", {}, text));
  if (picture) element.append(illustration(picture));
  return element;
}

/** @param {Table} table */
export async function openGuide(table) {
  const guide = await table.guide();
  if (!guide) return;

  const { about, pages } = guide;
  const keys = { title: word("Keys"), text: keysText(table.view), picture: null };
  openDialog({
    sheet: "guide",
    title: `${word("HowToPlay")}: ${table.view.title}`,
    body: [html("p", {}, about), html("div", { class: "pages" }, ...[...pages, keys].map(section))],
  });
}
