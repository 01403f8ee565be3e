// Saves, tabs, files and links.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  address, choose, hint, load, more, moves, newContext, offerFile, open, people, sheet, tap, titles, until, visit,
} from "./browser.js";

const PEOPLE = people("White", "Black");

/** A page that finds this text as its save of Morris. */
async function resume(save) {
  const origin = { origin: new URL(address).origin, localStorage: [{ name: "morris.json", value: save }] };
  const context = await newContext({ storageState: { cookies: [], origins: [origin] } });
  return visit(context, "morris");
}

/** The text of the file that a tap downloads. */
async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, selector)]);
  return readFileSync(await download.path(), "utf8");
}

test("a save of version 1 goes on with its capture in hand and its run of wins", async () => {
  const page = await resume(readFileSync("../../crates/game-session/tests/data/format-1/morris.json", "utf8"));
  assert.deepEqual([await sheet(page), await hint(page)], [undefined, "A mill! Capture an enemy man."]);
  await choose(page, "b6");
  await page.reload();
  await until(page, "#news", "Black places");
  assert.equal(await page.textContent("#facts"), "Wins in a row (Medium): 3");
});

test("a damaged save is kept aside, and blocked storage does not stop the game", async () => {
  const damaged = await resume('{"version":1,"ses');
  assert.match(await damaged.textContent("#trouble"), /damaged/);
  await tap(damaged, "#trouble [data-key=kept]");
  assert.equal(await downloaded(damaged, "[data-key=download]"), '{"version":1,"ses');
  await tap(damaged, "[data-key=delete]");
  await tap(damaged, "#yes");
  assert.equal(await damaged.evaluate(() => localStorage.getItem("morris.json.unreadable-1")), null);

  const context = await newContext();
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const blocked = await visit(context, "morris");
  await tap(blocked, "dialog .primary");
  assert.deepEqual(await titles(blocked), ["White (You)", "Black (Easy)"]);
  await choose(blocked, "d6");
  assert.match(await blocked.textContent("#trouble"), /not being saved \(the storage is blocked\)/);
  assert.equal((await moves(blocked))[0], "d6");
});

test("a full storage is told in the player's language, with a way to export", async () => {
  const page = await open("morris", `${PEOPLE}a7`, { locale: "vi" });
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await choose(page, "b6");
  assert.match(await page.textContent("#trouble"), /\(bộ nhớ đã đầy\)/);
  assert.match(await downloaded(page, "#trouble [data-key=export]"), /a7 b6/);
});

test("two tabs follow one game, and neither erases the other's moves", async () => {
  const first = await open("morris", `${PEOPLE}a7`);
  const second = await visit(first.context(), "morris");
  await choose(second, "b6");
  await until(first, "#moves", "b6");
  await choose(first, "d7");
  await until(second, "#moves", "d7");
  assert.ok((await first.isHidden("#trouble")) && (await second.isHidden("#trouble")));
});

test("a dialog that was left open in one tab does not wipe the game of another", async () => {
  for (const [opener, start] of [[undefined, "dialog .primary"], ["text=More options", "#start"]]) {
    const idle = await visit(await newContext(), "morris");
    if (opener) await tap(idle, opener);
    const busy = await visit(idle.context(), "morris");
    await choose(busy, "d6");
    await until(idle, "#moves .move >> nth=1", "");

    await tap(idle, start);
    if (opener) {
      await tap(idle, start);
      await until(idle, "dialog", "Leave the game that is under way?");
    }
    assert.equal((await moves(idle))[0], "d6");
    await busy.reload();
    await until(busy, "#moves", "d6");
  }
});

test("the browser is asked to keep the storage once there is a game", async () => {
  const page = await open("morris");
  await page.evaluate(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  });
  await choose(page, "d6");
  assert.equal(await page.evaluate(() => window.requests), 1);
});

