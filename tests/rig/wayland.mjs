import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startDisplay } from "./display.mjs";
import { until } from "./until.mjs";

/** A Wayland compositor in a window of a private X server, so that `xdotool` is still the person. */
export async function startWayland(scale) {
  const outer = await startDisplay();
  const folder = mkdtempSync(join(tmpdir(), "wayland-"));
  const size = [`--width=${1200 / scale}`, `--height=${940 / scale}`, `--scale=${scale}`];
  const options = [
    "--backend=x11-backend.so",
    "--use-pixman",
    "--shell=kiosk-shell.so",
    "--no-config",
    "--socket=wayland-1",
  ];
  const env = { PATH: process.env.PATH, DISPLAY: outer.name, XDG_RUNTIME_DIR: folder };
  const weston = spawn("weston", [...options, ...size], { env, stdio: "ignore" });
  await until("the compositor", () => existsSync(join(folder, "wayland-1")));
  const window = await until("its window", () =>
    outer.xdotool("search", "--onlyvisible", "--class", "weston").catch(() => ""),
  );
  // Its pointer starts in the corner, and follows ours by differences.
  await outer.xdotool("mousemove", 1599, 999, "mousemove", "--sync", "--window", window, 0, 0);
  return {
    ...outer,
    env: { XDG_RUNTIME_DIR: folder, WAYLAND_DISPLAY: "wayland-1" },
    appWindow: async () => window,
    stop() {
      weston.kill();
      outer.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
