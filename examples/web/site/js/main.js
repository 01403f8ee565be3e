// The page: it shows the game that the address names, and connects the parts.

import { drawBoard } from "./board.js";
import { Computer } from "./computer.js";
import { drawControls } from "./controls.js";
import { closeDialog, isDialogOpen, listenToDialog, openDialog, tell } from "./dialog.js";
import { byId, html } from "./dom.js";
import { welcomeTo } from "./friends.js";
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
import { Room } from "./room.js";
import { keepKey, keyTo, lookForServer } from "./server.js";
import { listenToFiles, openLink } from "./sharing.js";
import { LocalTable } from "./table.js";
import { language, languageNames, word } from "./words.js";

/** @import { Draw, Table } from "./types.js" */

/** @type {Record<string, string>} */
const GAMES = { morris: "Morris", ludo: "Ludo" };
const TICK_MS = 200;

applyTheme();
const computer = new Computer();
/** Both games stay open, so that switching loses nothing even where storage is blocked. @type {Record<string, LocalTable>} */
const tables = {};
/** @type {Table} */
let shown;

/** @type {Draw} */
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
  tables[game] ??= new LocalTable(game, new Session(game, seed), computer, draw);
}

/**
 * Enters the room that the address names, if it names one. A key in the address is kept only if it fits.
 * @returns {Promise<{room?: Room, trouble?: string}>}
 */
async function enterRoom() {
  const query = new URLSearchParams(readAddress().query);
  const id = query.get("room");
  if (id === null) return {};
  if (!/^[0-9a-z]+$/i.test(id)) return { trouble: word("NoRoom") };

  const room = new Room(id, draw);
  const key = query.get("key") ?? keyTo(id);
  const trouble = await room.enter(key);
  if (trouble) return { trouble };
  if (key) keepKey(id, key);
  return { room };
}

/** The game on the board stays there until the other has arrived. */
async function followAddress() {
  const { hash } = location;
  const { game } = readAddress();
  try {
    if (!tables[game]) await openTable(game);
  } catch {
    history.replaceState(null, "", addressOf(shown));
    openDialog({ sheet: "failure", title: word(GAMES[game]), body: [html("p", {}, word("GameFailed"))] });
    return;
  }

  const entry = await enterRoom();
  if (location.hash === hash) showAddress(entry);
  else entry.room?.hide();
}

/** @param {Table} table */
function addressOf(table) {
  return table instanceof Room ? `#${table.game}?room=${table.id}` : `#${table.game}`;
}

/** @param {Table} table */
function show(table) {
  closeDialog();
  shown?.hide();
  shown = table;
  shown.show();
}

/** @param {{room?: Room, trouble?: string}} entry */
function showAddress({ room, trouble }) {
  const { game, query } = readAddress();
  setPreference("game", game);
  if (room) {
    history.replaceState(null, "", addressOf(room));
    setPreference("room", addressOf(room));
    show(room);
    welcomeTo(room);
    return;
  }

  // The address of a room that cannot be entered stays, so that reloading tries again.
  const table = tables[game];
  if (!trouble) history.replaceState(null, "", addressOf(table));
  show(table);

  // However a first visit goes on from here, the game on the board is a gentle one.
  if (table.isFirstVisit) table.act({ type: "new-game", value: table.menu().presets[0].choices });
  if (trouble) tell(word("PlayFriend"), trouble);
  else if (query) openLink(table, query);
  else if (table.isFirstVisit) openWelcome(table);
  table.isFirstVisit = false;
}

/** A tab follows what another saves, and leaves the computer's moves to that one until it is used again. */
function followOtherTabs() {
  addEventListener("storage", ({ key }) => {
    if (!(shown instanceof LocalTable) || key !== `${shown.game}.json`) return;
    shown.isWatching = true;
    if (!shown.button("reload")) shown.reload();
  });

  function wake() {
    if (!(shown instanceof LocalTable) || document.hidden) return;
    shown.isWatching = false;
    if (shown.button("reload")) shown.refresh();
    else shown.reload();
  }
  addEventListener("focus", wake);
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);
}

function runClocks() {
  let last = performance.now();
  setInterval(() => {
    // A device that has slept has not used the player's time.
    const elapsed = Math.min(performance.now() - last, 900);
    last = performance.now();
    shown.tick(elapsed);
  }, TICK_MS);
}

let isOutdated = false;

/** A new version of the site takes over at once, and the page follows as soon as no dialog is open. */
function followUpdates() {
  let hasCopy = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    isOutdated ||= hasCopy;
    hasCopy = true;
    reloadIfOutdated();
  });
}

/** A dialog's choice is sent just after it closes, so this waits for that. */
function reloadIfOutdated() {
  if (isOutdated) setTimeout(() => isDialogOpen() || location.reload());
}

/** The other game and the copy for playing offline are fetched last, so that nothing waits for them. */
function onComputerChange() {
  shown.refresh();
  if (computer.state !== "ready") return;
  for (const game of Object.keys(GAMES)) loadGame(game).catch(() => {});
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

followUpdates();
lookForServer();
// The address may change while its game is on the way.
while (!tables[readAddress().game]) await openTable(readAddress().game);
const firstAddress = location.hash;
const firstEntry = await enterRoom();
history.replaceState(null, "", firstAddress || location.pathname + location.search);

const table = () => shown;
ignoreDoubleTaps();
listenToPointer(table);
listenToKeyboard(table);
listenToMoves(table);
listenToFiles(() => tables[shown.game]);
listenToDialog(() => {
  shown.refresh();
  reloadIfOutdated();
});
addEventListener("hashchange", followAddress);

byId("help").addEventListener("click", () => openGuide(shown));
byId("more").addEventListener("click", () => openMore(shown, switchLanguage));
byId("language").addEventListener("click", () => switchLanguage(byId("language").lang));

applyLanguage();
byId("splash").hidden = true;
byId("app").hidden = false;
computer.onChange = onComputerChange;
computer.start();
showAddress(firstEntry);
followOtherTabs();
runClocks();
