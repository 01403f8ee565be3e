// Starting a game: the welcome of a first visit, and the whole menu.

import { ask, closeDialog, openDialog } from "./dialog.js";
import { button, byId, html } from "./dom.js";
import { fieldRow } from "./fields.js";
import { openGuide } from "./guide.js";
import { illustration } from "./shapes.js";
import { word } from "./words.js";

/** @import { Table } from "./table.js" */
/** @import { Choices, Menu } from "./types.js" */

/** @param {Table} table */
export function openWelcome(table) {
  const { presets } = table.menu();
  const { about, pages } = table.guide();

  /** @param {Choices} choices */
  function start(choices) {
    closeDialog();
    table.act({ type: "new-game", value: choices });
  }

  const picture = illustration(pages[0].picture ?? table.view.picture);
  picture.classList.add("welcome");

  function switchLanguage() {
    byId("language").click();
    openWelcome(table);
  }

  // The dialog covers the page's own ways to the other game and the other language.
  const otherTab = table.game === "morris" ? byId("ludo-tab") : byId("morris-tab");
  const elsewhere = [
    button(otherTab.textContent ?? "", () => otherTab.click()),
    button(byId("language").title, switchLanguage, { lang: byId("language").lang }),
  ];
  const quickStarts = presets.map(({ label, choices }) => button(label, () => start(choices), { class: "primary" }));
  const others = [button(word("HowToPlay"), () => openGuide(table)), button(word("MoreChoices"), () => openMenu(table))];
  openDialog({
    sheet: "welcome",
    title: table.view.title,
    body: [
      picture,
      html("p", {}, about),
      html("h3", {}, word("QuickStart")),
      html("div", { class: "row" }, ...quickStarts),
      html("div", { class: "row" }, ...others, ...elsewhere),
    ],
  });
}

/**
 * @param {Table} table
 * @param {Menu} menu as the player has set it so far
 * @param {string} problem why those choices were refused
 */
export function openMenu(table, menu = table.menu(), problem = "") {
  /** @param {string} type */
  function send(type) {
    const choices = Object.fromEntries(menu.fields.map(({ key, value }) => [key, value]));
    const refusal = table.act({ type, value: choices });
    if (refusal) openMenu(table, menu, refusal);
    else closeDialog();
  }

  /** @param {string} section */
  const rows = (section) => menu.fields.filter((field) => field.section === section).map((field) => fieldRow(field));
  /** @type {(section: string, label: string) => HTMLElement} */
  const fold = (section, label) => html("details", {}, html("summary", {}, word(label)), ...rows(section));

  const buttons = html("div", { class: "row" }, html("button", { id: "start", class: "primary" }, word("Start")));
  if (menu.question) buttons.prepend(button(word("Adjust"), () => send("adjust"), { id: "adjust" }));
  const footer = html("div", { class: "footer" }, html("p", { class: "trouble", role: "alert" }, ...(problem ? [problem] : [])), buttons);

  const form = html("form", {}, ...rows("main"), fold("names", "Names"), fold("rules", "OtherRules"), footer);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask(menu.question, word("NewGame"), () => send("new-game"), () => openMenu(table, menu));
  });
  openDialog({ sheet: "menu", title: word("NewGame"), body: [form] });
}
