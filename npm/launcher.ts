#!/usr/bin/env node
// The npm package's command. It runs the binary that npm installed for this system.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";

const name = `sidebar-browser-${process.platform}-${process.arch}`;

function fail(message: string): never {
  console.error(`sidebar-browser: ${message}`);
  process.exit(1);
}

function findBinary(): string {
  const file = process.platform === "win32" ? "sidebar-browser.exe" : "sidebar-browser";
  try {
    return createRequire(import.meta.url).resolve(`${name}/bin/${file}`);
  } catch {
    fail(`${name} is not installed. Install again with optional dependencies, or build this system's with Cargo.`);
  }
}

const child = spawn(findBinary(), process.argv.slice(2), { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    // On Windows the console tells the child too, and kill() would end it with no shutdown.
    if (process.platform !== "win32") child.kill(signal);
  });
}
child.on("error", (cause) => fail(`cannot run the binary of ${name}: ${cause.message}`));
child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
