// Runs the computer's jobs, off the page's thread. Any failure is posted, so that nobody waits.

/** @import { Thinker } from "../pkg/thinker.js" */

/** @returns {Promise<Thinker>} */
async function load() {
  const module = await import("../pkg/thinker.js");
  await module.default();
  return new module.Thinker();
}

const loaded = load();
loaded.then(
  () => postMessage({ isReady: true }),
  (error) => postMessage({ error: String(error) }),
);

addEventListener("message", async ({ data: job }) => {
  try {
    postMessage({ answer: (await loaded).run(job) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
