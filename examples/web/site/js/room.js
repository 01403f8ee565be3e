// A game that is played online: the server has the session, and this has a WebSocket to it.

import { applyChanges } from "morris-ludo/changes";
import { tell } from "./dialog.js";
import { preference } from "./preferences.js";
import { call, openSocket, troubleText } from "./server.js";
import { language, word } from "./words.js";

/** @import { Action, Button, Draw, Player, Seat, Table, Update, View } from "./types.js" */

/** The server sends something every 15 seconds. */
const SILENCE_MS = 40_000;
const RETRY_MS = { least: 250, most: 8000 };
/** With more views than this waiting for their turn, none waits for an animation. */
const MOST_WAITING = 6;

/** @typedef {{action: Action, done: (refusal: string | undefined) => void}} Request */

/** @implements {Table} */
export class Room {
  game = "";
  /** It is there once `enter` has resolved. */
  view = /** @type {View} */ (/** @type {unknown} */ (undefined));
  /** @type {Seat[]} */
  seats = [];
  isWatching = false;
  /** What is wrong with the connection or the server, in words. @type {string | undefined} */
  trouble;

  #draw;
  #isShown = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #language = "";
  /** Whether this socket has had its first view. */
  #isConnected = false;
  #retryMs = RETRY_MS.least;
  /** Set while a first view is awaited. @type {((trouble?: string) => void) | undefined} */
  #onArrival;
  #connectionTimer = 0;

  /** The actions that have had no reply, the oldest first. @type {Request[]} */
  #requests = [];
  /** The view that the next changes are for. @type {View | undefined} */
  #latest;
  /** Views that wait for an animation to end, each with the time at which it came. @type {{view: View, at: number}[]} */
  #waiting = [];
  /** When the clocks in `view` were right. */
  #clocksAt = 0;
  #stillAt = 0;
  #showTimer = 0;

  /**
   * @param {string} id
   * @param {Draw} draw
   */
  constructor(id, draw) {
    this.id = id;
    /** @type {string | undefined} */
    this.key = undefined;
    this.#draw = draw;
  }

