// Runs the computer's jobs, off the page's thread.

import init, { think } from "../pkg/bindings.js";

const ready = init();

addEventListener("message", async ({ data }) => {
  await ready;
  postMessage(think(data));
});
