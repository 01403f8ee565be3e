// Choosing a game: every board on one screen. It needs no game's module.

import { BOARDS } from "../pkg/boards.js";
import { openDialog } from "./dialog.js";
import { button, byId, html } from "./dom.js";
import { setPreference } from "./preferences.js";
import { illustration } from "./shapes.js";
import { language, languageNames, word } from "./words.js";

/** @import { Board, Picture } from "./types.js" */

/** @type {(key: string, address: string, picture: Picture, name: string, line: string) => HTMLElement} */
function tile(key, address, picture, name, line) {
  const element = button("", () => (location.hash = address), { "data-key": key });
  element.append(illustration(picture), html("strong", {}, name), html("small", {}, line));
  return html("li", {}, element);
}

function tiles() {
  /** @type {Board[]} */
  const boards = BOARDS;
  const list = boards.map(({ game, offers, picture }) => {
    const { value, label, explanation = "" } = offers[language()];
    return tile(value, `#${game}?variant=${value}`, picture, label, explanation);
  });
  const [morris] = boards.filter(({ game }) => game === "morris");
  list.push(tile("morris-puzzles", "#morris?puzzles", morris.picture, word("Puzzles"), word("AboutPuzzles")));
  return html("ul", { class: "boards" }, ...list);
}

export function openBoards() {
  openDialog({ sheet: "games", title: word("ChooseGame"), body: [tiles()] });
}

/** On a first visit they are the whole page, until the address names a game. */
export async function chooseFirstGame() {
  const page = byId("first-choice");
  function draw() {
    document.documentElement.lang = language();
    const others = Object.entries(languageNames()).filter(([code]) => code !== language());
    const switches = others.map(([lang, name]) => button(name, () => switchTo(lang), { lang }));
    page.replaceChildren(html("div", { class: "row" }, html("h1", {}, word("ChooseGame")), ...switches), tiles());
  }

  /** @param {string} code */
  function switchTo(code) {
    setPreference("language", code);
    draw();
  }

  draw();
  byId("splash").hidden = true;
  page.hidden = false;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  page.remove();
  byId("splash").hidden = false;
}