test("a tab that has missed a change says so, and keeps both games", async () => {
  const page = await open("morris", `${PEOPLE}a7`);
  await page.evaluate(() => localStorage.setItem("morris.json", localStorage.getItem("morris.json").replace('"a7"', '"g1"')));
  await choose(page, "b6");
  assert.match(await page.evaluate(() => localStorage.getItem("morris.json.copy-1")), /"a7".+"b6"/);
  await tap(page, "#trouble >> text=Take the other game");
  assert.deepEqual(await moves(page), ["g1"]);

  await more(page, "earlier");
  await tap(page, "[data-key=open]");
  await tap(page, "#yes");
  assert.deepEqual(await moves(page), ["a7", "b6"]);
});

test("an exported record loads with its own seats, after a question", async () => {
  const page = await open("morris", '[White "Hard"]\n[Black "Person"]\nd6');
  const [download] = await Promise.all([page.waitForEvent("download"), more(page, "export")]);

  const other = await open("morris", '[White "Person"]\n[Black "Easy"]\na7 b6');
  await offerFile(other, readFileSync(await download.path(), "utf8"));
  await tap(other, "#yes");
  assert.deepEqual([await titles(other), await moves(other)], [["White (Hard)", "Black (You)"], ["d6"]]);
});

test("a file is decoded as its byte order mark says, and one that is not Unicode says so", async () => {
  const record = '[White "Bình"]\n[Black "An"]\nd6';
  const page = await open("morris");
  await load(page, Buffer.from(`\uFEFF${record}`, "utf16le"));
  assert.deepEqual(await titles(page), ["Bình (White)", "An (Black)"]);

  const other = await open("morris");
  await load(other, Buffer.from(record, "latin1"));
  assert.deepEqual(await moves(other), ["d6"]);
  await until(other, "#trouble", "the text is not Unicode");
});

test("a faulty record is refused in the page's language", async () => {
  const page = await open("morris", "", { locale: "vi" });
  await offerFile(page, "a7 b6\n<b>x</b> d2 d7 g1");
  await until(page, "#dialog-body", /^Không mở được ván cờ \(dòng 2, nước 2: .* không phải là một nước đi/);
});

test("a link carries a game to another browser, and its names stay text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await open("morris", `[White "${name}"]\n[Black "Bình"]\nd6 d2`);
  await more(page, "share");
  const link = new URL(await page.inputValue("#link"));

  const other = await visit(await newContext(), link.hash.slice(1));
  assert.deepEqual([await moves(other), await titles(other)], [["d6", "d2"], [`${name} (White)`, "Bình (Black)"]]);
  assert.equal(await other.locator("#app img").count(), 0);
  assert.equal(new URL(other.url()).hash, "#morris");
});

test("a link that is cut short or altered is refused, and a whole one of version 1 opens", async () => {
  const sender = await open("morris", `${PEOPLE}d6 d2 f4 b4`);
  await more(sender, "share");
  const { hash } = new URL(await sender.inputValue("#link"));
  const record = '[Game "Morris"]\n[Format "1"]\n[White "Person"]\n[Black "Person"]\n[Result "*"]\n\n1. d6 d2 2. f4 *\n';
  const old = `#morris?${new URLSearchParams({ game: record })}`;

  const page = await open("morris");
  const cuts = [hash, old].flatMap((whole) => [10, 16, 30, 60, -12, -7, -3, -1].map((end) => whole.slice(0, end)));
  for (const damaged of [...cuts, hash.replace("f4", "g4")]) {
    await page.evaluate((to) => (location.hash = to), damaged);
    await until(page, "#dialog-body", "The link is damaged");
    await page.keyboard.press("Escape");
    await page.waitForSelector("#dialog-body p", { state: "detached" });
  }
  assert.deepEqual(await moves(page), []);

  await page.evaluate((to) => (location.hash = to), old);
  await until(page, "#moves", "f4");
});

test("a link that is faulty or too long is refused, and leaves the game", async () => {
  const page = await open("morris");
  for (const [text, message] of [["a7+a7", "a7 is taken"], ["%E0%A4%A", "line 1"], ["a".repeat(40_000), "too long"]]) {
    await page.evaluate((query) => (location.hash = `#morris?game=${query}`), text);
    await until(page, "#dialog-body", message);
  }
  assert.deepEqual(await moves(page), []);
});
