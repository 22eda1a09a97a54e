// What Linux says of processes.
import { readdirSync, readFileSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";

const read = (file) => readFile(`/proc/${file}`, "utf8").catch(() => "");

export async function childrenOf(pid) {
  const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
  const lists = await Promise.all(threads.map((thread) => read(`${pid}/task/${thread}/children`)));
  return lists.join(" ").split(" ").filter(Boolean).map(Number);
}

/** `{pid, name}` of each process below this one. */
export async function processesBelow(pid) {
  const families = (await childrenOf(pid)).map(async (child) => [
    { pid: child, name: (await read(`${child}/comm`)).trim() },
    ...(await processesBelow(child)),
  ]);
  return (await Promise.all(families)).flat();
}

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

/** A zombie has ended, but not before its last thread, which holds its files open. */
export async function isRunning(pid) {
  const status = await read(`${pid}/status`);
  return status !== "" && !/State:\tZ.*Threads:\t1\n/s.test(status);
}

/** In bytes. `field` is one of /proc's, such as VmRSS or its peak, VmHWM. */
export async function memory(pid, field) {
  return Number((await read(`${pid}/status`)).match(new RegExp(`${field}:\\s+(\\d+)`))[1]) * 1024;
}
