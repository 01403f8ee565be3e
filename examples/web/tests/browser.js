// Starts the real server and a real Chromium, and has the steps that the tests share.

import axe from "axe-core";
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { newFolder, serveSite } from "./server.js";

export const UPRIGHT = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SMALL = { ...UPRIGHT, viewport: { width: 320, height: 568 } };
export const SIDEWAYS = { viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true };
export const WIDE = { viewport: { width: 1200, height: 760 }, hasTouch: true };

const server = await serveSite(newFolder());
export const { address } = server;
/** Errors that any page has thrown. */
export const errors = [];

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });

export async function stop() {
  await browser.close();
  await server.kill();
}

export async function closePages() {
  for (const context of browser.contexts()) await context.close();
}

/** A browser with empty storage: by default an upright phone. Its dice are always the same. */
export async function newContext(options = {}) {
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", serviceWorkers: "block", ...UPRIGHT, ...options });
  context.setDefaultTimeout(20_000);
  context.on("weberror", (error) => errors.push(error.error()));
  await context.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof BigUint64Array ? array.fill(1n) : draw(array));
  });
  return context;
}

export async function visit(context, hash) {
  const page = await context.newPage();
  await page.goto(`${address}#${hash}`);
  await page.waitForSelector("#board .piece", { state: "attached" });
  return page;
}

/** A game past its welcome, and going on from a record if there is one. */
export async function open(game, record, options) {
  const page = await visit(await newContext(options), game);
  await page.keyboard.press("Escape");
  if (record) await load(page, record);
  return page;
}

export async function offerFile(page, text) {
  await page.setInputFiles("#file", { name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Loads a record into a page whose game has not begun. */
export async function load(page, text) {
  const save = () => localStorage.getItem(`${location.hash.slice(1)}.json`);
  const before = await page.evaluate(save);
  await offerFile(page, text);
  await page.waitForFunction(`(${save})() !== ${JSON.stringify(before)}`);
}

/** The tags that seat a person on each of some colours. */
export function people(...colours) {
  return colours.map((colour) => `[${colour} "Person"]\n`).join("");
}

/** A record of Ludo between Red, who is a person, and Yellow. */
export function ludo(position, plies = "", yellow = "Person") {
  return `[Red "Person"]\n[Yellow "${yellow}"]\n[Position "${position}"]\n${plies}`;
}

export async function centreOf(page, selector) {
  const locator = page.locator(selector).first();
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The last tap on each page. */
const lastTaps = new WeakMap();

/** A single tap: one that could be taken for the second of a double tap waits first. */
export async function tapAt(page, x, y) {
  const last = lastTaps.get(page);
  if (last && Math.hypot(last.x - x, last.y - y) < 14) await page.waitForTimeout(last.time + 420 - Date.now());
  await page.touchscreen.tap(x, y);
  lastTaps.set(page, { x, y, time: Date.now() });
}

export async function tap(page, selector) {
  await tapAt(page, ...(await centreOf(page, selector)));
}

/** Two taps a tenth of a second apart, however slow the machine is. */
export async function doubleTap(page, selector) {
  await page.waitForTimeout(420);
  const [x, y] = await centreOf(page, selector);
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.1]) {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.waitForTimeout(520);
}

export async function drag(page, from, to) {
  const [[fromX, fromY], [toX, toY]] = [await centreOf(page, from), await centreOf(page, to)];
  const device = await page.context().newCDPSession(page);
  const touch = (type, share) => {
    const touchPoints = type === "touchEnd" ? [] : [{ x: fromX + share * (toX - fromX), y: fromY + share * (toY - fromY) }];
    return device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", 0);
  for (const share of [0.4, 0.8, 1]) await touch("touchMove", share);
  await touch("touchEnd", 1);
}

export async function choose(page, points) {
  for (const point of points.split(" ")) await tap(page, `[data-target="${point}"]`);
}

/** Taps one of the buttons behind "More". */
export async function more(page, key) {
  await tap(page, "#more");
  await tap(page, `dialog [data-key=${key}]`);
}

/** The places of some levels on the menu's scale. */
const LEVELS = { "strength-1": 0, easy: 1, medium: 5, "strength-8": 7, hard: 9 };

export async function chooseLevel(page, seat, level) {
  await page.selectOption(`[name="${seat}"]`, "computer");
  await page.fill(`[name="${seat}-level"]`, String(LEVELS[level]));
}

/** Starts a game from the menu. A choice of `true` ticks a box. */
export async function newGame(page, choices) {
  await tap(page, "[data-key=new]");
  await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
  for (const [name, value] of Object.entries(choices)) {
    const control = `[name="${name}"]`;
    if (typeof value === "boolean") await page.setChecked(control, value);
    else if (name.endsWith("-name")) await page.fill(control, value);
    else if (value in LEVELS) await chooseLevel(page, name, value);
    else await page.selectOption(control, value);
  }
  await tap(page, "#start");
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Presses Tab until the focus is on what a selector matches. */
export async function tabTo(page, selector) {
  for (let presses = 0; !(await page.evaluate((it) => document.activeElement.matches(it), selector)); presses++) {
    if (presses > 40) throw new Error(`Tab does not reach ${selector}`);
    await press(page, "Tab");
  }
}

/** Presses a button by the keyboard alone. */
export async function enter(page, selector) {
  await tabTo(page, selector);
  await press(page, "Enter");
}

export const hint = (page) => page.textContent("#hint");
export const moves = (page) => page.locator("#moves .move").allTextContents();
export const titles = (page) => page.locator("#players strong").allTextContents();
export const sheet = (page) => page.evaluate(() => document.querySelector("dialog[open]")?.dataset.sheet);

/** Waits until an element has some text. */
export async function until(page, selector, text) {
  await page.locator(selector, { hasText: text }).first().waitFor({ state: "attached" });
}

/** The names of those elements that are not wholly on the screen. */
export function offScreen(selector) {
  const isOff = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  };
  return [...document.querySelectorAll(selector)].filter(isOff).map((element) => element.outerHTML.slice(0, 60));
}

export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}
