// What the Chromium tests and the mirror's benchmark share.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { chromium } from "playwright-core";
import { BINARY, environment, OFFLINE, until } from "../rig/index.mjs";

export const CHROMIUM = "/usr/bin/chromium";

/** The live processes whose command line holds `text`: `{pid, command, type}`, with `type` "browser" for the main one. */
export function processesWith(text) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
      if (!/^\d+$/.test(pid) || !command.includes(text)) return [];
      return [{ pid: Number(pid), command, type: command.match(/--type=(\S+)/)?.[1] ?? "browser" }];
    } catch {
      return [];
    }
  });
}

/** The processes of the Chromiums that an app runs on its stored profiles. */
export function chromiumsOf(app, type) {
  return processesWith(`--user-data-dir=${app.dataDir}`).filter((process) => !type || process.type === type);
}

/** Another port that leads to the same server, as an SSH tunnel does. */
async function forward(port) {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** A person's own browser, which reaches the app through a forwarded port. */
export async function startViewer(app) {
  const link = new URL(execFileSync(BINARY, ["link", "--data-dir", app.dataDir], { env: environment(app.home) }));
  const tunnel = await forward(Number(link.port));
  link.host = `localhost:${tunnel.address().port}`;
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  return {
    browser,
    link: link.href,
    async open(options) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const ui = await browser.newPage({ viewport: { width: 700, height: 700 }, permissions, ...options });
      await ui.goto(link.href);
      return ui;
    },
    async stop() {
      await browser.close();
      tunnel.close();
    },
  };
}

/** Waits until the canvas shows a page that fills the pane and whose bottom left is `colour`. Gives its box. */
export async function mirrorShows(ui, colour) {
  const shows = (colour) => {
    const canvas = document.querySelector(".mirror canvas");
    if (!canvas) return false;
    const [box, room] = [canvas, canvas.parentElement].map((element) => element.getBoundingClientRect().toJSON());
    const pixel = canvas.getContext("2d").getImageData(2, canvas.height - 3, 1, 1).data;
    const fits = Math.abs(box.width - room.width) < 1 && Math.abs(box.height - room.height) < 1;
    return fits && colour.every((value, channel) => Math.abs(value - pixel[channel]) < 8) && box;
  };
  return until(`the mirror to show ${colour}`, () => ui.evaluate(shows, colour));
}
