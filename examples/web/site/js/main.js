// The page: it shows the game that the address names, and connects the parts.

import { drawBoard } from "./board.js";
import { Computer } from "./computer.js";
import { drawControls } from "./controls.js";
import { closeDialog, listenToDialog, openDialog } from "./dialog.js";
import { byId, html } from "./dom.js";
import { loadGame, readAddress } from "./games.js";
import { openGuide } from "./guide.js";
import { listenToKeyboard } from "./keyboard.js";
import { openWelcome } from "./menu.js";
import { applyTheme, openMore } from "./more.js";
import { drawMoves, listenToMoves } from "./moves.js";
import { drawPanel } from "./panel.js";
import { ignoreDoubleTaps, listenToPointer } from "./pointer.js";
import { preference, setPreference } from "./preferences.js";
import { watchForEnd } from "./review.js";
import { listenToFiles, openLink } from "./sharing.js";
import { Table } from "./table.js";
import { language, languageNames, word } from "./words.js";

/** @import { Action } from "./types.js" */

/** @type {Record<string, string>} */
const GAMES = { morris: "Morris", ludo: "Ludo" };
const TICK_MS = 200;

applyTheme();
const computer = new Computer();
/** Both games stay open, so that switching loses nothing even where storage is blocked. @type {Record<string, Table>} */
const tables = {};
/** @type {Table} */
let shown;

/** @type {(table: Table, cause?: Action) => number} */
function draw(table, cause) {
  const animation = drawBoard(table.view, cause?.type === "drag");
  drawTitles(table);
  drawPanel(table, computer);
  drawMoves(table.view);
  drawControls(table);
  watchForEnd(table, animation);
  return animation;
}

/** @param {Table} table */
function drawTitles({ game, view }) {
  document.title = view.title;
  byId("title").textContent = view.title;
  byId("app").dataset.game = game;
  for (const [name, label] of Object.entries(GAMES)) {
    const tab = byId(`${name}-tab`);
    const text = name === game ? view.title : word(label);
    if (tab.textContent !== text) tab.textContent = text;
    tab.ariaCurrent = name === game ? "page" : null;
  }
}

function applyLanguage() {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll("[data-name]")) {
    element.ariaLabel = word(element.getAttribute("data-name") ?? "");
  }

  if (language() !== "en") setPreference("other-language", language());
  const toggle = byId("language");
  toggle.lang = language() === "en" ? preference("other-language") : "en";
  toggle.title = languageNames()[toggle.lang];
  toggle.textContent = toggle.lang.toUpperCase();
}

/** @param {string} code */
function switchLanguage(code) {
  setPreference("language", code);
  applyLanguage();
  shown.refresh();
}

/** @param {string} game */
async function openTable(game) {
  const { Session } = await loadGame(game);
  const seed = crypto.getRandomValues(new BigUint64Array(1))[0];
  tables[game] ??= new Table(game, new Session(game, seed), computer, draw);
}

/** The game on the board stays there until the other has arrived. */
async function followAddress() {
  const { game } = readAddress();
  try {
    if (!tables[game]) await openTable(game);
  } catch {
    history.replaceState(null, "", `#${shown.game}`);
    openDialog({ sheet: "failure", title: word(GAMES[game]), body: [html("p", {}, word("GameFailed"))] });
    return;
  }
  if (readAddress().game === game) showAddress();
}

function showAddress() {
  const { game, query } = readAddress();
  setPreference("game", game);
  history.replaceState(null, "", `#${game}`);

  closeDialog();
  shown?.hide();
  shown = tables[game];
  shown.show();

  // However a first visit goes on from here, the game on the board is a gentle one.
  if (shown.isFirstVisit) shown.act({ type: "new-game", value: shown.menu().presets[0].choices });
  if (query) openLink(shown, query);
  else if (shown.isFirstVisit) openWelcome(shown);
  shown.isFirstVisit = false;
}

/** A tab follows what another saves, and leaves the computer's moves to that one until it is used again. */
function followOtherTabs() {
  addEventListener("storage", ({ key }) => {
    if (key !== `${shown.game}.json`) return;
    shown.isWatching = true;
    if (!shown.button("reload")) shown.reload();
  });

  function wake() {
    if (document.hidden) return;
    shown.isWatching = false;
    if (shown.button("reload")) shown.refresh();
    else shown.reload();
  }
  addEventListener("focus", wake);
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);
}

/** Nobody's clock runs while the board is out of sight, and the computer's not while it is loading. */
function runClocks() {
  let last = performance.now();
  setInterval(() => {
    // A device that has slept has not used the player's time.
    const elapsed = Math.min(performance.now() - last, 900);
    last = performance.now();

    const { is_clock_running, players } = shown.view;
    const canMove = computer.state === "ready" || players.some((player) => player.is_on_turn && player.is_person);
    if (is_clock_running && canMove && shown.isRunning()) {
      shown.tell({ type: "elapse", value: { secs: 0, nanos: Math.round(elapsed * 1e6) } });
    }
  }, TICK_MS);
}

/** The other game and the copy for playing offline are fetched last, so that nothing waits for them. */
function onComputerChange() {
  shown.refresh();
  if (computer.state !== "ready") return;
  for (const game of Object.keys(GAMES)) loadGame(game).catch(() => {});
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

// The address may change while its game is on the way.
while (!tables[readAddress().game]) await openTable(readAddress().game);

const table = () => shown;
ignoreDoubleTaps();
listenToPointer(table);
listenToKeyboard(table);
listenToMoves(table);
listenToFiles(table);
listenToDialog(() => shown.refresh());
addEventListener("hashchange", followAddress);

byId("help").addEventListener("click", () => openGuide(shown));
byId("more").addEventListener("click", () => openMore(shown, switchLanguage));
byId("language").addEventListener("click", () => switchLanguage(byId("language").lang));

applyLanguage();
byId("splash").hidden = true;
byId("app").hidden = false;
computer.onChange = onComputerChange;
computer.start();
showAddress();
followOtherTabs();
runClocks();
