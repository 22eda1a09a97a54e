// Opens, uses and closes tabs, and compares what the app holds after a tenth of them with what it holds after all.

import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const ALLOWED_GROWTH = 0.1;
/** Processes end a moment after their tabs. */
const SETTLE_MS = 5000;

/** Empty for a process that has just ended. */
function proc(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function treeOf(root) {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const parents = pids.map((pid) => [pid, proc(`${pid}/status`).match(/^PPid:\s+(\d+)/m)?.[1]]);
  const below = (pid) => [pid, ...parents.filter(([, parent]) => parent === pid).flatMap(([child]) => below(child))];
  return below(String(root));
}

async function measure(app) {
  await sleep(SETTLE_MS);
  const mebibytes = (pid, field) => Number(proc(`${pid}/smaps_rollup`).match(`\n${field}:\\s+(\\d+)`)?.[1] ?? 0) / 1024;
  const tree = treeOf(app.pid);
  return {
    "Our memory (RSS), MiB": Math.round(mebibytes(app.pid, "Rss")),
    "Our descriptors": readdirSync(`/proc/${app.pid}/fd`).length,
    Processes: tree.length,
    "All their memory (PSS), MiB": Math.round(tree.reduce((sum, pid) => sum + mebibytes(pid, "Pss"), 0)),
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
