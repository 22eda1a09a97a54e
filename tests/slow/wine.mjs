// Runs the Windows build under Wine, with a Linux Chromium for it to drive.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, open, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { WebSocket, WebSocketServer } from "ws";
import { startDebuggable } from "../rig/debuggable.mjs";
import { environment } from "../rig/index.mjs";

const run = promisify(execFile);

/** Rust's standard library needs this function, which Wine has only from version 8.14. */
const PROCESS_PRNG = `#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) { return RtlGenRandom(data, size); }`;

export const toWindows = (path) => `Z:${path.replaceAll("/", "\\")}`;
export const toLinux = (path) => path.replace(/^Z:/i, "").replaceAll("\\", "/");

export async function startWine() {
  const build = fileURLToPath(new URL("../../scripts/build-windows", import.meta.url));
  const binary = (await run(build, ["--quiet"], { maxBuffer: 2 ** 26 })).stdout.trim();
  const home = await mkdtemp(join(tmpdir(), "sidebar-browser-wine-"));
  const prefix = join(home, "prefix");
  const env = { ...environment(home), WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  await mkdir(prefix);
  // Wine's own services would otherwise inherit the pipes of the first command, and keep them open.
  const quietly = (program, args) => once(spawn(program, args, { env, stdio: "ignore" }), "exit");
  await quietly("wineserver", ["--persistent"]);
  await quietly("wineboot", ["--init"]);
  await quietly("wine", ["reg", "add", "HKCU\\Environment", "/v", "TMP", "/d", toWindows(home), "/f"]);
  await writeFile(join(home, "prng.c"), PROCESS_PRNG);
  const library = join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
  await run("x86_64-w64-mingw32-gcc", ["-shared", "-o", library, join(home, "prng.c")]);

  // Wine hands its own stderr to every process below it, whatever Windows would do, so that cannot be a pipe.
  const start = (args, { cwd = home, env: more } = {}, stderr = "ignore") =>
    spawn("wine", args, { cwd, env: { ...env, ...more }, stdio: ["ignore", "pipe", stderr] });
  let runs = 0;
  return {
    binary,
    env,
    prefix,
    start,
    /** Resolves once the program has ended and its output is closed. */
    async run(args, options) {
      const log = join(home, `stderr-${runs++}`);
      const file = await open(log, "w");
      const child = start(args, options, file.fd);
      const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, "exit"), file.close()]);
      return { code, stdout, stderr: await readFile(log, "utf8") };
    },
    async stop() {
      await quietly("wineserver", ["--kill"]);
      await rm(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

/** The address of a Linux Chromium, behind a relay that turns Wine's paths into its own and back. */
export async function startChromium(t, profile) {
  const { port, path } = await startDebuggable(t, profile);
  const relay = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  t.after(() => relay.close());
  const translated = (data, translate) => JSON.stringify(JSON.parse(data, translate));
  const outward = (key, value) => {
    if (key === "files") return value.map(toLinux);
    return key === "downloadPath" ? toLinux(value) : value;
  };
  const inward = (key, value) => (key === "filePath" ? toWindows(value) : value);
  relay.on("connection", async (app) => {
    app.pause();
    const chromium = new WebSocket(`ws://127.0.0.1:${port}${path}`);
    await once(chromium, "open");
    app.on("message", (data) => chromium.send(translated(data, outward)));
    chromium.on("message", (data) => app.send(translated(data, inward)));
    app.on("close", () => chromium.close()).on("error", () => {});
    chromium.on("close", () => app.close()).on("error", () => {});
    app.resume();
  });
  await once(relay, "listening");
  return `ws://127.0.0.1:${relay.address().port}${path}`;
}
