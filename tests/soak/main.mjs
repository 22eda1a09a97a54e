// What scripts/soak runs: each load on each engine, each in an app of its own.

import { parseArgs } from "node:util";
import { ENGINES, startApp, startDisplay, startSite } from "../rig/index.mjs";
import { mixedCalls } from "./calls.mjs";
import { pausedWork } from "./pauses.mjs";
import { manyTabs } from "./tabs.mjs";

const defaults = { sessions: 8, calls: 20_000, tabs: 500, rounds: 10, seed: 1 };
const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" }]));
const sizes = { ...defaults };
const LOADS = { calls: mixedCalls, tabs: manyTabs, pauses: pausedWork };
const { values, positionals: named } = parseArgs({ options, allowPositionals: true });
if (!named.every((name) => name in LOADS)) throw new Error(`the loads are ${Object.keys(LOADS).join(", ")}`);
for (const [name, text] of Object.entries(values)) {
  sizes[name] = Number(text);
  if (!Number.isInteger(sizes[name]) || sizes[name] < 1) throw new Error(`--${name} takes a whole number above 0`);
}

const rows = new Map();
const faults = [];
for (const engine of ENGINES) {
  for (const load of named.length ? named.map((name) => LOADS[name]) : Object.values(LOADS)) {
    console.error(`${engine}: ${load.name}`);
    const [display, site] = await Promise.all([startDisplay(), startSite()]);
    const app = await startApp({ display, engine });
    try {
      const result = await load({ app, site, display, ...sizes });
      for (const [name, figure] of Object.entries(result.figures)) rows.set(name, [...(rows.get(name) ?? []), figure]);
      faults.push(...result.faults.map((fault) => `${engine}: ${fault}`));
    } finally {
      site.stop();
      await app.stop();
      display.stop();
    }
  }
}

const table = [["", ...ENGINES], Array(ENGINES.length + 1).fill("---"), ...[...rows].map((row) => row.flat())];
console.log(table.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
for (const fault of faults.slice(0, 20)) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
