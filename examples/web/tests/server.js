// Starts real servers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const cleanUps = [];
process.on("exit", () => cleanUps.reverse().forEach((cleanUp) => cleanUp()));

/** A folder that lasts until the tests end. */
export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rooms-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Has cargo run a server, and waits until it listens. Its log is shown only if it does not. */
export async function startServer(...command) {
  const child = spawn("cargo", ["--quiet", ...command], { stdio: ["ignore", "pipe", "pipe"] });
  cleanUps.push(() => child.kill());
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const ended = once(child, "exit").then(() => [null]);
  const [greeting] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  if (!greeting) throw new Error(`the server did not start: ${log}`);

  function kill() {
    child.kill("SIGKILL");
    return ended;
  }
  return { address: `${greeting.split(" ").at(-1)}/`, kill };
}

/** Serves the site that `cargo web build` has made. */
export function serveSite(data, port = "0", ...flags) {
  const command = ["run", "--package", "board-games", "--no-default-features", "--features", "web", "--example", "server", "--"];
  return startServer(...command, "--site", "dist", "--data", data, "--port", port, ...flags);
}
