// It builds the site anew, so no other test may run beside it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newFolder, startServer } from "./server.js";

test("cargo web builds the site, and serves it with rooms", async (t) => {
  const { address, kill } = await startServer("cargo", "--quiet", "web", "0", "--data", newFolder());
  t.after(kill);
  assert.match(await (await fetch(address)).text(), /id="board"/);
  assert.deepEqual(await (await fetch(`${address}api/games`)).json(), { games: ["ludo", "morris"] });
});
