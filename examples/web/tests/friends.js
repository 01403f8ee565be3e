// People who play online, each in a browser of their own.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  UPRIGHT, WIDE, address, choose, hint, more, moves, newContext, offScreen, sheet, tap, titles, until, violations,
} from "./browser.js";
import { newFolder, serveSite } from "./server.js";

const CHOICE = "[data-open=true], [data-key=roll][aria-disabled=false]";

/** A server of the test's own, which can be killed and started again. */
async function ownServer(t, ...flags) {
  const data = newFolder();
  const start = (port) => serveSite(data, port, ...flags);
  let server = await start("0");
  t.after(() => server.kill());
  return {
    address: server.address,
    kill: () => server.kill(),
    restart: async () => (server = await start(new URL(server.address).port)),
  };
}

async function openAt(link, options) {
  const page = await (await newContext(options)).newPage();
  await page.goto(link);
  await page.waitForSelector("#app:not([hidden])");
  return page;
}

/** Returns the page of the room's maker, and the link that it shows. */
async function makeRoom(site, game, choices = {}, options = {}) {
  const page = await openAt(`${site}#${game}`, options);
  await tap(page, "[data-key=friend]");
  await page.fill("[name=name]", "An");
  await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
  for (const [name, value] of Object.entries(choices)) {
    if (value === true) await page.check(`[name="${name}"]`);
    else await page.selectOption(`[name="${name}"]`, value);
  }
  await tap(page, "#start");
  return [page, await page.inputValue("#link")];
}

async function join(link, side, name, options) {
  const page = await openAt(link, options);
  await page.fill("[name=name]", name);
  await tap(page, `[data-key=seat-${side}]`);
  await until(page, "#players", name);
  return page;
}

/** An and Bình, at a game of Morris in which White has placed on d6. */
async function pair(site = address, choices = {}) {
  const [white, link] = await makeRoom(site, "morris", choices);
  const black = await join(link, 1, "Bình", { locale: "vi" });
  await white.waitForSelector("dialog[open]", { state: "detached" });
  await choose(white, "d6");
  await until(black, "#moves", "d6");
  return [white, black, link];
}

/** Makes one person's choices by the keyboard, until the game has so many moves or is over. */
async function play(page, steps = Infinity) {
  const isDone = `document.querySelectorAll("#moves .move").length >= ${steps} || document.querySelector("[data-key=rematch]")`;
  for (let random = 1; ; random = (random * 48271) % 2147483647) {
    await page.waitForFunction(`${isDone} || document.querySelector(${JSON.stringify(CHOICE)})`, null, { timeout: 60_000 });
    if (await page.evaluate(`Boolean(${isDone})`)) return;

    await page.evaluate(([selector, nth]) => {
      const all = document.querySelectorAll(selector);
      all[nth % all.length]?.focus();
    }, [CHOICE, random >> 8]);
    await page.keyboard.press("Enter");
  }
}

const GAMES = {
  morris: { choices: { limit: "30" }, locales: ["en", "vi"], news: [/places/, /đặt quân/] },
  ludo: {
    choices: { green: "person", blue: "person", short: true },
    locales: ["en", "vi", "de", "vi"],
    news: [/rolls/, /gieo/, /würfelt/, /gieo/],
  },
};

for (const [game, { choices, locales, news }] of Object.entries(GAMES)) {
  test(`${locales.length} people finish ${game} in their languages, with a spectator, a reload and a restart`, async (t) => {
    const server = await ownServer(t);
    const [maker, link] = await makeRoom(server.address, game, choices);
    const pages = [maker];
    for (let side = 1; side < locales.length; side++) pages.push(await join(link, side, `Bạn ${side}`, { locale: locales[side] }));
    const spectator = await openAt(link, WIDE);
    await spectator.waitForFunction((count) => document.querySelectorAll(".connected").length === count, pages.length);

    await Promise.all(pages.map((page) => play(page, 6)));
    for (const [side, page] of pages.entries()) assert.match(await page.textContent("#news"), news[side]);
    await pages[1].reload();
    await Promise.all(pages.map((page) => play(page, 12)));

    await server.kill();
    await until(pages[1], "#trouble", "Đang kết nối lại");
    const before = await moves(maker);
    await server.restart();
    for (const page of [...pages, spectator]) await page.waitForSelector("#trouble", { state: "hidden" });
    assert.deepEqual((await moves(maker)).slice(0, before.length), before);

    await Promise.all(pages.map((page) => play(page)));
    await spectator.waitForSelector("dialog[open][data-sheet=result]");
    assert.deepEqual(await moves(spectator), await moves(maker));
    assert.equal(await spectator.locator(`#rematch, ${CHOICE}`).count(), 0);
  });
}

