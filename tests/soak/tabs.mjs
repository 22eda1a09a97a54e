// Opens, shows, uses and closes tabs, and compares what the app holds after a tenth of them with what it holds after all.

import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { memory, processesBelow } from "../rig/index.mjs";

const ALLOWED_GROWTH = 0.1;
/** Processes end a moment after their tabs. */
const SETTLE_MS = 5000;
/** Each tab has another than the last, by which the window is known to show it. */
const COLOURS = [
  [255, 220, 0],
  [0, 220, 255],
];

async function measure(app) {
  await sleep(SETTLE_MS);
  const tree = [app, ...(await processesBelow(app.pid))];
  const rollups = await Promise.all(
    tree.map(({ pid }) => readFile(`/proc/${pid}/smaps_rollup`, "utf8").catch(() => "")),
  );
  const shares = rollups.map((rollup) => Number(rollup.match(/^Pss:\s+(\d+)/m)?.[1] ?? 0));
  return {
    "Our memory (RSS), MiB": Math.round((await memory(app.pid, "VmRSS")) / 2 ** 20),
    "Our descriptors": (await readdir(`/proc/${app.pid}/fd`)).length,
    Processes: tree.length,
    "All their memory (PSS), MiB": Math.round(shares.reduce((sum, kibibytes) => sum + kibibytes) / 1024),
  };
}

export async function manyTabs({ app, site, display, tabs }) {
  const [agent, window] = [app.agent(), await display.appWindow()];
  const lines = "<p>A line with <a href=#x>a link</a>".repeat(200);
  const show = async (colour) => {
    await agent.open(
      site.page(`<title>Tab</title><body style="background: rgb(${colour})"><button>Go</button>${lines}`, {
        path: `/${colour}`,
      }),
    );
    await display.paneShows(colour);
  };
  const cycle = async (count) => {
    for (let n = 0; n < count; n++) {
      await show(COLOURS[n % 2]);
      // A person's pointer rests on the page, or strays over it.
      await display.xdotool("mousemove", "--window", window, 300 + (n % 2) * 10, 450);
      await agent.snapshot();
      await agent.page("click", { selector: "button" });
      await agent.browser("close");
    }
    return measure(app);
  };
  await show([0, 0, 255]);
  const few = Math.ceil(tabs / 10);
  const early = await cycle(few);
  const late = await cycle(tabs - few);

  const names = Object.keys(early);
  // The last figure is mostly the engine's caches, so it is reported and not judged.
  const grown = names.slice(0, -1).filter((name) => late[name] > early[name] * (1 + ALLOWED_GROWTH));
  const row = (name) => [`${name}: after ${few} / ${tabs} tabs`, `${early[name]} / ${late[name]}`];
  return {
    figures: Object.fromEntries(names.map(row)),
    faults: grown.map((name) => `${name} grew from ${early[name]} to ${late[name]}`),
  };
}
