import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Agent } from "./agent.mjs";
import { until } from "./until.mjs";

export const BINARY =
  process.env.SIDEBAR_BROWSER_BINARY ?? fileURLToPath(new URL("../../target/debug/sidebar-browser", import.meta.url));

export const CHROMIUM = "/usr/bin/chromium";

/** Chromium resolves nothing but loopback names. */
export const OFFLINE = [
  "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];

/** How a process ends by a fault of its own. 101 is Rust's exit code for a panic. */
const CRASHES = ["SIGABRT", "SIGBUS", "SIGILL", "SIGSEGV", "SIGTRAP", 101];

/** A scratch home, so that no test touches the user's folders. */
export async function makeHome() {
  const home = await mkdtemp(join(tmpdir(), "sidebar-browser-test-"));
  const [dataDir, downloads, workspace] = ["data", "Downloads", "work"].map((name) => join(home, name));
  await Promise.all([mkdir(downloads), mkdir(workspace)]);
  return { home, dataDir, downloads, workspace };
}

export function environment(home, display) {
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "memory" };
  // Without this, GTK starts a session bus that outlives the test.
  env.DBUS_SESSION_BUS_ADDRESS = "disabled:";
  return display ? { ...env, ...(display.env ?? { DISPLAY: display.name }) } : env;
}

/** The ways into a running app, whoever started it. */
export function clientOf(folders, { url, token }) {
  const client = {
    url,
    token,
    workspace: folders.workspace,
    /** An authorised request to any route. */
    fetch: (path, init = {}) =>
      fetch(url + path, { ...init, headers: { authorization: `Bearer ${token}`, ...init.headers } }),
    agent: (identity) => new Agent(client, identity),
    link: async () => `${url}/view/${await readFile(join(folders.dataDir, "viewer.key"), "utf8")}/`,
  };
  return client;
}

/** The real binary: its window on `display`, or `serve` without one. `folders` reuses an earlier app's home. */
export async function startApp({ display, engine, settings = {}, args = [], env = {}, folders } = {}) {
  folders ??= await makeHome();
  // Most cases look into a page with `eval`, also after the person has signed in. `approval: undefined` is the default.
  const usual = { downloadDir: folders.downloads, chromiumArgs: OFFLINE, allowUnsandboxed: true, approval: "never" };
  const all = { ...usual, ...settings };
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  const options = given.flatMap(([key, value]) => ["--set", `${key}=${JSON.stringify(value)}`]);
  options.push("--data-dir", folders.dataDir, "--port", "0", ...(engine ? ["--engine", engine] : []), ...args);
  const child = spawn(BINARY, [...(display ? [] : ["serve"]), ...options], {
    env: { ...environment(folders.home, display), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const app = { ...folders, folders, display, pid: child.pid, output: "" };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      app.output += chunk;
      if (process.env.VERBOSE) process.stderr.write(chunk);
    });
  }
  // A crash fails the run even if no call meets it, as when the app is quitting.
  const crash = exited.then(async ([code, signal]) => {
    if (!CRASHES.includes(signal ?? code)) return undefined;
    await setImmediate();
    const error = new Error(`the app crashed (${signal ?? code}):\n${app.output.slice(-2000)}`);
    console.error(error.message);
    process.exitCode = 1;
    return error;
  });
  const endpoint = await until("endpoint.json", async () => {
    if (child.exitCode !== null || child.signalCode) throw new Error(`the app ended at its start:\n${app.output}`);
    const found = await readFile(join(folders.dataDir, "endpoint.json"), "utf8").then(JSON.parse, () => undefined);
    return found?.pid === child.pid && found;
  });
  const client = clientOf(folders, endpoint);
  const send = client.fetch;
  client.fetch = (...request) =>
    send(...request).catch(async (error) => {
      const cutOff = error.cause?.code === "UND_ERR_SOCKET";
      throw (cutOff && (await Promise.race([crash, setTimeout(1000)]))) || error;
    });
  return Object.assign(app, client, {
    /** Ends it and keeps its folders. Gives the exit code. */
    async quit(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
    async stop() {
      await app.quit();
      await rm(folders.home, { recursive: true, force: true, maxRetries: 5 });
    },
  });
}
