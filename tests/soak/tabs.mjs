// Opens, uses and closes tabs, and compares what the app holds after a tenth of them with what it holds after all.

import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { memory, processesBelow } from "../rig/index.mjs";

const ALLOWED_GROWTH = 0.1;
/** Processes end a moment after their tabs. */
const SETTLE_MS = 5000;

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

export async function manyTabs({ app, site, tabs }) {
  const agent = app.agent();
  const url = site.page(`<title>Tab</title><button>Go</button>${"<p>A line with <a href=#x>a link</a>".repeat(200)}`);
  const cycle = async (count) => {
    for (let n = 0; n < count; n++) {
      await agent.open(url);
      await agent.snapshot();
      await agent.page("click", { selector: "button" });
      await agent.browser("close");
    }
    return measure(app);
  };
  await agent.open(url);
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
