// The page's side of the worker.

/** A move takes a second at most. A job that nobody wants gets this long, and is then ended. */
const PATIENCE_MS = 1200;

/** @typedef {{job: string, done: (answer: string) => void}} Task */

export class Computer {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  /** It is called whenever the state has changed. */
  onChange = () => {};

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Task | null} */
  #running = null;
  /** @type {Task | null} */
  #next = null;
  #timer = 0;

  /** Starts a worker, in place of any other. Ending one is the only way to stop its job. */
  start() {
    this.#worker?.terminate();
    this.#running = null;
    this.state = "loading";
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch {
      this.state = "failed";
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.#setState("failed");
  }

  /**
   * Runs a job. Any earlier one is no longer wanted.
   * @param {string} job
   * @param {Task["done"]} done
   */
  think(job, done) {
    this.#next = { job, done };
    if (this.#running) this.#timer ||= setTimeout(() => this.#giveUpWaiting(), PATIENCE_MS);
    this.#runNext();
  }

  #giveUpWaiting() {
    this.#timer = 0;
    this.start();
  }

  /** @param {{isReady?: boolean, answer?: string, error?: string}} message */
  #receive({ isReady, answer }) {
    if (isReady) {
      this.#setState("ready");
    } else if (answer) {
      const finished = this.#running;
      this.#running = null;
      finished?.done(answer);
    } else {
      this.#setState("failed");
    }
    this.#runNext();
  }

  #runNext() {
    if (this.state !== "ready" || this.#running || !this.#next) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#running = this.#next;
    this.#next = null;
    this.#worker?.postMessage(this.#running.job);
  }

  /** @param {Computer["state"]} state */
  #setState(state) {
    this.state = state;
    this.onChange();
  }
}
