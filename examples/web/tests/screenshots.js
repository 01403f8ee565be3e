// Takes a picture of every screen, in both languages and three sizes, into ../screenshots.

import { choose, load, newGame, start } from "./browser.js";

const LUDO = '[Position "red=yard,8,8,29 green=yard,0,12,56 yellow=yard,15,34,51 blue=yard,21,25,53"]\n6';
const site = await start();
for (const [size, width, height] of [["desktop", 1100, 850], ["tablet", 768, 1024], ["phone", 360, 720]]) {
  for (const locale of ["en", "vi"]) {
    for (const game of ["morris", "ludo"]) {
      const page = await site.open(game, { locale, viewport: { width, height } });
      const shoot = (screen) => page.screenshot({ path: `screenshots/${game}-${screen}-${size}-${locale}.png` });
      if (game === "morris") await newGame(page, { opponent: "hard" });
      await load(page, game === "ludo" ? LUDO : "e3 f6 b6 b4 e4 b2 a7 d1 f4 d5");
      if (game === "morris") await choose(page, "g4");
      await shoot("game");
      await page.click("#help");
      await shoot("guide");
      await page.keyboard.press("Escape");
      await page.click("#new");
      await page.click("summary");
      await shoot("menu");
      await page.close();
    }
  }
}
await site.stop();
