// What is seen and heard as a game goes on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, load, ludo, newGame, open, people, press, tap, until } from "./browser.js";

const MOVING = { reducedMotion: "no-preference" };

/** Presses a key, and tells what is on the board and in the air at that very moment. */
function atKey(page, key) {
  return page.evaluate((key) => {
    const pitches = [];
    OscillatorNode.prototype.start = function () {
      pitches.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
    dispatchEvent(new KeyboardEvent("keydown", { key }));

    const framesOf = (element) => element.getAnimations()[0]?.effect.getKeyframes().length;
    const moving = [...document.querySelectorAll("[data-piece]")].filter(framesOf);
    return {
      frames: Object.fromEntries(moving.map((piece) => [piece.dataset.piece, framesOf(piece)])),
      effects: [...new Set([...document.querySelectorAll(".effect")].map((it) => it.classList[1]))],
      tumbling: document.querySelector(".die").getAnimations({ subtree: true }).length,
      pitches,
    };
  }, key);
}

const EVENTS = {
  capture: [ludo("red=27,3,yard,56 yellow=4,4,yard,yard", "3"), 147],
  home: [ludo("red=53,3,yard,56 yellow=4,4,yard,yard", "3"), 1047],
  win: [ludo("red=53,56,56,56 yellow=4,4,yard,yard", "3"), 523],
};

for (const [event, [record, pitch]] of Object.entries(EVENTS)) {
  test(`a horse hops square by square to a ${event}, which is seen and heard, also with reduced motion`, async () => {
    const page = await open("ludo", "", MOVING);
    await newGame(page, { "forced-moves": false });
    await load(page, record);
    const seen = await atKey(page, "1");
    assert.equal(seen.frames["red-1"], 7, "up and down three times");
    assert.equal(Boolean(seen.frames["yellow-1"]), event === "capture");
    assert.ok(seen.effects.includes(event) && seen.pitches.includes(pitch));

    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.evaluate(() => document.querySelectorAll(".effect").forEach((it) => it.remove()));
    if (event === "win") await tap(page, "dialog[open] #close");
    await press(page, "Control+z");
    const still = await atKey(page, "1");
    assert.deepEqual(still.frames, {});
    assert.ok(still.effects.includes(event) && still.pitches.includes(pitch));
    assert.equal(await page.evaluate(() => document.querySelector(".effect").getAnimations().length), 0);
  });
}

test("one die tumbles, and is handed to the player on turn", async () => {
  const page = await open("ludo", ludo("red=yard,56,56,56 yellow=yard,56,56,56"), MOVING);
  const isInRedsYard = () => {
    const [die, board] = [".die", "#board"].map((it) => document.querySelector(it).getBoundingClientRect());
    return die.right < board.x + board.width / 2 && die.bottom < board.y + board.height / 2;
  };
  assert.equal(await page.locator(".die").count(), 1);
  assert.ok(await page.evaluate(isInRedsYard));

  assert.ok((await atKey(page, " ")).tumbling >= 5, "it turns, and shows other faces");
  await until(page, "#hint", "Yellow: roll");
  await page.waitForFunction(`!(${isInRedsYard})()`);
  const [, roll] = (await page.textContent("#news")).match(/rolls (\d)/);
  assert.equal(await page.locator(".die .face circle").count(), Number(roll));
});

test("the horses differ in more than their colour", async () => {
  const page = await open("ludo", `${people("Red", "Green", "Yellow", "Blue")}[Position "red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4 blue=1,2,3,4"]`);
  const looks = await page.locator("#players .horse").evaluateAll((horses) => {
    return horses.map((horse) => getComputedStyle(horse).getPropertyValue("--mane") + getComputedStyle(horse.firstChild).transform);
  });
  assert.equal(new Set(looks).size, 4);
});

test("a move makes a sound, unless sounds are off", async () => {
  const page = await open("morris", `${people("White", "Black")}b6`);
  await page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await choose(page, "a7");
  await tap(page, "#more");
  await page.uncheck("[name=sound]");
  await tap(page, "#close");
  await choose(page, "g1");
  assert.equal(await page.evaluate(() => window.tones), 1);
});
