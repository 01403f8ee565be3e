import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { after, afterEach, test } from "node:test";
import { choose, load, newGame, start } from "./browser.js";

const site = await start();
after(() => site.stop());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

/** Every point chosen in a game that White wins. */
const GAME = readFileSync("../../crates/morris-rules/tests/data/bare.txt", "utf8").match(/[a-g][1-7]/g);
const hint = (page) => page.textContent("#hint");
const men = (page) => page.locator("#board [data-point] > g:not([style])").count();

/** Timers fire at once, so that a game of Ludo does not wait between rolls. */
function hurry() {
  const later = setTimeout;
  window.setTimeout = (work, _, ...rest) => later(work, 0, ...rest);
}

test("the server answers many connections that open at once and stay open", { timeout: 30_000 }, async () => {
  const agent = new Agent({ keepAlive: true });
  const status = (file) =>
    new Promise((resolve, reject) => {
      get(site.address + file, { agent }, (response) => resolve(response.statusCode)).on("error", reject);
    });
  const files = [...Array(31).fill("page.css"), "missing.css"];
  assert.deepEqual(await Promise.all(files.map(status)), [...Array(31).fill(200), 404]);
  agent.destroy();
});

test("a whole game of Morris against the computer, by clicks", async () => {
  const page = await site.open("morris");
  await newGame(page, { opponent: "medium", first: "computer" });
  for (let clicks = 0; ; clicks++) {
    await page.waitForSelector("[data-target], #new.primary");
    const targets = await page.locator("[data-target]").all();
    if (!targets.length) break;
    await targets[clicks % targets.length].click();
  }
  assert.match(await hint(page), /^(You lose|You win|A draw): /);
});

test("a whole game of Morris by keyboard alone", async () => {
  const page = await site.open("morris");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.getAttribute("data-point"));
  const tabTo = async (id) => {
    while ((await focused()) !== id) await press("Tab");
  };
  await tabTo("new");
  await press("Enter", "End");
  await tabTo("start");
  await press("Enter", "ArrowUp");
  for (const [index, point] of GAME.entries()) {
    // The middle row and the middle column lead to every rank and file.
    for (let here; (here = await focused()) !== point; ) {
      const [across, up] = [point.charCodeAt(0) - here.charCodeAt(0), point[1] - here[1]];
      const vertical = up !== 0 && (across === 0 || here[0] === "d");
      const sideways = (up === 0 ? across : "d".charCodeAt(0) - here.charCodeAt(0)) > 0 ? "ArrowRight" : "ArrowLeft";
      const viaMiddle = point[1] === "4" && here[1] !== "4";
      if (viaMiddle) await press(here[0] === "d" ? "ArrowLeft" : up > 0 ? "ArrowUp" : "ArrowDown");
      else if (here[1] === "4" && up !== 0) await press(up > 0 ? "ArrowUp" : "ArrowDown");
      else await press(vertical ? (up > 0 ? "ArrowUp" : "ArrowDown") : sideways);
    }
    await press(index % 2 ? "Enter" : "Space");
  }
  assert.equal(await hint(page), "White wins: the loser has only two men.");
});

test("undo works while the computer thinks, and takes its reply back too", async () => {
  const page = await site.open("morris");
  await choose(page, "d6");
  assert.equal(await hint(page), "The computer is thinking…");
  await page.keyboard.press("Control+z");
  assert.equal(await men(page), 0);
  await choose(page, "a7");
  await page.waitForSelector("[data-target]");
  assert.match(await page.textContent("#news"), /^Black places on/);
  assert.equal(await men(page), 2);
  await page.click("#undo");
  assert.equal(await men(page), 0);
});

test("a reload keeps a capture in hand and the run of wins", async () => {
  const page = await site.open("morris");
  await newGame(page, { opponent: "easy" });
  // A game that the person is one capture from winning, put in place of the new one.
  await page.evaluate(() => {
    const save = JSON.parse(localStorage.getItem("morris.json"));
    save.session.game.start = "white=a7,d7,g4 black=b4,a1,d1";
    localStorage.setItem("morris.json", JSON.stringify(save));
  });
  await page.reload();
  await choose(page, "g4 g7");
  await page.reload();
  await page.waitForSelector("[data-target]");
  assert.equal(await hint(page), "A mill! Capture an enemy man.");
  assert.equal(await page.getAttribute("[data-point=g7]", "aria-label"), "g7, White");
  await choose(page, "b4");
  await page.reload();
  await page.waitForSelector("#new.primary");
  assert.equal(await page.textContent("#streak"), "Wins in a row (Easy): 1");
});

test("a whole game of Ludo, by clicks", async () => {
  const page = await site.open("ludo", {}, hurry);
  await newGame(page, { green: "none", yellow: "medium", blue: "none" });
  while (!/wins!/.test(await hint(page))) {
    const next = await page.waitForSelector("#roll[aria-disabled=false], #board [role=button] >> nth=-1", { timeout: 200 }).catch(() => null);
    const box = await next?.boundingBox();
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
  assert.match(await page.textContent("#counters"), /home 4\/4/);
});

test("Ludo shows an arrow for each move, animates it, suggests and undoes", async () => {
  const page = await site.open("ludo", { reducedMotion: "no-preference" });
  await newGame(page, { green: "none", yellow: "person", blue: "none" });
  await load(page, '[Position "red=3,27,yard,56 yellow=4,4,yard,yard"]\n3');
  assert.equal(await page.locator("#board .arrow:not(.halo)").count(), 2);
  await page.click("#suggest");
  await page.waitForSelector(".suggested", { state: "attached" });
  const frames = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "2" }));
    return document.querySelector("[data-token=red-2]").getAnimations()[0].effect.getKeyframes().length;
  });
  assert.equal(frames, 4);
  assert.equal(await page.textContent("#news"), "Red rolls 3: token 2 goes to 30 and captures Yellow.");
  await page.click("#undo");
  assert.equal(await hint(page), "Red rolled 3. Choose a token.");
});

test("both games fit a phone, in Vietnamese, and take touches", async () => {
  for (const [game, target, expected] of [["morris", "[data-point=d6]", /đặt quân/], ["ludo", "#roll", /gieo được/]]) {
    const page = await site.open(game, { locale: "vi", hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } });
    assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [360, 720]);
    await page.tap(target);
    assert.match(await page.textContent("main"), expected);
    await page.close();
  }
});

test("a record is exported, and a faulty one is refused with its line", async () => {
  const page = await site.open("morris");
  await load(page, "a7 b6\n<b>x</b> d2 d7 g1");
  assert.match(await page.textContent("#problem"), /^line 2, move 2: /);
  await page.keyboard.press("Escape");
  await load(page, "a7 b6");
  await page.click("#new");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  assert.match(readFileSync(await download.path(), "utf8"), /1\. a7 b6 \*/);
});

test("a damaged save is kept aside, and blocked storage does not stop the game", async () => {
  const damaged = await site.open("morris", {}, () => localStorage.setItem("morris.json", '{"version":1,"ses'));
  assert.match(await damaged.textContent("#notice"), /damaged/);
  assert.equal(await damaged.evaluate(() => localStorage.getItem("morris.json.unreadable-1")), '{"version":1,"ses');

  const blocked = await site.open("morris", {}, () => {
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
  });
  await choose(blocked, "d6");
  assert.match(await blocked.textContent("#notice"), /not being saved/);
  assert.ok((await men(blocked)) >= 1);
});
