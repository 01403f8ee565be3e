// What is on each screen, whether it fits, and whether everyone can use it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SIDEWAYS, SMALL, WIDE, address, newContext, newGame, offScreen, open, people, sheet, tap, until, violations,
} from "./browser.js";
import { tour } from "./tour.js";

for (const [game, name, device] of [
  ["morris", "upright, in Vietnamese", { ...SMALL, locale: "vi" }],
  ["ludo", "upright, in German", { ...SMALL, locale: "de" }],
  ["ludo", "on its side, and dark", { ...SIDEWAYS, colorScheme: "dark" }],
  ["morris", "wide", WIDE],
]) {
  test(`every screen of ${game} fits and passes the accessibility check: ${name}`, async () => {
    await tour(game, device, async (page, screen) => {
      assert.deepEqual(await violations(page), [], screen);
      const parts = (await sheet(page)) ? "dialog, #close, #start" : "#board, header *, #controls button";
      assert.deepEqual(await page.evaluate(offScreen, parts), [], screen);

      const { width } = await page.locator("#board .board").boundingBox();
      assert.ok(width >= 290, `${screen}: the board is ${width} px wide`);
    });
  });
}

const SIZES = [[320, 568], [360, 640], [375, 667], [390, 844], [412, 915], [768, 1024], [568, 320], [640, 360], [844, 390], [1024, 768]];

for (const game of ["morris", "ludo"]) {
  test(`the board of ${game} takes the screen's shorter side at every size, and the page its whole height`, async () => {
    const page = await open(game);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const board = await page.locator("#board .board").boundingBox();
      const share = width < height ? board.width / width : board.height / height;
      assert.ok(share >= (Math.min(width, height) < 700 ? 0.95 : 0.8), `${width} × ${height}: ${share}`);
      assert.deepEqual(await page.evaluate(offScreen, "#hint, #players li, #controls button"), []);
      if (height >= 2 * width) assert.ok((await page.locator("#history").boundingBox()).height > 100);
    }
  });
}

test("at 360 × 640 clocks cut off no name, and house rules hide no news", async () => {
  const tags = '[Red "Person"]\n[Green "Medium"]\n[Yellow "Medium"]\n[Blue "Medium"]\n[TimeControl "300+3"]';
  const page = await open("ludo", `${tags}\n[Position "rules=teams,capture-bonus red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4 blue=1,2,3,4"]\n5:4 5:4 5:4 5:4`);
  assert.equal(await page.locator(".clock").count(), 4);
  const isCut = (element) => element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
  for (const selector of ["#players li", "#players .who", "#news", "#talk"]) {
    for (const element of await page.locator(selector).all()) assert.ok(!(await element.evaluate(isCut)), selector);
  }
  assert.match(await page.textContent("#news"), /Green rolls.*Yellow rolls.*Blue rolls/);
});

test("a browser that cannot run the games is told which can", async () => {
  const context = await newContext();
  await context.addInitScript(() => (WebAssembly.validate = () => false));
  const page = await context.newPage();
  await page.goto(`${address}#ludo`);
  assert.match(await page.innerText("#splash"), /too old[^]*Safari 16\.4/);
  assert.ok(await page.isHidden("#loading"));
});

test("the way out of the guide stays in view at its end", async () => {
  const page = await open("ludo");
  await tap(page, "#help");
  await page.locator(".pages section").last().scrollIntoViewIfNeeded();
  assert.deepEqual(await page.evaluate(offScreen, "#close"), []);
  assert.match(await page.locator(".pages section").last().textContent(), /Space rolls/);
});

test("Back closes a dialog with its game", async () => {
  const page = await open("ludo");
  await tap(page, "#games");
  await tap(page, "[data-key=nine-mens]");
  await page.waitForSelector("dialog[open][data-sheet=welcome]");
  await page.goBack();
  await until(page, "#title", "Ludo");
  assert.equal(await sheet(page), undefined);
});

test("a relative has its own name and rules", async () => {
  const page = await open("morris");
  await newGame(page, { variant: "three-mens", repetition: true });
  assert.equal(await page.textContent("#title"), "Three Men's Morris");
  assert.match(await page.textContent("#facts"), /^Threefold repetition/);
  await tap(page, "#help");
  assert.doesNotMatch(await page.textContent(".pages"), /capture|fly/);
});

test("partners and places are on show", async () => {
  const tags = people("Red", "Green", "Yellow", "Blue");
  const others = "green=1,2,3,4 yellow=1,2,3,4 blue=1,2,3,4";
  const teams = await open("ludo", `${tags}[Position "rules=teams red=1,2,3,4 ${others}"]`);
  assert.match(await teams.textContent("#players"), /with Yellow/);
  const places = await open("ludo", `${tags}[Position "rules=places red=55,56,56,56 ${others}"]\n1:1`);
  assert.match(await places.textContent("#players"), /1st place/);
});

test("the theme can be chosen, and is remembered", async () => {
  const page = await open("morris");
  const ground = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await ground();
  await tap(page, "#more");
  await page.selectOption("[name=theme]", "dark");
  await page.reload();
  await page.waitForSelector("#board .piece");
  assert.notEqual(await ground(), light);
});
