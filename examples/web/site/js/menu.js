// Starting a game: the welcome of a first visit, and the whole menu.

import { openBoards } from "./boards.js";
import { ask, closeDialog, openDialog } from "./dialog.js";
import { button, byId, html } from "./dom.js";
import { menuForm } from "./fields.js";
import { friendButton } from "./friends.js";
import { openGuide } from "./guide.js";
import { illustration } from "./shapes.js";
import { word } from "./words.js";

/** @import { LocalTable } from "./table.js" */
/** @import { Choices, Menu, Table } from "./types.js" */

/** The menu's field for the relative that is played. @param {Menu} menu */
export function variantOf({ fields }) {
  return fields.find(({ key }) => key === "variant");
}

/** @param {LocalTable} table */
export function openWelcome(table) {
  const menu = table.menu();
  const { about, pages } = table.guide();
  const variant = variantOf(menu)?.value;

  /** @param {Choices} choices */
  function start(choices) {
    closeDialog();
    table.act({ type: "new-game", value: { ...choices, ...(variant && { variant }) } });
  }

  const picture = illustration(pages[0].picture ?? table.view.picture);
  picture.classList.add("welcome");

  function switchLanguage() {
    byId("language").click();
    openWelcome(table);
  }

  // The dialog covers the page's own ways to the other games and the other language.
  const elsewhere = [
    button(word("AllGames"), openBoards),
    button(byId("language").title, switchLanguage, { lang: byId("language").lang }),
  ];
  const quickStarts = menu.presets.map(({ label, choices }) => button(label, () => start(choices), { class: "primary" }));
  const others = [friendButton(table), button(word("HowToPlay"), () => openGuide(table)), button(word("MoreChoices"), () => openMenu(table))];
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

/** @type {(table: Table, variant?: string) => Promise<void>} */
export async function openMenu(table, variant) {
  const menu = await table.menu();
  if (!menu) return;
  const field = variantOf(menu);
  const isSameGame = !field || !variant || field.value === variant;
  if (!isSameGame) field.value = variant;
  showMenu(table, menu, "", isSameGame);
}

/**
 * @param {Table} table
 * @param {Menu} menu as the player has set it so far
 * @param {string} problem why those choices were refused
 * @param {boolean} mayGoOn whether to offer the game in hand with other players
 */
function showMenu(table, menu, problem = "", mayGoOn = true) {
  /** @param {"new-game" | "adjust"} type */
  async function send(type) {
    const choices = Object.fromEntries(menu.fields.map(({ key, value }) => [key, value]));
    const refusal = await table.act({ type, value: choices });
    if (!refusal) {
      closeDialog();
      return;
    }
    // Another tab or player may have begun a game meanwhile.
    const question = table.button("rematch")?.question ?? null;
    showMenu(table, { ...menu, question }, refusal);
  }

  const buttons = [html("button", { id: "start", class: "primary" }, word("Start"))];
  if (menu.question && mayGoOn) buttons.unshift(button(word("Adjust"), () => send("adjust"), { id: "adjust" }));
  const form = menuForm(menu, problem, buttons, () => {
    ask(menu.question, word("NewGame"), () => send("new-game"), () => showMenu(table, menu));
  });
  openDialog({ sheet: "menu", title: word("NewGame"), body: [form] });
}
