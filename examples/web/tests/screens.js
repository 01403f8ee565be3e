// What is on each screen, whether it fits, and whether everyone can use it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIDEWAYS, UPRIGHT, WIDE, newGame, offScreen, open, people, sheet, tap, until, violations } from "./browser.js";
import { tour } from "./tour.js";

const DEVICES = [
  ["upright, in Vietnamese", { ...UPRIGHT, locale: "vi" }, 290],
  ["on its side, and dark", { ...SIDEWAYS, colorScheme: "dark" }, 280],
  ["wide", WIDE, 600],
];
for (const [name, device, leastBoard] of DEVICES) {
  for (const game of ["morris", "ludo"]) {
    test(`every screen of ${game} fits and passes the accessibility check: ${name}`, async () => {
      await tour(game, device, async (page, screen) => {
        assert.deepEqual(await violations(page), [], screen);
        const parts = (await sheet(page)) ? "dialog, #close, #start" : "#board, #hint, header *, #actions button";
        assert.deepEqual(await page.evaluate(offScreen, parts), [], screen);

        const { width } = await page.locator("#board .board").boundingBox();
        assert.ok(width >= leastBoard || screen === "mistake", `${screen}: the board is ${width} px wide`);
      });
    });
  }
}

test("the way out of the guide stays in view at its end", async () => {
  const page = await open("ludo");
  await tap(page, "#help");
  await page.locator(".pages section").last().scrollIntoViewIfNeeded();
  assert.deepEqual(await page.evaluate(offScreen, "#close"), []);
  assert.match(await page.locator(".pages section").last().textContent(), /Space rolls/);
});

test("Back closes a dialog with its game", async () => {
  const page = await open("ludo");
  await tap(page, "#morris-tab");
  await page.waitForSelector("dialog[open][data-sheet=welcome]");
  await page.goBack();
  await until(page, "#title", "Ludo");
  assert.equal(await sheet(page), undefined);
});

test("a relative has its own name and rules", async () => {
  const page = await open("morris");
  await newGame(page, { variant: "three-mens", repetition: true });
  assert.equal(await page.textContent("#morris-tab"), "Three Men's Morris");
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
