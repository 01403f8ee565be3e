// Playing by keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WIDE, hint, ludo, moves, open, people, press, sheet, tabTo } from "./browser.js";

test("arrows and Enter close a mill and capture, and the shortcuts undo, redo and step", async () => {
  const page = await open("morris", people("White", "Black") + "a7 b6", WIDE);
  await press(page, "ArrowDown Enter ArrowDown Space ArrowUp ArrowRight Enter ArrowLeft ArrowDown Enter");
  assert.deepEqual(await moves(page), ["a7", "b6", "d7", "d6", "g7xd6"]);

  await press(page, "Control+z Control+z Control+Shift+Z");
  assert.equal((await moves(page)).length, 4);
  await press(page, ", , .");
  assert.equal(await hint(page), "This is an earlier position, at move 2.");
});

test("Space after Start rolls, and does not open the menu again", async () => {
  const page = await open("ludo", ludo("red=1,2,3,4 yellow=1,2,3,4"), WIDE);
  await tabTo(page, "[data-key=new]");
  await press(page, "Enter");
  await tabTo(page, "#start");
  await press(page, "Enter Space");
  assert.equal(await sheet(page), undefined);
  assert.match(await page.textContent("#talk"), /Red roll(s|ed) \d/);
});

test("Space rolls after a button was clicked, but presses one that Tab has reached", async () => {
  const page = await open("ludo", ludo("red=1,2,3,4 yellow=1,2,3,4"), WIDE);
  await page.click("#language");
  await press(page, "Space");
  assert.match(await hint(page), /^Đỏ gieo được \d/);

  await tabTo(page, "#language");
  await press(page, "Space");
  assert.match(await hint(page), /^Red rolled \d/);
});

test("Tab reaches each token that can move, and the page names the keys and no squares", async () => {
  const page = await open("ludo", ludo("red=3,20,yard,56 yellow=1,2,3,4", "4"), WIDE);
  assert.ok(await page.locator("#keys", { hasText: "Space rolls, and 1 to 4 choose a token." }).isVisible());
  await tabTo(page, '[data-key="1"]');
  await press(page, "Tab Enter");
  assert.deepEqual(await moves(page), ["Red rolls 4: token 2 moves 4 squares."]);

  await press(page, "Control+z 1");
  assert.deepEqual(await moves(page), ["Red rolls 4: token 1 moves 4 squares."]);
});
