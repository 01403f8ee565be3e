// Whole games, from the first visit to the review.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SIDEWAYS, SMALL, WIDE, address, choose, enter, hint, moves, newContext, newGame, open, people, press, sheet, tabTo, tap, tapAt,
  titles, until, violations, visit,
} from "./browser.js";

const CHOICE = "[data-open=true], [data-key=roll][aria-disabled=false]";

/** Taps one thing after another that can be chosen, a little to either side so that no tap is a double one. */
async function playToTheEnd(page) {
  for (let taps = 0; ; taps++) {
    await page.waitForSelector(`${CHOICE}, [data-key=rematch]`, { state: "attached" });
    const spot = await page.evaluate(([selector, nth]) => {
      const all = document.querySelectorAll(selector);
      const box = all[nth % all.length]?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, [CHOICE, (taps * taps) >> 2]);

    if (spot) await tapAt(page, spot[0] + (taps % 2 ? 7.5 : -7.5), spot[1]);
    else if (await page.locator("[data-key=rematch]").count()) return;
  }
}

test("a first game of Morris: the welcome, the result, the review and a rematch", async () => {
  const page = await visit(await newContext(), "morris");
  assert.match(await page.textContent("#dialog-body"), /three of your men on a line/);
  await tap(page, "dialog .primary");
  assert.deepEqual(await titles(page), ["White (You)", "Black (Easy)"]);

  await newGame(page, { black: "medium", "white-name": "An" });
  await playToTheEnd(page);
  await until(page, "#dialog-title", "You lose");

  await tap(page, "#review");
  await until(page, ".verdict", /An made .* mistake/);
  assert.equal(await page.locator(".plot polyline").count(), 2);
  await tap(page, "[data-key=next-mistake]");
  assert.match(await hint(page), /^Move \d+: An played .* Better was/);
  assert.ok(await page.locator("#board .mistake").count());

  await tap(page, "[data-key=close-review]");
  await tap(page, "[data-key=rematch]");
  assert.deepEqual([await moves(page), await titles(page)], [[], ["An (White)", "Black (Medium)"]]);
});

test("a first game of Ludo on a phone on its side, with forced moves and a review of the luck", async () => {
  const page = await visit(await newContext(SIDEWAYS), "ludo");
  assert.deepEqual(await page.locator("dialog .primary").allTextContents(), ["2 players", "3 players", "4 players"]);
  await tap(page, "dialog .primary");
  await tap(page, "#more");
  await page.selectOption("[name=speed]", "fast");
  await tap(page, "#close");

  await newGame(page, { short: true });
  assert.match(await page.textContent("#facts"), /Short game/);
  assert.match(await page.textContent("#players"), /home 0\/2/);
  await playToTheEnd(page);
  await until(page, "#dialog-title", "wins!");
  await tap(page, "#review");
  await until(page, ".verdict", /^Red (was lucky|was unlucky|had about even luck)/);
});

for (const [game, choices, title] of [
  ["ludo", { variant: "ca-ngua", short: true }, "Traditional cá ngựa"],
  ["ludo", { variant: "maedn", short: true }, "Mensch ärgere dich nicht"],
  ["morris", { variant: "morabaraba", "double-capture": true, black: "strength-8" }, "Morabaraba"],
]) {
  test(`${title} is played to its end, comes back after a reload, and is reviewed`, async () => {
    const page = await visit(await newContext(), game);
    await tap(page, "dialog .primary");
    await tap(page, "#more");
    await page.selectOption("[name=speed]", "fast");
    await tap(page, "#close");
    await newGame(page, choices);
    await playToTheEnd(page);
    const played = await moves(page);

    await page.reload();
    await until(page, "#title", title);
    assert.deepEqual(await moves(page), played);
    await tap(page, "#review, [data-key=review]");
    await page.waitForSelector(".verdict");
  });
}

test("two mills capture two men, one tap each", async () => {
  const position = "white=d7,g7,a4,a1 black=b2,d2,f2,d5,e4 hand=3,3 rules=double-capture";
  const page = await open("morris", `${people("White", "Black")}[Position "${position}"]`);
  await choose(page, "a7 e4");
  assert.match(await hint(page), /Two mills! Capture a second man/);
  await choose(page, "d5");
  assert.deepEqual(await moves(page), ["a7xe4xd5"]);
});

test("undo works while the computer thinks, and takes its reply back too", async () => {
  const page = await open("morris", '[Black "Hard"]\n[Position "white=b4 black=f4 hand=5,5"]');
  await choose(page, "d6");
  assert.match(await hint(page), /^The computer is thinking…/);
  await tap(page, "[data-key=undo]");
  await choose(page, "a7");
  await until(page, "#news", "Black places on");
  assert.equal((await moves(page))[0], "a7");
  await tap(page, "[data-key=undo]");
  assert.deepEqual(await moves(page), []);
});

test("a wide screen steps through the moves, shows the chances, and plays on from any point", async () => {
  const page = await open("morris", `${people("White", "Black")}b6 a7 d6 g1`, WIDE);
  await tap(page, "#more");
  await page.check("[name=chances]");
  await tap(page, "#close");
  await page.waitForFunction(() => /White [6-9]\d%/.test(document.getElementById("chances").title));

  await tap(page, "#moves li:nth-child(2)");
  await page.waitForFunction(() => /White [45]\d%/.test(document.getElementById("chances").title));
  await tap(page, "[data-key=play-on]");
  await tap(page, "#yes");
  assert.deepEqual(await moves(page), ["b6", "a7"]);
  await tap(page, "[data-key=redo]");
  assert.deepEqual(await moves(page), ["b6", "a7", "d6"]);
});

test("a small phone has undo, redo and the moves at one tap each", async () => {
  const page = await open("morris", `${people("White", "Black")}b6 a7 d6 g1`, SMALL);
  for (const [key, count] of [["undo", 3], ["redo", 4]]) {
    await tap(page, `[data-key=${key}]`);
    assert.equal((await moves(page)).length, count);
  }
  await tap(page, "[data-key=moves]");
  await tap(page, "#moves li");
  assert.deepEqual([await sheet(page), await hint(page)], [undefined, "This is an earlier position, at move 1."]);
});

test("a clock runs while a dialog is open, and running out loses", async () => {
  const page = await open("morris");
  await page.clock.install();
  await page.reload();
  await newGame(page, { black: "person", clock: "10s" });
  await choose(page, "d6");
  await tap(page, "#help");
  await page.clock.runFor(6000);
  await tap(page, "#close");
  assert.match(await hint(page), /^Black: Place/);

  await page.clock.runFor(5000);
  assert.equal(await hint(page), "White wins: Black ran out of time.");
});

test("a first visit chooses among all the boards, and the title leads back to them", async () => {
  const page = await (await newContext(SMALL)).newPage();
  await page.goto(address);
  await page.waitForSelector(".boards");
  assert.equal(await page.locator(".boards button:has(.picture):has(small)").count(), 10);
  assert.deepEqual(await violations(page), []);

  await tap(page, "text=Tiếng Việt");
  await tap(page, "[data-key=ca-ngua]");
  await until(page, "#dialog-title", "Cá ngựa truyền thống");
  await tap(page, "dialog .primary");
  assert.equal(await page.title(), "Cá ngựa truyền thống");

  await enter(page, "#games");
  await enter(page, "[data-key=maedn]");
  await enter(page, "#start");
  await until(page, "#title", "Cá ngựa kiểu Đức");
});

test("the opponents are one scale, with a few words on each step", async () => {
  const page = await open("morris");
  await enter(page, "[data-key=new]");
  await tabTo(page, "[name=black-level]");
  await press(page, "Home");
  const steps = [];
  for (let step = 0; step < 10; step++) {
    steps.push(await page.textContent(".scale:not([hidden]) small"));
    await press(page, "ArrowRight");
  }
  assert.deepEqual(steps.map(parseFloat), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  assert.equal(steps[0], "1 · Beginner Overlooks a lot. For a first game.");
  await enter(page, "#start");
  assert.deepEqual(await titles(page), ["White (You)", "Black (Hard)"]);
});
