// Starts real servers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const cleanUps = [];
process.on("exit", () => cleanUps.reverse().forEach((cleanUp) => cleanUp()));

/** A folder that lasts until the tests end. */
export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rooms-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a server, and waits until it listens. Its log is shown only if it does not. */
export async function startServer(program, ...flags) {
  const child = spawn(program, flags, { stdio: ["ignore", "pipe", "pipe"] });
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

/** Serves the site that `cargo web build` has made. The server has been built, so no test waits for another build's lock. */
export function serveSite(data, port = "0", ...flags) {
  const server = resolve("../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/examples/server");
  return startServer(server, "--site", "dist", "--data", data, "--port", port, ...flags);
}