test("undo and a rematch wait for consent, and there is no hint until the end", async () => {
  const [white, black] = await pair();
  assert.equal(await black.getAttribute("[data-key=suggest]", "aria-disabled"), "true");

  await tap(white, "[data-key=undo]");
  await until(black, "#hint", "An xin đi lại.");
  await tap(black, "[data-key=decline]");
  await until(white, "#hint", "Bình declines.");
  await tap(white, "[data-key=undo]");
  await tap(black, "[data-key=accept]");
  await white.waitForSelector("#moves .move", { state: "detached" });

  await choose(white, "a1");
  await more(black, "resign");
  await tap(black, "#yes");
  await tap(white, "#review");
  await white.waitForSelector(".plot");
  await tap(white, "[data-key=close-review]");

  await black.waitForSelector("#rematch");
  await tap(white, "[data-key=rematch]");
  await black.waitForSelector("dialog[open]", { state: "detached" });
  await tap(black, "[data-key=accept]");
  await white.waitForSelector("#moves .move", { state: "detached" });
});

test("a player goes on with another device, whose address keeps no key, and can leave and come back", async () => {
  const [white, black, link] = await pair();
  await more(black, "device");
  const phone = await openAt(await black.inputValue("#link"));
  assert.equal(phone.url(), link);
  await choose(phone, "f4");
  await until(white, "#moves", "f4");

  await more(white, "leave");
  await until(phone, "#players", "offline");
  assert.deepEqual(await moves(white), []);
  await more(white, "room");
  await until(white, "#moves", "f4");
  assert.deepEqual(await titles(white), ["An (White)", "Bình (Black)"]);

  const [download] = await Promise.all([white.waitForEvent("download"), more(white, "export")]);
  assert.match(await readFile(await download.path(), "utf8"), /d6 f4/);
});

test("the computer can play for one who stays away, and the clock runs behind a dialog", async (t) => {
  const server = await ownServer(t, "--away", "1");
  const [white, black, link] = await pair(server.address, { clock: "60s" });
  await tap(black, "#help");
  await until(black, ".clock", "0:58");

  await black.goto("about:blank");
  await tap(white, "[data-key=replace]");
  await until(white, "#news", "Bình places");
  assert.deepEqual(await titles(white), ["An (White)", "Bình (Medium)"]);

  await black.goto(link);
  await tap(black, "[data-key=reclaim]");
  await until(white, "#players", "Bình (Black)");
});

test("a name stays text, and a seat that has just gone is told so", async () => {
  const [white, link] = await makeRoom(address, "morris");
  const slow = await openAt(link);
  const name = "<img src=x onerror=alert(1)>";
  await join(link, 1, name);
  await until(white, "#players", name);
  assert.equal(await white.locator("#app img").count(), 0);

  await tap(slow, "[data-key=seat-1]");
  await until(slow, "dialog", "That seat has just been taken.");
  await tap(slow, "[data-key=watch]");
  await choose(slow, "d6");
  await until(slow, "#hint", "Only a player can do that.");
});

test("a link to no room, or with a wrong key, is told so", async () => {
  const [, link] = await makeRoom(address, "morris");
  for (const [bad, message] of [[link.slice(0, -1), "no such room"], [`${link}/..`, "no such room"], [`${link}&key=0`, "does not fit"]]) {
    await until(await openAt(bad), "dialog", message);
  }
});

test("a host of static files offers no rooms", async () => {
  const context = await newContext();
  await context.route("**/api/**", (route) => route.fulfill({ status: 404, body: "Not found" }));
  const page = await context.newPage();
  await Promise.all([page.waitForResponse("**/api/games*"), page.goto(`${address}#morris`)]);
  await page.waitForSelector("dialog .primary");
  assert.equal(await page.locator("[data-key=friend]:visible").count(), 0);
  await tap(page, "dialog .primary");
  assert.match(await hint(page), /Place a man/);
});

test("the screens of a room fit a phone, and pass the accessibility check", async () => {
  async function look(page, screen) {
    assert.deepEqual(await violations(page), [], screen);
    const parts = (await sheet(page)) ? "dialog, #close, #start" : "#board, #hint, #seating button, #actions button";
    assert.deepEqual(await page.evaluate(offScreen, parts), [], screen);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `screenshots/room-${screen}.png` });
  }

  const [maker, link] = await makeRoom(address, "ludo", { green: "person" }, { ...UPRIGHT, locale: "vi" });
  await look(maker, "invitation");
  await tap(maker, "#close");
  await look(maker, "waiting");
  await tap(maker, "#more");
  await look(maker, "more");

  const guest = await openAt(link, { locale: "de", colorScheme: "dark" });
  await look(guest, "seats");
  await tap(guest, "[data-key=watch]");
  await look(guest, "watching");
  await more(guest, "leave");
  await look(guest, "welcome");
  await tap(guest, "[data-key=friend]");
  await guest.waitForSelector("#start");
  await look(guest, "new-room");
});
