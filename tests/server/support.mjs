// What the tests of the commands and the routes share.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { BINARY, environment, isRunning, makeHome, OFFLINE, until } from "../rig/index.mjs";

/** For an app that a command starts. */
export const SAFE_OPTIONS = [
  "--port",
  "0",
  "--set",
  "allowUnsandboxed=true",
  "--set",
  `chromiumArgs=${JSON.stringify(OFFLINE)}`,
];

export function spawnCommand(folders, args, { env, display, cwd = folders.workspace } = {}) {
  const own = { SIDEBAR_BROWSER_HOME: folders.dataDir, TMPDIR: folders.home };
  return spawn(BINARY, args, { cwd, env: { ...environment(folders.home, display), ...own, ...env } });
}

export async function finished(child) {
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout, stderr, code };
}

export function command(folders, args, { input, ...options } = {}) {
  const child = spawnCommand(folders, args, options);
  child.stdin.on("error", () => {}).end(input);
  return finished(child);
}

export const readEndpoint = ({ dataDir }) => readFile(join(dataDir, "endpoint.json"), "utf8").then(JSON.parse);

/** Ends the app that a command started in these folders, if it did. */
export async function quitStarted(folders, signal = "SIGTERM") {
  if (!existsSync(join(folders.dataDir, "endpoint.json"))) return;
  if ((await command(folders, ["endpoint"])).code !== 0) return;
  const { pid } = await readEndpoint(folders);
  process.kill(pid, signal);
  await until("the app's end", async () => !(await isRunning(pid)));
}

/** Folders that go, with any app started in them, when the test ends. */
export async function scratch(t) {
  const folders = await makeHome();
  t.after(async () => {
    await quitStarted(folders);
    await rm(folders.home, { recursive: true, force: true, maxRetries: 5 });
  });
  return folders;
}

/** A request with any headers; `fetch` would not send a foreign Host. */
export function raw(url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent: false, ...options }, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, text: await text(response) });
    });
    sent.on("upgrade", (response, socket) => {
      socket.destroy();
      resolve({ status: response.statusCode });
    });
    sent.on("error", reject).end(body);
  });
}

/** A server on loopback that counts the connections that it gets. */
export async function bystander(t, port = 0) {
  const server = createServer((_, response) => response.end());
  const seen = { connections: 0 };
  server.on("connection", () => seen.connections++);
  await once(server.listen(port, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return Object.assign(seen, { port: server.address().port });
}

/** Arguments of `sidebar_page` that tell the site when they have begun, wait a minute, and then leave a mark. */
export function longCall(site) {
  const began = site.page("");
  const batch = [
    { action: "eval", code: `fetch(${JSON.stringify(began)}), 0` },
    { action: "waitForSelector", selector: "#go", state: "attached", timeoutMs: 60_000 },
    { action: "eval", code: "window.wentOn = true" },
  ];
  return {
    args: { action: "batch", batch },
    begun: () => until("the call's start", () => site.hits(began).length),
    /** A tab's calls run in turn, so a call that still ran would hold these up past their limit. */
    async assertCancelled(agent) {
      const run = (code) =>
        agent.call("sidebar_page", { action: "eval", code }, { signal: AbortSignal.timeout(30_000) });
      await run("document.body.id = 'go'");
      assert.equal((await run("'wentOn' in window")).value.result, "false");
    },
  };
}
