// A game on this device: it passes actions to the session, has each view drawn, and lets the computer play.

import { isDialogOpen } from "./dialog.js";
import { askToKeepStorage, isStorageBlocked, pace, showsChances } from "./preferences.js";
import { language } from "./words.js";

/** @import { Action, Button, Computer, Draw, Session, Table, View } from "./types.js" */

/** @implements {Table} */
export class LocalTable {
  /** @type {View} */
  view;
  /** Set while another tab is playing this game, so that only one of them moves for the computer. */
  isWatching = false;

  #session;
  #computer;
  #draw;
  #isShown = false;
  /** When the last animation ends. */
  #stillAt = 0;
  #timer = 0;
  /** For the job that is out. @type {AbortController | undefined} */
  #thinking;
  /** The version that an open dialog is about, once another tab has moved on from it. @type {number | undefined} */
  #askedAt;

  /**
   * @param {string} game
   * @param {Session} session
   * @param {Computer} computer
   * @param {Draw} draw
   */
  constructor(game, session, computer, draw) {
    this.game = game;
    this.#session = session;
    this.#computer = computer;
    this.#draw = draw;
    this.view = this.#look();
    this.isFirstVisit = !this.#session.isResumed && (!this.view.notice || isStorageBlocked());
  }

  show() {
    this.#isShown = true;
    this.#send({ type: "reload" });
    this.refresh();
    // Another tab may have played since this one looked for a save.
    if (this.view.steps.length > 0) this.isFirstVisit = false;
  }

  hide() {
    this.#isShown = false;
    this.#send({ type: "cancel-job" });
    this.#thinking?.abort();
    clearTimeout(this.#timer);
  }

  /**
   * Does what the player has asked for.
   * @param {Action} action
   * @returns {string | undefined} the reason, if it is refused
   */
  act(action) {
    this.isWatching = false;
    const refusal = this.#sendUnlessLate(action);
    this.#stillAt = performance.now();
    this.refresh(action);
    if (this.view.steps.length > 0) askToKeepStorage();
    return refusal;
  }

  /**
   * Does what the page has to tell the session, such as that time has passed.
   * @param {Action} action
   */
  tell(action) {
    this.#send(action);
    this.refresh();
  }

  /**
   * Nobody's clock runs while the page is out of sight. The computer's also stands while it is loading,
   * and any while a dialog holds up a step that needs no choice.
   * @param {number} elapsed
   */
  tick(elapsed) {
    const { is_clock_running, is_step_due, players } = this.view;
    const isPersons = players.some((player) => player.is_on_turn && player.is_person);
    const canMove = isPersons || this.#computer.state === "ready";
    const isHeldUp = is_step_due && isDialogOpen();
    if (is_clock_running && canMove && !isHeldUp && this.#isInSight()) {
      this.tell({ type: "elapse", value: { secs: 0, nanos: Math.round(elapsed * 1e6) } });
    }
  }

  /** Goes on from what another tab has saved, if one has. */
  reload() {
    const { version } = this.view;
    this.tell({ type: "reload" });
    if (isDialogOpen() && this.view.version !== version) this.#askedAt ??= version;
  }

  /** @param {string} file @returns {string | undefined} the reason, if it is refused */
  importGame(file) {
    this.isWatching = false;
    const refusal = this.#sendUnlessLate({ type: "deselect" }) ?? this.#session.importGame(file);
    this.refresh();
    return refusal;
  }

  exportGame() {
    return this.#session.exportGame();
  }

  menu() {
    return this.#session.menu();
  }

  guide() {
    return this.#session.guide();
  }

  /** @type {(key: string) => Button | undefined} */
  button(key) {
    return this.view.buttons.find((button) => button.key === key);
  }

  /** Whether the player can see the board, so that the computer's rolls go on. */
  isRunning() {
    return this.#isInSight() && !isDialogOpen();
  }

  #isInSight() {
    return this.#isShown && !this.isWatching && !document.hidden;
  }

  /** @param {Action} [cause] */
  refresh(cause) {
    if (!this.#isShown) return;
    // A dialog closes just before its choice is sent.
    if (!isDialogOpen()) queueMicrotask(() => (this.#askedAt = undefined));
    this.#send({ type: "evaluate", value: showsChances(this.view.mode) });
    this.#handOutJob();
    const { mode } = this.view;
    this.view = this.#look();
    if (this.view.mode !== mode) queueMicrotask(() => this.refresh());

    const duration = this.#draw(this, cause);
    if (this.view.motions.length > 0) this.#stillAt = performance.now() + duration;

    clearTimeout(this.#timer);
    if (this.view.is_step_due && this.isRunning()) {
      const wait = this.#stillAt + pace().pause - performance.now();
      this.#timer = setTimeout(() => this.#proceed(), wait);
    }
  }

  #proceed() {
    if (this.isRunning()) this.tell({ type: "proceed" });
  }

  #handOutJob() {
    if (this.isWatching || this.#computer.state === "failed") return;
    const job = this.#session.nextJob();
    if (!job) return;

    this.#thinking?.abort();
    this.#thinking = new AbortController();
    // The answer waits for the move before it to finish moving. A failure shows in the computer's state.
    this.#computer.run(job, this.#thinking.signal).then(
      (answer) => setTimeout(() => this.#accept(answer), this.#stillAt - performance.now()),
      () => {},
    );
  }

  /** @param {string} answer */
  #accept(answer) {
    if (this.#session.accept(answer)) this.refresh();
  }

  /** What was chosen before another tab moved is refused once. @param {Action} action */
  #sendUnlessLate(action) {
    const version = this.#askedAt;
    this.#askedAt = undefined;
    return this.#send(version === undefined ? action : { type: "at", value: { version, action } });
  }

  /** @param {Action} action */
  #send(action) {
    return this.#session.act(action);
  }

  #look() {
    this.#session.language = language();
    return this.#session.view();
  }
}
