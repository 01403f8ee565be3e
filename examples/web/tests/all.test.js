// Every test, on one server and one browser.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { closePages, errors, stop } from "./browser.js";

after(stop);
afterEach(async () => {
  await closePages();
  assert.deepEqual(errors.splice(0), []);
});

const SUITES = ["tapping", "playing", "keys", "learning", "events", "screens", "saving", "loading", "friends", "package", "firefox", "webkit"];
await Promise.all(SUITES.map((suite) => import(`./${suite}.js`)));
