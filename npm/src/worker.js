// Runs jobs, off the main thread. Any failure is posted, so that nobody waits.

import init, { Thinker } from "../wasm/thinker.js";
import { builtIn, load } from "./platform.js";

const port = builtIn("worker_threads")?.parentPort ?? globalThis;

const loaded = load(init, "thinker").then(() => new Thinker());
loaded.then(
  () => port.postMessage({ isReady: true }),
  (error) => port.postMessage({ error: String(error) }),
);

port.addEventListener("message", async (/** @type {MessageEvent} */ { data: job }) => {
  try {
    port.postMessage({ answer: (await loaded).run(job) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
});
