// The page: it passes input to the session, and draws what the session says.

import init, { Game, labels } from "../pkg/bindings.js";
import { openGuide, openMenu } from "./dialogs.js";
import * as ludo from "./ludo.js";
import * as morris from "./morris.js";
import { byId, html, icon } from "./svg.js";
import { Thinker } from "./thinker.js";

/** @import { Act, Drawing, View } from "./types.js" */

/** How long a move stays in view, and can be undone, before the computer rolls. */
const PAUSE_MS = 700;

await init();
const thinker = new Thinker();
/** Both games stay open, so that switching loses nothing even where storage is blocked. @type {Record<string, Game>} */
const games = {};
let language = (remembered("language") ?? navigator.language).startsWith("vi") ? "vi" : "en";
let name = "morris";
/** @type {View | null} */
let shown = null;
let timer = 0;

/** @returns {Drawing<View, unknown>} */
const drawing = () => /** @type {Drawing<View, unknown>} */ (name === "ludo" ? ludo : morris);
const game = () => (games[name] ??= new Game(name, crypto.getRandomValues(new BigUint64Array(1))[0]));

/**
 * Reads a preference, after storing a new value if there is one. Storage may be blocked.
 * @param {string} key
 * @param {string} [value]
 */
function remembered(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {Act} */
function act(command, argument = "") {
  game().act(command, argument);
  update();
}

/** Sets an element's text only if it changes, so that a screen reader says it once. @type {(id: string, text: string) => void} */
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Hands out any job, draws, and arranges the computer's next roll. */
function update(suggestion = false) {
  const [job, asked] = [game().job(suggestion), game()];
  const view = /** @type {View} */ (JSON.parse(game().view(language)));
  const animation = drawing().draw(view, shown, act, JSON.parse(labels(language)));
  shown = view;
  if (job) {
    // The answer waits for the move before it to finish moving.
    const seen = new Promise((done) => setTimeout(done, animation));
    thinker.think(job, (answer) => seen.then(() => asked === game() && act("accept", answer)));
  } else if (!view.waiting) {
    thinker.cancel();
  }
  clearTimeout(timer);
  if (view.computerRolls) timer = setTimeout(act, animation + PAUSE_MS, "roll");

  const counter = (/** @type {View["counters"][0]} */ { player, title, text, active }) =>
    html("li", { "aria-current": active }, icon(drawing().piece(player)), html("span", {}, html("strong", {}, title), text));
  byId("counters").replaceChildren(...view.counters.map(counter));
  for (const id of /** @type {const} */ (["hint", "news", "notice", "streak"])) say(id, view[id] ?? "");
  for (const [id, on] of Object.entries({ notice: view.notice, draw: view.canDraw, resign: !view.over, roll: name === "ludo" })) byId(id).hidden = !on;
  for (const [id, on] of Object.entries({ undo: view.canUndo, suggest: view.canSuggest })) byId(id).setAttribute("aria-disabled", String(!on));
  byId("new").classList.toggle("primary", view.over);
}

/** Shows the game that the address names, in the chosen language. */
function open() {
  games[name]?.act("cancel", "");
  [name, shown] = [location.hash === "#ludo" ? "ludo" : "morris", null];
  const texts = /** @type {Record<string, string>} */ (JSON.parse(labels(language)));
  for (const element of document.querySelectorAll("[data-label]")) element.textContent = texts[element.getAttribute("data-label") ?? ""];
  for (const link of document.querySelectorAll("a")) link.setAttribute("aria-current", link.hash === `#${name}` ? "page" : "false");
  [document.documentElement.lang, document.title] = [language, texts[name === "ludo" ? "Ludo" : "Morris"]];
  [byId("language").lang, byId("language").textContent] = language === "vi" ? ["en", "English"] : ["vi", "Tiếng Việt"];
  update();
}

byId("language").onclick = () => {
  language = language === "vi" ? "en" : "vi";
  remembered("language", language);
  open();
};
byId("roll").onclick = () => byId("roll").ariaDisabled === "false" && act("roll");
byId("undo").onclick = () => act("undo");
byId("suggest").onclick = () => update(Boolean(shown?.canSuggest));
byId("new").onclick = () => openMenu(game(), name, language, update);
byId("help").onclick = () => openGuide(JSON.parse(game().guide(language)), drawing().picture);
addEventListener("hashchange", open);
addEventListener("keydown", (event) => {
  if (!shown || document.querySelector("dialog[open]") || event.altKey) return;
  const control = event.ctrlKey || event.metaKey;
  const undoes = control && event.key.toLowerCase() === "z";
  if (undoes) act("undo");
  if (undoes || (!control && drawing().key(event, shown, act))) event.preventDefault();
});
open();
