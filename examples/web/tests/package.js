// The npm package, installed outside the checkout and used as its manual says.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { build, preview } from "vite";
import { newContext, until } from "./browser.js";
import { newFolder } from "./server.js";

const manual = readFileSync("../../docs/javascript.md", "utf8");
const [forNode, forPage] = [...manual.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

const outside = newFolder();
const run = (...[program, ...flags]) => execFileSync(program, flags, { cwd: outside, encoding: "utf8", stdio: "pipe", timeout: 60_000 });
const write = (name, text) => writeFileSync(join(outside, name), text);

write("package.json", '{ "type": "module" }');
const { name, version } = JSON.parse(readFileSync("../../npm/package.json", "utf8"));
run("npm", "install", "--offline", "--no-audit", resolve(`../../npm/${name}-${version}.tgz`));

test("the package plays a game in Node.js, and lets the program end", () => {
  write("game.js", forNode);
  assert.match(run("node", "game.js"), /(Red|Yellow) wins!\n$/);
});

test("its rules count the known moves and refuse others, and its types catch a wrong action", () => {
  write("rules.ts", `
    import { openSession } from "morris-ludo";
    import { LudoPosition, MorrisPosition } from "morris-ludo/rules";

    const count = (position: MorrisPosition, depth: number): number =>
      depth === 0 ? 1 : position.legalMoves().reduce((sum, move) => sum + count(position.play(move), depth - 1), 0);
    console.log(count(MorrisPosition.start(), 3));
    console.log(LudoPosition.parse("red=53,56,56,56 yellow=1,2,3,4").play(3, "1").winners);
    try {
      LudoPosition.start(2).legalMoves(7);
    } catch (error) {
      console.log(String(error));
    }

    const session = await openSession("morris");
    const result: string | null = session.view().result;
    console.log(result, session.act({ type: "play", value: "h9" }));
    // @ts-expect-error
    const wrong = () => session.act({ type: "show", value: "first" });`);
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "--lib", "es2022", "rules.ts");
  assert.match(run("node", "rules.js"), /^12144\n\[ 'red' \]\nError: .*7.*\nnull “h9” is not a move\.\n$/);
});

test("it names an argument of the wrong type", () => {
  write("wrong.js", `
    import { LudoPosition } from "morris-ludo/rules";

    try {
      LudoPosition.start(2).play(6, 1);
    } catch (error) {
      console.log(error.message);
    }`);
  assert.equal(run("node", "wrong.js"), "expected a string argument, found number\n");
});

test("it plays in a page that Vite has built", async (t) => {
  write("main.js", forPage);
  write("index.html", '<!doctype html><div id="board"></div><p id="hint"></p><script type="module" src="main.js"></script>');
  const settings = { root: outside, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
  await build(settings);
  const server = await preview(settings);
  t.after(() => server.close());

  const page = await (await newContext({ isMobile: false, viewport: { width: 600, height: 700 } })).newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await page.locator(".point").first().click({ force: true });
  await until(page, "#hint", /White places on a7\. Black places/);
});
