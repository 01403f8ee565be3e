// The calls to the server that the page came from, and the keys to its seats.

import { recall, remember } from "./preferences.js";
import { language, word } from "./words.js";

/** The page's own words for what the server says only in English. @type {Record<number, string>} */
const TROUBLES = { 401: "WrongKey", 404: "NoRoom", 409: "SeatTaken", 429: "ServerBusy" };

/** @type {(status: number, error: string) => string} */
export function troubleText(status, error) {
  if (status >= 500) return word("ServerFailed");
  return status in TROUBLES ? word(TROUBLES[status]) : error;
}

/**
 * It throws an error in the player's language, if the call is refused or gets no answer.
 * @param {string} path
 * @param {object} [body] with one, the call is a POST
 */
export async function call(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}?lang=${language()}`, options);
    answer = await response.json();
  } catch (cause) {
    throw new Error(word("NoConnection"), { cause });
  }
  if (!response.ok) throw new Error(troubleText(response.status, answer.error));
  return answer;
}

/** @param {string} room */
export function openSocket(room) {
  const address = new URL(`api/rooms/${room}/socket`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}

/** A host of static files has no rooms, and there the style sheet hides the ways to them. */
export async function lookForServer() {
  const answer = await call("games").catch(() => undefined);
  if (Array.isArray(answer?.games)) document.documentElement.dataset.online = "";
}

/** @param {string} room */
export function keyTo(room) {
  return recall(`key ${room}`);
}

/** @type {(room: string, key: string) => void} */
export function keepKey(room, key) {
  remember(`key ${room}`, key);
}
