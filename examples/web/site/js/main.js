// The page: it shows the game that the address names, and connects the parts.

import { Computer } from "morris-ludo";
import { drawBoard } from "./board.js";
import { chooseFirstGame, openBoards } from "./boards.js";
import { drawControls } from "./controls.js";
import { closeDialog, isDialogOpen, listenToDialog, openDialog, tell } from "./dialog.js";
import { byId, html, redraw } from "./dom.js";
import { isRoom, welcomeTo } from "./friends.js";
import { GAMES, isGameChosen, loadGame, readAddress } from "./games.js";
import { openGuide } from "./guide.js";
import { listenToKeyboard } from "./keyboard.js";
import { openMenu, openWelcome, variantOf } from "./menu.js";
import { openMore } from "./more.js";
import { drawMoves, listenToMoves, roomy } from "./moves.js";
import { drawPanel } from "./panel.js";
import { ignoreDoubleTaps, listenToPointer } from "./pointer.js";
import { applyTheme, preference, setPreference } from "./preferences.js";
import { openPuzzles } from "./puzzles.js";
import { watchForEnd } from "./result.js";
import { drawReview } from "./review.js";
import { keepKey, keyTo, lookForServer } from "./server.js";
import { listenToFiles, openLink } from "./sharing.js";
import { LocalTable } from "./table.js";
import { language, languageNames, word } from "./words.js";

/** @import { Room } from "./room.js" */
/** @import { Draw, GameName, Table, WebStorage } from "./types.js" */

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
  drawTitle(table);
  drawPanel(table, computer);
  drawReview(table);
  drawControls(table);
  drawMoves(table.view);
  watchForEnd(table, animation);
  return animation;
}

/** @param {Table} table */
function drawTitle({ view }) {
  document.title = view.title;
  redraw(byId("title"), view.title, () => [view.title]);
}

function applyLanguage() {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll("[data-name]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-name") ?? ""));
  }
  byId("games").title = word("ChooseGame");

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

/** Where storage is blocked, even naming it throws. @type {WebStorage} */
const storage = { getItem: (name) => localStorage.getItem(name), setItem: (name, text) => localStorage.setItem(name, text) };

/** @param {GameName} game */
async function openTable(game) {
  const { openSession } = await loadGame(game);
  tables[game] ??= new LocalTable(game, openSession({ storage }), computer, draw);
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

  const module = await import("./room.js").catch(() => undefined);
  if (!module) return { trouble: word("NoConnection") };

  const room = new module.Room(id, draw);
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
    openDialog({ sheet: "failure", title: word("ChooseGame"), body: [html("p", {}, word("GameFailed"))] });
    return;
  }

  const entry = await enterRoom();
  if (location.hash === hash) showAddress(entry);
  else entry.room?.hide();
}

/** @param {Table} table */
function addressOf(table) {
  return isRoom(table) ? `#${table.game}?room=${table.id}` : `#${table.game}`;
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

  const fields = new URLSearchParams(query);
  const variant = offeredVariant(table, fields.get("variant"));
  const { isFirstVisit } = table;
  table.isFirstVisit = false;

  // However a first visit goes on from here, the game on the board is a gentle one.
  if (isFirstVisit) table.act({ type: "new-game", value: { ...table.menu().presets[0].choices, ...(variant && { variant }) } });
  if (trouble) tell(word("PlayFriend"), trouble);
  else if (fields.has("puzzles") && table.menu().puzzles.length > 0) openPuzzles(table);
  else if (query && !fields.has("variant")) openLink(table, query);
  else if (isFirstVisit) openWelcome(table);
  else if (variant) offerVariant(table, variant);
}

/** @type {(table: LocalTable, name: string | null) => string | undefined} */
function offeredVariant(table, name) {
  const input = variantOf(table.menu())?.input;
  return input?.type === "list" ? input.offers.find(({ value }) => value === name)?.value : undefined;
}

/** A game of that relative goes on, if there is one. @type {(table: LocalTable, variant: string) => void} */
function offerVariant(table, variant) {
  if (table.button("return")) table.act({ type: "return" });
  if (table.view.is_over || variantOf(table.menu())?.value !== variant) openMenu(table, variant);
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
  for (const game of GAMES) loadGame(game).catch(() => {});
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

followUpdates();
lookForServer();
if (!isGameChosen()) await chooseFirstGame();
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

roomy.addEventListener("change", () => shown.refresh());
byId("games").addEventListener("click", openBoards);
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
