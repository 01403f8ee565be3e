// What is needed now and then: ending a game, files, and the page's settings.

import { openDialog, push } from "./dialog.js";
import { button, byId, html } from "./dom.js";
import { keptAside, openEarlier } from "./earlier.js";
import { fieldRow } from "./fields.js";
import { friendCommands, isRoom, roomCommands } from "./friends.js";
import { applyTheme, preference, setPreference } from "./preferences.js";
import { openPuzzles } from "./puzzles.js";
import { exportFile, shareLink } from "./sharing.js";
import { LocalTable } from "./table.js";
import { language, languageNames, word } from "./words.js";

/** @import { Name } from "./preferences.js" */
/** @import { Input, Table } from "./types.js" */

/** @type {(table: Table, switchLanguage: (code: string) => void) => void} */
export function openMore(table, switchLanguage) {
  const offers = Object.entries(languageNames()).map(([value, label]) => ({ value, label, explanation: "" }));
  const languageRow = fieldRow({ key: "language", label: word("Language"), input: { type: "list", offers }, value: language() }, (code) => {
    switchLanguage(code);
    openMore(table, switchLanguage);
  });
  const fields = html("div", { class: "fields" }, ...settings(table), languageRow);
  openDialog({ sheet: "more", title: word("More"), body: [html("div", { class: "commands" }, ...commands(table)), fields] });
}

/** @param {Table} table */
function commands(table) {
  const list = [];
  for (const offered of table.view.buttons) {
    if (offered.is_enabled && ["review", "analyse", "set-up", "draw", "resign"].includes(offered.key)) {
      list.push(button(offered.label, () => push(table, offered), { "data-key": offered.key }));
    }
  }
  if (table instanceof LocalTable && table.menu().puzzles.length > 0) {
    list.push(button(word("Puzzles"), () => openPuzzles(table), { "data-key": "puzzles" }));
  }
  const hasEarlier = table.view.earlier.length > 0 || keptAside(table).length > 0;
  if (hasEarlier) list.push(button(word("EarlierGames"), () => openEarlier(table), { "data-key": "earlier" }));
  list.push(button(word("Export"), () => exportFile(table), { "data-key": "export" }));
  if (isRoom(table)) list.push(...roomCommands(table));
  if (table instanceof LocalTable) {
    list.push(
      button(word("Load"), () => byId("file").click(), { "data-key": "load" }),
      button(word("Share"), () => shareLink(table), { "data-key": "share" }),
      ...friendCommands(table),
    );
  }
  return list;
}

/** @type {(name: Name, label: string, values?: string[], onChange?: (value: string) => void) => HTMLElement} */
function setting(name, label, values, onChange) {
  /** @type {Input} */
  const input = values ? { type: "list", offers: values.map((value) => ({ value, label: word(value), explanation: "" })) } : { type: "switch" };
  return fieldRow({ key: name, label: word(label), input, value: preference(name) }, (value) => {
    setPreference(name, value);
    onChange?.(value);
  });
}

/** @param {Table} table */
function settings(table) {
  const rows = [
    setting("sound", "Sound"),
    setting("chances", "ChanceBar", undefined, (value) => table.tell({ type: "evaluate", value: value === "yes" })),
    setting("theme", "Theme", ["system", "light", "dark"], applyTheme),
    setting("speed", "Speed", ["slow", "normal", "fast"]),
  ];

  // In a room this holds for everyone, and so is only in the menu.
  const forcedMoves = table instanceof LocalTable && table.menu().fields.find((field) => field.key === "forced-moves");
  if (forcedMoves) {
    rows.push(fieldRow(forcedMoves, (value) => table.act({ type: "adjust", value: { [forcedMoves.key]: value } })));
  }
  return rows;
}
