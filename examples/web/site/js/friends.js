// Playing with friends: making a room, its links, and taking a seat in it.

import { closeDialog, closeSheet, openDialog, push, tell } from "./dialog.js";
import { button, byId, html, identity, redraw } from "./dom.js";
import { fieldRow, menuForm } from "./fields.js";
import { preference, setPreference } from "./preferences.js";
import { call, keepKey } from "./server.js";
import { badge } from "./shapes.js";
import { offerLink } from "./sharing.js";
import { language, word } from "./words.js";

/** @import { Room } from "./room.js" */
/** @import { Menu, Table } from "./types.js" */

/** The class is fetched only when a room is entered, so this goes by its seats. @type {(table: Table) => table is Room} */
export function isRoom(table) {
  return "seats" in table;
}

/** It shows only where the host has rooms. @param {Table} table */
export function friendButton({ game }) {
  return button(word("PlayFriend"), () => openNewRoom(game), { "data-key": "friend", class: "online" });
}

function nameRow() {
  const field = { key: "name", label: word("YourName"), value: preference("name") };
  return fieldRow({ ...field, input: { type: "text" } }, (name) => setPreference("name", name));
}

/** @param {string} game */
async function openNewRoom(game) {
  try {
    /** @type {Menu} */
    const menu = await call(`games/${game}/menu`);
    // Each friend gives their own name.
    menu.fields = menu.fields.filter((field) => field.section !== "names");
    showNewRoom(game, menu, "");
  } catch (error) {
    tell(word("PlayFriend"), /** @type {Error} */ (error).message);
  }
}

/** @type {(game: string, menu: Menu, problem: string) => void} */
function showNewRoom(game, menu, problem) {
  const start = html("button", { id: "start", class: "primary" }, word("MakeRoom"));
  const form = menuForm(menu, problem, [start], () => {
    start.disabled = true;
    makeRoom(game, menu).catch((error) => showNewRoom(game, menu, error.message));
  });
  form.prepend(nameRow());
  openDialog({ sheet: "menu", title: word("PlayFriend"), body: [form] });
}

/** Its maker takes the first seat for a person. A menu begins with the seats, in order. @type {(game: string, menu: Menu) => Promise<void>} */
async function makeRoom(game, { fields }) {
  const choices = Object.fromEntries(fields.map(({ key, value }) => [key, value]));
  const side = fields.findIndex((field) => field.value === "person");
  if (side >= 0) choices[`${fields[side].key}-name`] = preference("name");

  const { room } = await call("rooms", { game, choices });
  const { key } = await call(`rooms/${room}/seats/${side}`, {});
  keepKey(room, key);
  location.hash = `#${game}?room=${room}`;
}

/** @param {Room} room */
function freeSeats(room) {
  return room.view.players.filter(({ side }) => room.seats.some((seat) => seat.side === side && !seat.is_taken));
}

/** A visitor is asked to sit down, and a player who is still alone to invite someone. @param {Room} room */
export function welcomeTo(room) {
  if (freeSeats(room).length === 0) return;
  if (!room.key) openSeats(room);
  else if (room.seats.filter((seat) => seat.is_taken).length === 1) invite(room);
}

/** @type {(room: Room, problem?: string) => void} */
function openSeats(room, problem = "") {
  const seats = freeSeats(room).map(({ side, name }) => {
    const onClick = () => sit(room, side).catch((error) => openSeats(room, error.message));
    const seat = button(name, onClick, { class: "primary", "data-key": `seat-${side}` });
    seat.prepend(badge(room.view, side));
    return seat;
  });
  const watch = button(word("Watch"), closeDialog, { "data-key": "watch" });
  const trouble = html("p", { class: "trouble", role: "alert" }, ...(problem ? [problem] : []));
  const body = [nameRow(), trouble, html("div", { class: "row" }, ...seats), html("div", { class: "row" }, watch)];
  openDialog({ sheet: "seats", title: `${room.view.title}: ${word("TakeSeat")}`, body });
}

/** @type {(room: Room, side: number) => Promise<void>} */
async function sit(room, side) {
  closeDialog();
  const { key } = await call(`rooms/${room.id}/seats/${side}`, {});
  keepKey(room.id, key);
  await room.enter(key);
  const name = preference("name");
  if (name) room.act({ type: "rename", value: { side, name } });
}

/** @param {Room} room */
function linkTo({ game, id }) {
  return new URL(`#${game}?room=${id}`, location.href).href;
}

/** @param {Room} room */
function invite(room) {
  offerLink(word("Invite"), word("AboutInvitation"), linkTo(room), "invitation");
}

/** What "More" offers in a room. The key stands after the link's `#`, so no log ever has it. @param {Room} room */
export function roomCommands(room) {
  const list = [button(word("Invite"), () => invite(room), { "data-key": "invite" })];
  if (room.key) {
    const offerKey = () => offerLink(word("OtherDevice"), word("AboutKey"), `${linkTo(room)}&key=${room.key}`);
    list.push(button(word("OtherDevice"), offerKey, { "data-key": "device" }));
  }
  list.push(button(word("LeaveRoom"), () => (location.hash = `#${room.game}`), { "data-key": "leave" }));
  return list;
}

/** What it offers elsewhere. @param {Table} table */
export function friendCommands(table) {
  const list = [friendButton(table)];
  const last = preference("room");
  if (last) list.push(button(word("BackToRoom"), () => (location.hash = last), { "data-key": "room", class: "online" }));
  return list;
}

/** What can be done about seats that are free, or whose people are away. @param {Room} [room] */
export function drawSeating(room) {
  const isFree = room !== undefined && freeSeats(room).length > 0;
  if (room && !isFree) closeSheet("invitation");
  const replacements = room?.view.buttons.filter(({ key }) => key === "replace" || key === "reclaim") ?? [];
  redraw(byId("seating"), [room && identity(room), isFree, Boolean(room?.key), replacements, language()], () => {
    if (!room) return [];
    const buttons = replacements.map((offered) => button(offered.label, () => push(room, offered), { "data-key": offered.key }));
    if (isFree && room.key) buttons.unshift(button(word("Invite"), () => invite(room), { "data-key": "invite" }));
    if (isFree && !room.key) buttons.unshift(button(word("TakeSeat"), () => openSeats(room), { "data-key": "sit" }));
    return buttons;
  });
}
