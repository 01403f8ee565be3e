// A smoke test in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { address } from "./browser.js";

const found = spawnSync("command -v firefox-esr || command -v firefox", { shell: true });
const executablePath = process.env.FIREFOX ?? found.stdout.toString().trim();

test("both games are played in Firefox", { skip: !executablePath && "Firefox is not installed" }, async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  for (const [game, control, reply] of [["morris", "[data-target=d6]", "Black places"], ["ludo", "[data-key=roll]", "Red roll"]]) {
    await page.goto(`${address}?${game}#${game}`);
    await page.waitForSelector("dialog[open]");
    await page.keyboard.press("Escape");
    await page.click(control);
    await page.waitForFunction((text) => document.getElementById("talk").textContent.includes(text), {}, reply);
  }
  assert.deepEqual(errors, []);
});
