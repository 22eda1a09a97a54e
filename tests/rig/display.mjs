import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { promisify } from "node:util";
import { until } from "./until.mjs";

const run = promisify(execFile);

/** A private X server with a window manager. `xdotool` on it is the person. */
export async function startDisplay() {
  const screen = ["-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"];
  // On a busy machine xdotool may release a key so late that it would repeat.
  const noKeyRepeat = ["-ardelay", "60000"];
  const server = spawn("Xvfb", ["-displayfd", "1", ...screen, ...noKeyRepeat], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  const name = `:${String(number).trim()}`;
  const socket = `/tmp/.X11-unix/X${name.slice(1)}`;
  const env = { ...process.env, DISPLAY: name };
  const manager = spawn("openbox", ["--sm-disable"], { env, stdio: "ignore" });
  const xdotool = async (...args) => (await run("xdotool", args.map(String), { env })).stdout.trim();
  await until("the window manager", () => xdotool("get_num_desktops").catch(() => false));
  const display = {
    name,
    socket,
    xdotool,
    /** The id of the app's window, once it is on the screen. */
    appWindow: () =>
      until("the window", () => xdotool("search", "--onlyvisible", "--name", "(^|· )Sidebar Browser$").catch(() => "")),
    /** What the person sees at a point of a window, as six hex digits. */
    async colourAt(window, x, y) {
      const pixel = ["-window", window, "-crop", `1x1+${x}+${y}`, "-depth", "8", "rgb:-"];
      return (await run("import", pixel, { env, encoding: "hex" })).stdout;
    },
    /** Waits until the middle of the app's window has this colour, or nearly: a mirrored page comes as JPEG. */
    async paneShows(colour) {
      const window = await display.appWindow();
      await until(`the pane to show ${colour}`, async () => {
        const seen = Buffer.from(await display.colourAt(window, 250, 450), "hex");
        return colour.every((part, channel) => Math.abs(part - seen[channel]) < 8);
      });
    },
    stop() {
      manager.kill();
      if (server.killed) return;
      // Left to quit, Xvfb frees its number and then removes the socket, which by then may be the next server's.
      rmSync(socket, { force: true });
      server.kill("SIGKILL");
    },
  };
  return display;
}
