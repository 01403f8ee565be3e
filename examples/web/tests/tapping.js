// Taps and drags on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SIDEWAYS, UPRIGHT, centreOf, choose, doubleTap, drag, hint, ludo, more, moves, open, people, sheet, tap, tapAt, until,
} from "./browser.js";

for (const [name, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`a pile shows each of its tokens, and a tap on one moves it, on a phone that is ${name}`, async () => {
    const page = await open("ludo", ludo("red=0,0,1,56 yellow=4,9,56,56", "3"), phone);
    const { width, height } = await page.locator("[data-piece=red-2] .piece").boundingBox();
    assert.ok(width * height >= 17 * 17, `${width} × ${height} px`);
    const [[first], [second]] = [await centreOf(page, "[data-piece=red-1]"), await centreOf(page, "[data-piece=red-2]")];
    assert.ok(second - first > 0.6 * width, "both horses can be seen");

    await tap(page, "[data-piece=red-2] .piece");
    assert.deepEqual(await moves(page), ["Red rolls 3: token 2 moves 3 squares."]);
  });
}

test("a tap on an arrow's tip plays its move, onto an own token or onto an enemy", async () => {
  const page = await open("ludo", ludo("red=27,30,56,56 yellow=7,56,56,56", "3"));
  for (const [arrow, sentence] of [[0, /token 1 moves 3 squares\.$/], [1, /token 2 .* captures Yellow/]]) {
    const tip = await page.locator("polygon.arrow").nth(arrow).evaluate((head) => {
      const { x, y } = head.points[0].matrixTransform(head.getScreenCTM());
      return [x, y];
    });
    await tapAt(page, ...tip);
    assert.match((await moves(page))[0], sentence);
    await tap(page, "[data-key=undo]");
  }
});

test("a double tap on New game, on Start or on Resign does one thing", async () => {
  const page = await open("morris", `${people("White", "Black")}d6`, { locale: "vi" });
  await doubleTap(page, "[data-key=new]");
  assert.equal(await sheet(page), "menu");

  await doubleTap(page, "#start");
  assert.equal(await page.textContent("#dialog-body p"), "Bỏ ván đang chơi dở?");
  await doubleTap(page, "#yes");
  assert.deepEqual([await sheet(page), await moves(page)], [undefined, []]);

  await tap(page, "#more");
  await doubleTap(page, "dialog [data-key=resign]");
  assert.equal(await page.textContent("#dialog-body p"), "Trắng muốn xin thua?");
  await tap(page, "#no");
  assert.match(await hint(page), /^Trắng: Hãy đặt quân/);
});

test("a double tap on Roll does not roll for the next person", async () => {
  const page = await open("ludo", ludo("red=yard,56,56,56 yellow=yard,56,56,56"));
  await doubleTap(page, "[data-key=roll]");
  assert.equal((await moves(page)).length, 1);
  assert.equal(await hint(page), "Yellow: roll the die.");
});

test("a passed roll, a capture and the chance to undo all stay until the player rolls", async () => {
  const passing = await open("ludo", ludo("red=yard,56,56,56 yellow=3,56,56,56", "", "Easy"));
  await tap(passing, "[data-key=roll]");
  await until(passing, "#news", "Yellow rolls");
  await until(passing, "#hint", "Red: roll");
  assert.match(await passing.textContent("#news"), /^Red rolls \d: no 6, so it passes\./);

  // Whatever Yellow rolls, it captures.
  const position = "rules=no-safe-squares red=28,29,30,29 green=18,19,20,56 yellow=1,56,56,56";
  const page = await open("ludo", `[Green "Easy"]\n${ludo(position, "1:4 1:3", "Easy")}`);
  await until(page, "#hint", "Red: roll");
  await page.waitForTimeout(1500);
  assert.ok(await page.locator("#news li", { hasText: /Yellow rolls.*captures/ }).first().isVisible());
  await tap(page, "[data-key=undo]");
  assert.equal(await hint(page), "Red rolled 1. Choose a token.");
});

test("men are dragged from the hand and along a line, and a token to its square", async () => {
  const page = await open("morris", `${people("White", "Black")}[Rules "lasker"]\na7 b6`);
  await drag(page, "[data-piece=white-9]", "[data-target=g1]");
  await drag(page, "[data-target=b6]", "[data-target=d6]");
  assert.deepEqual(await moves(page), ["a7", "b6", "g1", "b6-d6"]);

  const race = await open("ludo", ludo("red=0,20,56,56 yellow=4,9,56,56", "4"));
  await drag(race, "[data-piece=red-1]", "circle.target >> nth=1");
  assert.deepEqual(await moves(race), ["Red rolls 4: token 1 moves 4 squares."]);
});

test("in Lasker Morris a selected man does not block placing", async () => {
  const page = await open("morris", `${people("White", "Black")}[Rules "lasker"]\na7 b6`);
  await choose(page, "a7");
  assert.match(await hint(page), /choose it again to place a man/);
  await choose(page, "g1");
  assert.equal((await moves(page)).at(-1), "g1");
});

test("a suggested capture is marked on the board", async () => {
  const page = await open("morris", `${people("White", "Black")}a7 b6 d7 d2`);
  await tap(page, "[data-key=suggest]");
  await until(page, "#hint", "It closes a mill");

  const victim = (await hint(page)).match(/g7x(..)/)[1];
  const x = await page.getAttribute(`[data-target=${victim}]`, "cx");
  const y = await page.getAttribute(`[data-target=${victim}]`, "cy");
  assert.equal(await page.locator(`circle.suggestion[cx="${x}"][cy="${y}"]`).count(), 1);
});

test("a draw is offered, and the other person accepts it", async () => {
  const page = await open("morris", `${people("White", "Black")}d6`);
  await more(page, "draw");
  assert.equal(await hint(page), "Black offers a draw.");
  await tap(page, "[data-key=accept]");
  await until(page, "#dialog-title", "A draw: by agreement.");
});
