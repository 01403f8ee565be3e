// The page's side of the worker.

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  #busy = false;

  /**
   * @param {string} job
   * @param {(answer: string) => void} done
   */
  think(job, done) {
    this.cancel();
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      this.#busy = false;
      done(data);
    };
    this.#busy = true;
    this.#worker.postMessage(job);
  }

  /** A busy worker receives no messages, so the only way to stop it is to end it. */
  cancel() {
    if (!this.#busy) return;
    this.#worker?.terminate();
    [this.#worker, this.#busy] = [null, false];
  }
}
