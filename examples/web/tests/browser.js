// Starts the real server and a real Chromium for the tests.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export async function start() {
  const server = spawn("cargo", ["--quiet", "web", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const failed = once(server, "exit").then(() => [null]);
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), failed]);
  if (!line) throw new Error("the server did not start");
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });
  const address = line.split(" ")[1];
  const errors = [];
  return {
    address,
    errors,
    /** A page with empty storage. `prepare` runs in it before the site does. */
    async open(game, options = {}, prepare = () => {}) {
      const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", viewport: { width: 1100, height: 850 }, ...options });
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error));
      await page.addInitScript(prepare);
      await page.goto(`${address}#${game}`);
      await page.waitForSelector("#board svg");
      return page;
    },
    async stop() {
      await browser.close();
      server.kill();
    },
  };
}

export async function newGame(page, choices) {
  await page.click("#new");
  for (const [name, value] of Object.entries(choices)) await page.selectOption(`[name=${name}]`, value);
  await page.click("#start");
}

export async function load(page, text) {
  await page.click("#new");
  await page.setInputFiles("#file", { name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.waitForSelector("#menu:not([open]), #problem:not(:empty)", { state: "attached" });
}

export async function choose(page, points) {
  for (const point of points.split(" ")) await page.click(`[data-point=${point}]`);
}
