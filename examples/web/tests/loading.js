// A slow network, a failing one, and none at all.

import { parse } from "espree";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { Agent, createServer, get } from "node:http";
import { once } from "node:events";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { address, choose, hint, moves, newContext, tap, until, visit } from "./browser.js";

test("the server answers many connections that open at once and stay open", { timeout: 30_000 }, async () => {
  const agent = new Agent({ keepAlive: true });
  const status = (file) =>
    new Promise((resolve, reject) => {
      get(address + file, { agent }, (response) => resolve(response.statusCode)).on("error", reject);
    });
  const files = [...Array(31).fill("icon.svg"), "missing.css"];
  assert.deepEqual(await Promise.all(files.map(status)), [...Array(31).fill(200), 404]);
  agent.destroy();
});

function syntaxTree(file) {
  const tree = parse(readFileSync(file, "utf8"), { ecmaVersion: "latest", sourceType: "module" });
  return JSON.stringify(tree, (key, value) => (["start", "end"].includes(key) || typeof value === "bigint" ? undefined : value));
}

test("minifying changes no script's meaning", () => {
  const sources = { "dist/js": "site/js", "dist/morris-ludo/src": "../../npm/src", "dist/morris-ludo/wasm": "../../npm/wasm" };
  for (const [folder, source] of Object.entries(sources)) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".js"))) {
      assert.ok(syntaxTree(`${folder}/${file}`) === syntaxTree(`${source}/${file}`), file);
    }
  }
});

/** Each game's first move, and the start of the news of the computer's reply. */
const FIRST_MOVES = {
  morris: [(page) => choose(page, "d6"), "Black places"],
  ludo: [(page) => tap(page, "[data-key=roll]"), "Yellow rolls"],
};

for (const [game, [move, reply]] of Object.entries(FIRST_MOVES)) {
  test(`${game} is played with at most 400 kB, before the computer's data has arrived`, (t) => playFirstMove(t, game, move, reply));
}

async function playFirstMove(t, game, move, reply) {
  const context = await newContext();
  const data = withResolvers();
  await context.route("**/thinker_bg.wasm", (route) => data.promise.then(() => route.continue()));
  const files = new Set();
  context.on("response", (response) => files.add(new URL(response.url()).pathname.slice(1) || "index.html"));

  const page = await context.newPage();
  await page.goto(address);
  await tap(page, `[data-key=${game === "ludo" ? game : "nine-mens"}]`);
  await tap(page, "dialog .primary");
  await move(page);
  if (game === "morris") assert.match(await hint(page), /The computer is still loading…$/);

  files.delete("api/games");
  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${files.size} files, ${total} bytes compressed`);
  assert.ok(total <= 400_000, `${total} bytes`);

  data.resolve();
  await until(page, "#news", reply);
}

test("if the other game cannot be loaded, the page says so and keeps this one", async () => {
  const context = await newContext();
  await context.route("**/ludo_bg.wasm", (route) => route.abort());
  const page = await visit(context, "morris");
  await page.keyboard.press("Escape");
  await tap(page, "#games");
  await tap(page, "[data-key=ludo]");
  await until(page, "dialog", "The game could not be loaded.");
  assert.equal(new URL(page.url()).hash, "#morris");

  await context.unrouteAll();
  await page.keyboard.press("Escape");
  await tap(page, "#games");
  await tap(page, "[data-key=ludo]");
  await until(page, "#title", "Ludo");
});

for (const file of ["worker.js", "thinker.js", "thinker_bg.wasm"]) {
  test(`without ${file} the page says that the computer has failed, and can try again`, async () => {
    const context = await newContext();
    await context.route(`**/${file}`, (route) => route.abort());
    const page = await visit(context, "morris");
    await tap(page, "dialog .primary");
    await choose(page, "d6");
    await until(page, "#trouble", "The computer could not be loaded.");
    assert.equal(await hint(page), "The game goes on once the computer has loaded.");

    await context.unrouteAll();
    await tap(page, "#trouble button");
    await until(page, "#news", "Black places");
  });
}

test("while the page loads it says so, and if it cannot it offers to try again", async () => {
  const context = await newContext();
  const failure = withResolvers();
  await context.route("**/morris_bg.wasm", (route) => failure.promise.then(() => route.abort()));
  const page = await context.newPage();
  await page.goto(`${address}#morris`, { waitUntil: "commit" });
  await page.waitForSelector("#loading");
  assert.equal(await page.locator("button:visible").count(), 0);

  failure.resolve();
  await page.waitForSelector("#failure");
  await context.unrouteAll();
  await tap(page, "#failure button");
  await page.waitForSelector("#board .piece");
});

test("it can be installed, and plays offline", async () => {
  const context = await newContext({ serviceWorkers: "allow" });
  const page = await visit(context, "morris");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const device = await context.newCDPSession(page);
  const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  await context.setOffline(true);
  await context.route("**", (route) => route.abort());
  await page.reload();
  await choose(page, "d6");
  await until(page, "#news", "Black places");
  assert.equal((await moves(page)).length, 2);
});

/** A host that redirects `/index.html` to `/`. Its site changes whenever its `edition` does. */
async function staticHost(t) {
  const host = { edition: "first" };
  const server = createServer(async ({ url }, response) => {
    if (url === "/index.html") return response.writeHead(308, { Location: "/" }).end();
    const file = await fetch(address + url.slice(1));
    let body = Buffer.from(await file.arrayBuffer());
    if (url === "/") body = body.toString().replace("<body>", `<body data-edition="${host.edition}">`);
    if (url === "/service-worker.js") body = body.toString().replace('"version":"', `"version":"${host.edition}`);
    return response.writeHead(file.status, { "Content-Type": file.headers.get("Content-Type") ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/` });
}

test("an address that the host redirects works again, and a new version arrives by reloading", async (t) => {
  const host = await staticHost(t);
  const page = await (await newContext({ serviceWorkers: "allow" })).newPage();
  await page.goto(`${host.address}index.html#morris`);
  await tap(page, "dialog .primary");
  await choose(page, "d6");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await page.goto(`${host.address}index.html`);
  await until(page, "#moves", "d6");

  host.edition = "second";
  await page.reload();
  await page.waitForSelector("body[data-edition=second]");
  await until(page, "#moves", "d6");
});

test("the computer's module uses vector instructions", () => {
  const module = new WebAssembly.Module(readFileSync("dist/morris-ludo/wasm/thinker_bg.wasm"));
  const [features] = WebAssembly.Module.customSections(module, "target_features");
  assert.match(Buffer.from(features).toString(), /simd128/);
});

/** A promise, and the function that resolves it. */
function withResolvers() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}
