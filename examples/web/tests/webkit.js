// The main flows in WebKit. Playwright drives only its own build of that, so this speaks WebDriver to
// the one of WebKitGTK, on a screen of its own.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { address } from "./browser.js";

const isInstalled = spawnSync("command -v WebKitWebDriver && command -v xvfb-run", { shell: true }).status === 0;

/** Tries until something is true, and returns that. */
async function eventually(what, attempt) {
  for (const start = Date.now(); Date.now() - start < 40_000; await sleep(100)) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
  }
  throw new Error(`WebKit: no ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns a function that sends a command to a new session. */
async function startWebKit(t) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  t.after(() => process.kill(-driver.pid));

  async function send(path, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  const { sessionId } = await eventually("session", () => send("", { capabilities: {} }));
  return (command, body) => send(`/${sessionId}/${command}`, body);
}

test("the main flows work in WebKit", { skip: !isInstalled && "WebKitWebDriver or xvfb-run is not installed" }, async (t) => {
  const send = await startWebKit(t);
  const run = (script, ...args) => send("execute/sync", { script, args });
  const until = (selector, text) => eventually(text, () => run("return document.querySelector(arguments[0]).textContent.includes(arguments[1])", selector, text));

  async function click(...selectors) {
    for (const selector of selectors) {
      const centre = "const e = document.querySelector(arguments[0]); e.scrollIntoView(); const b = e.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2]";
      const [x, y] = (await eventually(selector, () => run(centre, selector))).map(Math.round);
      const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  }

  await send("url", { url: address });
  await click("[data-key=nine-mens]", "dialog .primary", "[data-target=d6]");
  await until("#news", "Black places");
  await click("#more", "dialog [data-key=review]");
  await until("#verdicts", "White made");
  await send("refresh");
  await until("#verdicts", "White made");

  await click("#games", "[data-key=morris-puzzles]", "[data-key=puzzle-set]", "[data-target=e3]", "[data-target=d3]", "[data-target=d7]");
  await until("#hint", "Solved!");

  await click("#games", "[data-key=ludo]", "dialog .primary", "[data-key=roll]");
  await until("#talk", "Red roll");
  assert.equal(await run("return getComputedStyle(document.querySelector('#board .board')).fill"), "rgb(255, 253, 246)");
});
