import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` gives something truthy, and returns it. The limit only keeps a failure from hanging. */
export async function until(what, probe, limitMs = 30_000) {
  const deadline = Date.now() + limitMs;
  for (;;) {
    const result = await probe();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(20);
  }
}
