#!/usr/bin/env node
// The npm package's command. It runs the binary that npm installed for this system.

import { spawn } from "node:child_process";
import { readlinkSync, realpathSync, renameSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const name = `sidebar-browser-${process.platform}-${process.arch}`;
const require = createRequire(import.meta.url);
/** As in tauri.conf.json. */
const OLDEST_GLIBC = "2.35";
/** The exit code for a missing symbol version, and for many failures of our own. */
const LOADER_FAILED = 1;
const BUILD = "You can try to build it from its source, with Cargo.";

function fail(message: string): never {
  console.error(`sidebar-browser: ${message}`);
  process.exit(1);
}

/** Why no binary of ours can run on this Linux, if none can. */
function libcObstacle(): string | undefined {
  const report = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  const version = report.header.glibcVersionRuntime;
  if (!version) return "this system has no glibc";
  const isOlder = version.localeCompare(OLDEST_GLIBC, "en", { numeric: true }) < 0;
  return isOlder ? `this system has glibc ${version}` : undefined;
}

function checkLibc(): void {
  const obstacle = process.platform === "linux" && libcObstacle();
  if (obstacle) fail(`the binary for Linux needs glibc ${OLDEST_GLIBC} or later, and ${obstacle}. ${BUILD}`);
}

function findBinary(): string {
  const file = process.platform === "win32" ? "sidebar-browser.exe" : "sidebar-browser";
  try {
    return require.resolve(`${name}/bin/${file}`);
  } catch {
    const released = Object.keys(require("./package.json").optionalDependencies);
    if (!released.includes(name)) {
      const systems = released.map((each) => each.replace("sidebar-browser-", "")).join(", ");
      fail(`there is no binary for ${process.platform}-${process.arch}, only for ${systems}. ${BUILD}`);
    }
    checkLibc();
    fail(`${name} is not installed. Install again, with optional dependencies.`);
  }
}

/** Replaces whatever is at `path`, in one step. */
function link(path: string, target: string): void {
  const fresh = `${path}.${process.pid}`;
  symlinkSync(relative(realpathSync(dirname(path)), target), fresh);
  renameSync(fresh, path);
}

/**
 * Points npm's link for the command at the binary, since Node.js takes longer to start than most commands take. It leads
 * through this package, or npm would refuse to replace it in an update.
 */
function bypassLauncher(binary: string): void {
  const [launcher, command = ""] = [fileURLToPath(import.meta.url), process.argv[1]];
  try {
    if (resolve(realpathSync(dirname(command)), readlinkSync(command)) !== launcher) return;
    const inPackage = resolve(launcher, "../binary");
    link(inPackage, binary);
    link(command, inPackage);
  } catch {
    // The command is no link, or not the user's own, so it goes on through here.
  }
}

const binary = findBinary();
const child = spawn(binary, process.argv.slice(2), { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    // On Windows the console tells the child too, and kill() would end it with no shutdown.
    if (process.platform !== "win32") child.kill(signal);
  });
}
// Node takes a while to tell its glibc, so it is asked only after a failure.
child.on("error", (cause) => {
  checkLibc();
  fail(`cannot run the binary of ${name}: ${cause.message}`);
});
child.on("exit", (code, signal) => {
  if (code === LOADER_FAILED) checkLibc();
  if (code === 0) bypassLauncher(binary);
  process.exit(signal ? 128 + constants.signals[signal] : code);
});
