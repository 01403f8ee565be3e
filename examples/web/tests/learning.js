// Reviews, puzzles, and positions that are set up: each by touch, and by keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  SMALL, WIDE, centreOf, choose, enter, hint, more, moves, newContext, open, people, press, sheet, tabTo, tap, titles, until, visit,
} from "./browser.js";

/** Black's g1 is the only mistake. */
const RECORD = `${people("White", "Black")}b6 a7 d6 g1`;
const PUZZLES = readFileSync("../../crates/morris-ai/data/puzzles.txt", "utf8").split("\n");

/** The points of each move of a puzzle's solution. */
function solutionOf(number) {
  return PUZZLES[number - 1].split(": ")[1].split(" ").map((move) => move.replaceAll(/[-x]/g, " "));
}

/** Goes to each point with the arrow keys, and chooses it. */
async function chooseByKeys(page, points) {
  const focused = () => page.evaluate(() => document.activeElement.dataset.target);
  await page.focus("#board");
  await press(page, "ArrowDown");
  for (const point of points.split(" ")) {
    for (let presses = 0, here; (here = await focused()) !== point; presses++) {
      assert.ok(presses < 20, `the arrows do not reach ${point}`);
      const across = here[0] < point[0] ? "Right" : "Left";
      const along = here[1] < point[1] ? "Up" : "Down";
      await press(page, `Arrow${here[1] === point[1] || (here[0] !== point[0] && presses % 3 === 2) ? across : along}`);
    }
    await press(page, "Enter");
  }
}

test("a review stands beside the board, survives a reload, and lets the player try again", async () => {
  const page = await open("morris", RECORD, SMALL);
  await more(page, "review");
  await page.waitForSelector(".plot");
  assert.equal(await sheet(page), undefined);
  await choose(page, "d7");
  await press(page, "ArrowDown Enter");
  assert.deepEqual([await hint(page), (await moves(page)).length], ["Review", 4]);

  await tap(page, "[data-key=next-mistake]");
  await page.reload();
  await until(page, "#hint", /Black played g1.*White can then close a mill on f6. Better was f6/);
  assert.equal(await page.locator("#board :is(.mistake, .suggestion)").count(), 2);

  await tap(page, "[data-key=retry]");
  await choose(page, "e3");
  await until(page, "#hint", "That is no better");
  await tap(page, "[data-key=undo]");
  await choose(page, "f6");
  await until(page, "#hint", "Well done");
  await tap(page, "[data-key=return]");
  assert.deepEqual(await moves(page), ["b6", "a7", "d6", "g1 ?"]);
});

test("a marked move opens its own explanation, and keys lead through a review", async () => {
  const page = await open("morris", RECORD, WIDE);
  await enter(page, "#more");
  await enter(page, "dialog [data-key=review]");
  await page.click("#moves .mistake");
  assert.match(await hint(page), /^Move 2: Black played g1/);
  assert.equal(await page.textContent("#moves [aria-current] .move"), "g1 ?");

  await press(page, "Home >");
  await enter(page, "[data-key=retry]");
  await chooseByKeys(page, "f6");
  await until(page, "#hint", "Well done");
});

test("in a team's review both partners' lines can be seen", async () => {
  const position = "rules=teams red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4 blue=1,2,3,4";
  const page = await open("ludo", `${people("Red", "Green", "Yellow", "Blue")}[Position "${position}"]\n5:4 5:4`);
  await more(page, "review");
  await page.waitForSelector(".plot");
  const dashed = await page.locator(".course").evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray !== "none"));
  assert.deepEqual(dashed, [false, false, true, true]);
});

test("a puzzle is solved by touch against the computer's defence, and the progress is kept", async () => {
  const page = await visit(await newContext(SMALL), "morris?puzzles");
  await tap(page, "[data-key=puzzle-set] >> nth=1");
  assert.equal(await hint(page), "White wins in 2 moves. Find them.");

  const [first, , last] = solutionOf(51);
  await choose(page, first);
  await until(page, "#hint", "White wins in one move.");
  await choose(page, last);
  assert.equal(await hint(page), "Solved!");

  await page.reload();
  await tap(page, "[data-key=puzzles]");
  await until(page, "[data-key=puzzle-set] >> nth=1", "1/50");
  await tap(page, "#close");
  await tap(page, "[data-key=puzzle]");
  assert.equal(await page.title(), "Puzzle 52");
});

test("a puzzle is played by keyboard, refuses a wrong move, and leaves the game as it was", async () => {
  const page = await open("morris", RECORD, WIDE);
  await enter(page, "#more");
  await enter(page, "dialog [data-key=puzzles]");
  await enter(page, "[data-key=puzzle-set]");
  await chooseByKeys(page, "e3 e4");
  assert.match(await hint(page), /^e3-e4 is not the winning move/);
  await chooseByKeys(page, solutionOf(1)[0]);
  assert.equal(await hint(page), "Solved!");
  await enter(page, "[data-key=return]");
  assert.equal((await moves(page)).length, 4);
});

test("a position of Morris is set up by touch, analysed, and played", async () => {
  const page = await open("morris", "", SMALL);
  await more(page, "set-up");
  await choose(page, "a7 d7 g4");
  for (const point of ["b2", "d2", "c5"]) {
    await tap(page, `[data-target=${point}]`);
    await page.touchscreen.tap(...(await centreOf(page, `[data-target=${point}]`)));
  }
  await tap(page, "[data-key=edit-empty-hands]");
  await tap(page, "[data-key=analyse]");
  await until(page, "#hint", "Suggestion: g4-g7x");
  assert.ok(await page.isVisible("#chances"));

  await more(page, "set-up");
  await tap(page, "[data-key=edit-turn]");
  await tap(page, "[data-key=play-on]");
  assert.deepEqual(await titles(page), ["White (You)", "Black (Easy)"]);
  await until(page, "#news", "Black");
});

test("a position of Ludo is set up by keyboard, and analysed for a roll", async () => {
  const page = await open("ludo", "", WIDE);
  await enter(page, "#more");
  await enter(page, "dialog [data-key=set-up]");
  await tabTo(page, "[data-target]");
  await page.focus("[data-target=red-1]");
  await press(page, "Enter ArrowDown ArrowDown Enter");
  assert.equal(await hint(page), "Choose a token, and then where it goes.");

  await enter(page, "[data-key=analyse]");
  await press(page, "3");
  await until(page, "#hint", "Suggestion: token 1.");
});
