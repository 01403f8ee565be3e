// What stands beside the board: the players, their chances, and what the game has to say.

import { button, byId, html, redraw } from "./dom.js";
import { keptAside, openEarlier } from "./earlier.js";
import { drawSeating, isRoom } from "./friends.js";
import { showsChances } from "./preferences.js";
import { badge } from "./shapes.js";
import { exportFile } from "./sharing.js";
import { language, word } from "./words.js";

/** @import { Computer, Duration, Player, Seat, Table, View } from "./types.js" */

/** A hint with more characters is an explanation, and is set lighter. */
const LONG_HINT = 70;
/** The words for the modes that the title does not name. @type {Record<string, string>} */
const MODES = { retry: "SecondTry", analysis: "Analysis", "set-up": "SettingUp" };
const SHORT_OF_TIME_SECONDS = 5;

/** @type {(table: Table, computer: Computer) => void} */
export function drawPanel(table, computer) {
  const { view } = table;
  const room = isRoom(table) ? table : undefined;
  const seatOf = (/** @type {Player} */ { side }) => room?.seats.find((seat) => seat.side === side);
  redraw(byId("players"), [view.players, room?.seats], () => view.players.map((player) => playerCard(player, view, seatOf(player))));
  drawChances(view, room !== undefined);
  drawTrouble(table, !room && computer.state === "failed", room?.trouble ?? view.notice, computer);
  drawSeating(room);

  const isWaiting = view.review && !view.is_over && view.shown === view.steps.length && !table.button("accept");
  const hint = isWaiting ? word("Review") : hintWith(view, room ? undefined : computer.state);
  byId("talk").classList.toggle("advising", view.suggestion !== null);
  byId("hint").classList.toggle("long", hint.length > LONG_HINT);
  const isNew = redraw(byId("hint"), [hint, view.suggestion], () => {
    return view.suggestion ? [hint, " ", html("span", { class: "suggestion" }, view.suggestion)] : [hint];
  });
  if (isNew) byId("talk").scrollTop = 0;
  drawNews(view.news);

  const rules = view.rules.map((rule) => rule.name).filter((name) => name !== view.title);
  const mode = view.mode in MODES ? [word(MODES[view.mode])] : [];
  const facts = [...mode, ...rules, ...(view.streak ? [view.streak] : [])];
  byId("heading").classList.toggle("with-facts", facts.length > 0);
  redraw(byId("facts"), facts, () => [facts.join(" · ")]);
}

/** The session does not know whether the computer has arrived. @type {(view: View, state?: Computer["state"]) => string} */
function hintWith({ hint, is_thinking, players, shown, steps }, state) {
  const isComputers = shown === steps.length && players.some((player) => player.is_on_turn && !player.is_person);
  if (state === "failed" && isComputers) return word("ComputerMissing");
  return state === "loading" && is_thinking ? `${hint} ${word("ComputerLoading")}` : hint;
}

/** @type {(player: Player, view: View, seat?: Seat) => HTMLElement} */
function playerCard(player, view, seat) {
  const status = html("span", { class: "status" }, player.status);
  if (seat) status.prepend(presence(seat), " ");
  const who = html("span", { class: "who" }, html("strong", {}, player.title), status);
  if (player.time_left) who.append(clock(player.time_left));
  return html("li", { "aria-current": player.is_on_turn, class: player.place === 1 ? "winner" : "" }, badge(view, player.side), who);
}

/** One who is connected gets a dot, and the word is only read aloud. @param {Seat} seat */
function presence({ is_taken, is_connected }) {
  if (is_connected) return html("span", { class: "presence connected" }, html("span", { class: "unseen" }, word("Connected")));
  return html("span", { class: "presence" }, word(is_taken ? "NotConnected" : "FreeSeat"));
}

/** @param {Duration} time */
function clock({ secs, nanos }) {
  const seconds = secs + Math.sign(nanos);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return html("span", { class: seconds <= SHORT_OF_TIME_SECONDS ? "clock short" : "clock", role: "timer" }, text);
}

/** A server withholds them while people play each other. @type {(view: View, mayBeWithheld: boolean) => void} */
function drawChances({ players, mode }, mayBeWithheld) {
  const bar = byId("chances");
  bar.hidden = !showsChances(mode) || (mayBeWithheld && players.every(({ chance }) => chance === null));
  byId("app").classList.toggle("with-chances", !bar.hidden);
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

/** @type {(table: Table, hasFailed: boolean, notice: string | null, computer: Computer) => void} */
function drawTrouble(table, hasFailed, notice, computer) {
  const remedies = table.view.buttons.filter(({ key }) => key === "reload" || key === "overwrite");

  function retry() {
    computer.start();
    table.tell({ type: "cancel-job" });
  }

  byId("trouble").hidden = !notice && !hasFailed;
  redraw(byId("trouble"), [table.game, notice, hasFailed, language()], () => {
    const texts = [];
    const controls = remedies.map(({ label, action }) => button(label, () => table.act(action)));
    if (notice) texts.push(notice);
    if (notice && !isRoom(table)) controls.push(button(word("Export"), () => exportFile(table), { "data-key": "export" }));
    if (notice && keptAside(table).length > 0) controls.push(button(word("KeptAside"), () => openEarlier(table), { "data-key": "kept" }));
    if (hasFailed) {
      texts.push(word("ComputerFailed"));
      controls.push(button(word("TryAgain"), retry));
    }
    const message = html("p", {}, texts.join(" "));
    return controls.length > 0 ? [message, html("div", { class: "row" }, ...controls)] : [message];
  });
}
