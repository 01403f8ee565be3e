// Takes a picture of every screen into ../screenshots: of both games, on three devices, in both
// languages and both themes. It also makes the icons and the README's pictures again.

import { readFileSync } from "node:fs";
import { SIDEWAYS, UPRIGHT, WIDE, newContext, stop } from "./browser.js";
import { tour } from "./tour.js";

const LOOKS = [["en", "light"], ["vi", "dark"], ["vi", "light"], ["en", "dark"]];

for (const [size, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS, wide: WIDE })) {
  for (const [locale, colorScheme] of LOOKS) {
    for (const game of ["morris", "ludo"]) {
      await tour(game, { ...device, locale, colorScheme }, async (page, screen) => {
        const name = `${game}-${screen}-${size}-${locale}-${colorScheme}`;
        await page.screenshot({ path: `screenshots/${name}.png` });
        if (name === `${game}-game-wide-en-light`) await page.screenshot({ path: `../../docs/images/${game}.png` });
      });
    }
  }
}

for (const width of [192, 512]) {
  const context = await newContext({ viewport: { width, height: width }, isMobile: false });
  const page = await context.newPage();
  await page.setContent(`<body style="margin: 0; background: #e7c590">${readFileSync("site/icon.svg", "utf8")}`);
  await page.screenshot({ path: `site/icon-${width}.png` });
}
await stop();