  /**
   * Connects with the key to a seat, or to watch.
   * @param {string} [key]
   * @returns {Promise<string | undefined>} the reason, if that fails
   */
  enter(key) {
    this.key = key;
    this.#connect();
    return new Promise((resolve) => (this.#onArrival = resolve));
  }

  show() {
    this.#isShown = true;
    this.refresh();
  }

  /** Leaves the room. */
  hide() {
    this.#isShown = false;
    this.#disconnect();
    clearTimeout(this.#showTimer);
  }

  /** @type {Table["act"]} */
  act(action) {
    if (!this.#isConnected) return word("Reconnecting");
    this.#socket?.send(JSON.stringify({ version: this.view.version, action }));
    return new Promise((done) => this.#requests.push({ action, done }));
  }

  /** @param {Action} action */
  tell(action) {
    this.act(action);
  }

  menu() {
    return this.#fetch("menu");
  }

  guide() {
    return this.#fetch("guide");
  }

  exportGame() {
    return this.#fetch("record");
  }

  /** @type {(key: string) => Button | undefined} */
  button(key) {
    return this.view.buttons.find((button) => button.key === key);
  }

  isRunning() {
    return this.#isShown && !document.hidden;
  }

  /** The server keeps the clocks, and this only counts down on the one that runs. */
  tick() {
    const { is_clock_running, shown, steps, players } = this.view;
    const isFull = this.seats.every((seat) => seat.is_taken);
    const passed = performance.now() - this.#clocksAt;
    this.#clocksAt += passed;
    if (!is_clock_running || !isFull || !this.#isConnected || shown < steps.length) return;

    this.view = { ...this.view, players: players.map((player) => (player.is_on_turn ? after(player, passed) : player)) };
    this.refresh();
  }

  /** @param {Action} [cause] */
  refresh(cause) {
    if (!this.#isShown) return;
    if (this.#socket && this.#language !== language()) this.#connect();

    const duration = this.#draw(this, cause);
    if (this.view.motions.length > 0) this.#stillAt = performance.now() + duration;
    this.view = { ...this.view, motions: [] };
  }

  /** @param {string} part */
  async #fetch(part) {
    try {
      return await call(`rooms/${this.id}/${part}`);
    } catch (error) {
      tell(this.view.title, /** @type {Error} */ (error).message);
      return undefined;
    }
  }

  #connect() {
    this.#disconnect();
    this.#language = language();
    const socket = openSocket(this.id);
    socket.onopen = () => socket.send(JSON.stringify({ key: this.key, lang: this.#language }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose(word("NoConnection"), true);
    this.#socket = socket;
    this.#expectMessage();
  }

  /** A move that has had no reply may or may not have been played, and the next view says which. */
  #disconnect() {
    clearTimeout(this.#connectionTimer);
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#isConnected = false;
    for (const { done } of this.#requests.splice(0)) done(word("Reconnecting"));
  }

  #expectMessage() {
    clearTimeout(this.#connectionTimer);
    this.#connectionTimer = setTimeout(() => this.#lose(word("NoConnection"), true), SILENCE_MS);
  }

  /** @type {(trouble: string, mayMend: boolean) => void} */
  #lose(trouble, mayMend) {
    this.#disconnect();
    this.#arrive(trouble);
    if (!this.#isShown) return;

    this.trouble = mayMend ? `${trouble} ${word("Reconnecting")}` : trouble;
    this.refresh();
    if (!mayMend) return;
    // The waits differ, so that a server that has come back does not meet all its clients at once.
    this.#connectionTimer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
  }

  /** @param {string} [trouble] */
  #arrive(trouble) {
    this.#onArrival?.(trouble);
    this.#onArrival = undefined;
  }

  /** @param {Update} update */
  #receive({ game, seats, changes, reply, status, error = "" }) {
    if (status) {
      this.#lose(troubleText(status, error), status !== 401 && status !== 404);
      return;
    }
    this.#expectMessage();
    this.seats = seats ?? this.seats;
    if (changes) {
      this.#latest = applyChanges(this.#latest, changes);
      this.#waiting.push({ view: this.#latest, at: performance.now() });
    }

    if (game) {
      this.#begin(game);
    } else if (reply) {
      this.#answer(reply);
    } else if (changes) {
      this.#showNext();
    } else if (seats) {
      this.refresh();
    }
  }

  /** @param {string} game */
  #begin(game) {
    this.game = game;
    this.trouble = undefined;
    this.#isConnected = true;
    this.#retryMs = RETRY_MS.least;
    this.#showLatest();
    if (preference("chances") === "yes") this.tell({ type: "evaluate", value: true });
    this.#arrive();
  }

  /** The view's hint gives the reason for a refusal, but not for the server's own failure. @param {Update["reply"] & {}} reply */
  #answer({ status, error }) {
    const request = this.#requests.shift();
    this.trouble = status >= 500 ? word("ServerFailed") : undefined;
    this.#showLatest(request?.action);
    request?.done(this.trouble ?? error);
  }

  /** What the player does cuts short any animation. @param {Action} [cause] */
  #showLatest(cause) {
    this.#waiting = this.#waiting.slice(-1);
    this.#stillAt = 0;
    if (this.#waiting.length > 0) this.#showNext(cause);
    else this.refresh();
  }

  /** @param {Action} [cause] */
  #showNext(cause) {
    clearTimeout(this.#showTimer);
    while (this.#waiting.length > 0) {
      const wait = this.#stillAt - performance.now();
      if (wait > 0 && this.#waiting.length <= MOST_WAITING) {
        this.#showTimer = setTimeout(() => this.#showNext(), wait);
        return;
      }
      const [{ view, at }] = this.#waiting.splice(0, 1);
      this.view = view;
      this.#clocksAt = at;
      this.refresh(cause);
    }
  }
}

/** A player whose clock has run for so long. @type {(player: Player, milliseconds: number) => Player} */
function after(player, milliseconds) {
  if (!player.time_left) return player;
  const left = Math.max(player.time_left.secs + player.time_left.nanos / 1e9 - milliseconds / 1000, 0);
  return { ...player, time_left: { secs: Math.floor(left), nanos: (left % 1) * 1e9 } };
}
