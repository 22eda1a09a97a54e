// Clocks, token counts and process figures for the benchmarks.

import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { getEncoding } from "js-tiktoken";

export const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** A model thinks between calls, and engines slow down meanwhile. */
export const PAUSE_MS = Number(process.env.PAUSE_MS ?? 1000);

const encoding = getEncoding("o200k_base");

export const tokens = (text) => encoding.encode(text, [], []).length;
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
export const machine = () => `${cpus().length} cores of ${cpus()[0].model}`;

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

export const timedAfterPause = (work) => sleep(PAUSE_MS).then(() => timed(work));

export const figure = (number) =>
  number < 10 && !Number.isInteger(number) ? number.toFixed(1) : Math.round(number).toLocaleString("en");

/** Runs `round`, which gives `{ms, result}`, once to warm up and then `ROUNDS` times. Gives the median's. */
export async function typical(round, rounds = ROUNDS) {
  await round();
  const all = [];
  while (all.length < rounds) all.push(await round());
  return all.toSorted((a, b) => a.ms - b.ms)[Math.floor(rounds / 2)];
}

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

const statOf = (pid) => read(pid, "stat").split(") ").at(-1).split(" ");

/** The processes that were started with this scratch home, and all below them: some detach, and some clear their environment. */
export function processesOf(home) {
  const all = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && statOf(name)[0] !== "Z");
  const found = new Set(all.filter((pid) => read(pid, "environ").split("\0").includes(`HOME=${home}`)));
  for (const parent of found) for (const pid of all) if (statOf(pid)[1] === parent) found.add(pid);
  return [...found].map(Number);
}

const sum = (home, figure) => processesOf(home).reduce((total, pid) => total + (figure(pid) || 0), 0);

export const pssMib = (home) =>
  sum(home, (pid) => Number(read(pid, "smaps_rollup").match(/^Pss:\s+(\d+)/m)?.[1])) / 1024;
export const cpuMs = (home) => sum(home, (pid) => (Number(statOf(pid)[11]) + Number(statOf(pid)[12])) * 10);

export function table(rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(rows[0]), `|---|${"--:|".repeat(rows[0].length - 1)}`, ...rows.slice(1).map(line)].join("\n");
}

/** A table that is filled a column at a time. */
export class Columns {
  #rows = new Map();

  record = (label, figure) => this.#rows.set(label, [...(this.#rows.get(label) ?? []), figure]);
  under = (headings) => table([["", ...headings], ...[...this.#rows].map((row) => row.flat())]);
}
