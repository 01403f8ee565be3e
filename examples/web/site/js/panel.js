// What stands beside the board: the players, their chances, and what the game has to say.

import { button, byId, html, redraw } from "./dom.js";
import { preference } from "./preferences.js";
import { badge } from "./shapes.js";
import { language, word } from "./words.js";

/** @import { Computer } from "./computer.js" */
/** @import { Table } from "./table.js" */
/** @import { Duration, Player, View } from "./types.js" */

const SHORT_OF_TIME_SECONDS = 5;

/** @type {(table: Table, computer: Computer) => void} */
export function drawPanel(table, computer) {
  const { view } = table;
  redraw(byId("players"), view.players, () => view.players.map((player) => playerCard(player, view)));
  drawChances(view);
  drawTrouble(table, computer);

  const isWaiting = view.is_thinking && computer.state === "loading";
  const hint = isWaiting ? `${view.hint} ${word("ComputerLoading")}` : view.hint;
  redraw(byId("hint"), [hint, view.suggestion], () => {
    return view.suggestion ? [hint, " ", html("span", { class: "suggestion" }, view.suggestion)] : [hint];
  });
  drawNews(view.news);

  const rules = view.rules.map((rule) => rule.name).filter((name) => name !== view.title);
  const facts = view.streak ? [...rules, view.streak] : rules;
  redraw(byId("facts"), facts, () => [facts.join(" · ")]);
}

/** @type {(player: Player, view: View) => HTMLElement} */
function playerCard(player, view) {
  const who = html("span", { class: "who" }, html("strong", {}, player.title), html("span", { class: "status" }, player.status));
  const card = html("li", { "aria-current": player.is_on_turn }, badge(view, player.side), who);
  if (player.time_left) card.append(clock(player.time_left));
  return card;
}

/** @param {Duration} time */
function clock({ secs, nanos }) {
  const seconds = secs + Math.sign(nanos);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return html("span", { class: seconds <= SHORT_OF_TIME_SECONDS ? "clock short" : "clock", role: "timer" }, text);
}

/** @param {View} view */
function drawChances({ players }) {
  const bar = byId("chances");
  bar.hidden = preference("chances") !== "yes";
  const colours = players.map((player) => player.piece.colour ?? "");
  redraw(bar, colours, () => colours.map((colour) => html("div", { class: colour })));

  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  const shares = [];
  for (const [index, player] of players.entries()) {
    const chance = player.chance ?? 1 / players.length;
    /** @type {HTMLElement} */ (bar.children[index]).style.flexGrow = String(100 * chance);
    shares.push(`${player.name} ${percent.format(chance)}`);
  }
  bar.title = `${word("Chances")}: ${shares.join(", ")}`;
}

/** Only what is new is added, so that a screen reader says it once. @param {string[]} news */
function drawNews(news) {
  const list = byId("news");
  const lines = [...list.children];
  if (!lines.every((line, index) => line.textContent === news[index])) list.replaceChildren();

  const fresh = news.slice(list.childElementCount);
  list.append(...fresh.map((sentence) => html("li", {}, sentence)));
  if (fresh.length > 0) list.scrollTop = list.scrollHeight;
}

/** @type {(table: Table, computer: Computer) => void} */
function drawTrouble(table, computer) {
  const { notice, buttons } = table.view;
  const hasFailed = computer.state === "failed";
  const remedies = buttons.filter(({ key }) => key === "reload" || key === "overwrite");

  function retry() {
    computer.start();
    table.tell({ type: "cancel-job" });
  }

  byId("trouble").hidden = !notice && !hasFailed;
  redraw(byId("trouble"), [table.game, notice, hasFailed, language()], () => {
    const texts = [];
    const controls = remedies.map(({ label, action }) => button(label, () => table.act(action)));
    if (notice) texts.push(notice);
    if (hasFailed) {
      texts.push(word("ComputerFailed"));
      controls.push(button(word("TryAgain"), retry));
    }
    const message = html("p", {}, texts.join(" "));
    return controls.length > 0 ? [message, html("div", { class: "row" }, ...controls)] : [message];
  });
}
