// The main thread's side of the worker.

import { builtIn } from "./platform.js";

/** @import { Session } from "../wasm/morris.js" */

/** A move takes a second at most. A job that nobody wants gets this long, and is then ended. */
const PATIENCE_MS = 1200;

/** @typedef {{job: string, signal?: AbortSignal, resolve: (answer: string) => void, reject: (error: unknown) => void}} Task */

/** Thinks in a worker, for any number of sessions of both games, one job after another. */
export class Computer {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  /** It is called when the worker has become ready, or has failed. */
  onChange = () => {};

  /** @type {any} */
  #worker;
  /** @type {Task | undefined} */
  #running;
  /** @type {Task[]} */
  #waiting = [];

  /**
   * Does all that is due in a session, until a person is to act or the game is over.
   * @param {Session} session
   * @param {object} [options]
   * @param {() => void} [options.onStep] is called whenever there is a new view
   * @param {number} [options.pause] the milliseconds before each roll or forced move
   */
  async play(session, { onStep = () => {}, pause = 0 } = {}) {
    for (;;) {
      const job = session.nextJob();
      if (job) {
        session.accept(await this.run(job).catch((error) => forget(session, error)));
      } else if (session.isStepDue) {
        await new Promise((resolve) => setTimeout(resolve, pause));
        if (session.isStepDue) session.act({ type: "proceed" });
      } else {
        return;
      }
      onStep();
    }
  }

  /**
   * Gives the answer to one of a session's jobs. It is rejected if the worker fails.
   * @param {string} job
   * @param {AbortSignal} [signal] says that the answer is no longer wanted
   * @returns {Promise<string>}
   */
  run(job, signal) {
    if (this.state === "idle" || this.state === "failed") this.start();
    return new Promise((resolve, reject) => {
      const task = { job, signal, resolve, reject };
      signal?.addEventListener("abort", () => this.#abandon(task));
      if (signal?.aborted) this.#abandon(task);
      else this.#waiting.push(task);
      this.#runNext();
    });
  }

  /** Starts a new worker, which fetches 5 MB. The first job does that too. */
  start() {
    this.#worker?.terminate();
    if (this.#running && !this.#running.signal?.aborted) this.#waiting.unshift(this.#running);
    this.#running = undefined;
    this.state = "loading";

    const Worker = builtIn("worker_threads")?.Worker ?? globalThis.Worker;
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    if (worker.on) {
      worker.on("message", (/** @type {any} */ message) => this.#receive(worker, message));
      worker.on("error", (/** @type {Error} */ error) => this.#receive(worker, { error: String(error) }));
    } else {
      worker.onmessage = (/** @type {MessageEvent} */ { data }) => this.#receive(worker, data);
      worker.onerror = () => this.#receive(worker, { error: "its script could not be loaded" });
    }
  }

  /** Ends the worker, which frees its memory, and rejects the jobs that it has. */
  stop() {
    this.#end("idle", "it was stopped");
  }

  /** @type {(state: "idle" | "failed", cause: string) => void} */
  #end(state, cause) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.state = state;
    for (const task of [this.#running, ...this.#waiting.splice(0)]) task?.reject(new Error(`the computer has no answer: ${cause}`));
    this.#running = undefined;
  }

  /** A busy worker gets no messages, so ending it is the only way to stop its job. @param {Task} task */
  #abandon(task) {
    task.reject(new Error("the job is no longer wanted"));
    this.#waiting = this.#waiting.filter((other) => other !== task);
    if (this.#running === task) setTimeout(() => this.#running === task && this.start(), PATIENCE_MS);
  }

  /** @type {(worker: unknown, message: {isReady?: boolean, answer?: string, error?: string}) => void} */
  #receive(worker, { isReady, answer, error = "" }) {
    if (worker !== this.#worker) return;
    if (answer) {
      this.#running?.resolve(answer);
      this.#running = undefined;
    } else if (isReady) {
      this.state = "ready";
    } else {
      this.#end("failed", error);
    }
    this.#runNext();
    if (!answer) this.onChange();
  }

  #runNext() {
    if (this.state !== "ready" || this.#running) return;
    this.#running = this.#waiting.shift();
    if (this.#running) this.#worker.postMessage(this.#running.job);
    // An idle worker must not keep Node.js from ending.
    this.#worker[this.#running ? "ref" : "unref"]?.();
  }
}

/** Lets a session hand a job out again that has failed. @type {(session: Session, error: unknown) => never} */
function forget(session, error) {
  session.act({ type: "cancel-job" });
  throw error;
}
