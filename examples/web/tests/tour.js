// Goes through every screen of a game.

import { choose, load, more, newContext, tap, until, visit } from "./browser.js";

const RECORDS = {
  morris: '[White "Person"]\n[Black "Hard"]\ne3 f6 b6 b4 e4 b2 a7 d1 f4 d5',
  ludo:
    '[Red "Person"]\n[Green "Hard"]\n[Yellow "Medium"]\n[Blue "Easy"]\n' +
    '[Position "red=yard,8,8,26 green=yard,0,12,56 yellow=yard,15,30,51 blue=yard,21,25,53"]\n' +
    "2:2 3:3 4:3 2:2 1:4 5:2 2:2 1:2 3:3 1:3 3:2 4:3 6",
};

/** Calls `look` with the page and the name of each screen. */
export async function tour(game, device, look) {
  const page = await visit(await newContext(device), game);
  await look(page, "welcome");
  await page.keyboard.press("Escape");

  await load(page, RECORDS[game]);
  if (game === "morris") await choose(page, "g4");
  await until(page, "#hint", /^[^…]*$/);
  await look(page, "game");

  for (const [screen, control] of [["games", "#games"], ["guide", "#help"], ["more", "#more"], ["menu", "[data-key=new]"]]) {
    await tap(page, control);
    await look(page, screen);
    await tap(page, "#close");
  }

  await more(page, "review");
  await page.waitForSelector(".plot");
  await look(page, "review");
  await tap(page, "[data-key=next-mistake]");
  await look(page, "mistake");
  await tap(page, "[data-key=retry]");
  await look(page, "retry");
  await tap(page, "[data-key=return]");
  await tap(page, "[data-key=close-review]");

  await more(page, "set-up");
  if (game === "ludo") await choose(page, "red-2");
  await look(page, "set-up");
  await tap(page, "[data-key=analyse]");
  if (game === "ludo") await tap(page, "[data-key=enter-roll-3]");
  await page.waitForSelector("#hint .suggestion");
  await look(page, "analysis");
  if (game === "morris") {
    await more(page, "puzzles");
    await look(page, "puzzles");
    await tap(page, "[data-key=puzzle-set] >> nth=2");
    await look(page, "puzzle");
  }
  await tap(page, "[data-key=return]");

  await more(page, "resign");
  await look(page, "question");
  await tap(page, game === "morris" ? "#yes" : "#no");
  if (game === "ludo") {
    await page.evaluate(() => (location.hash = `#ludo?game=${encodeURIComponent('[Position "red=55,56,56,56 yellow=3,9,56,56"] 1:1')}`));
    await tap(page, "#yes");
  }
  await page.waitForSelector("#rematch");
  await look(page, "result");
  await tap(page, "#close");
  await look(page, "end");
  await page.context().close();
}
