// How much a frame may log. An engine queues every message for us without limit, so a page that logs in a loop would
// block all tabs, and then exhaust the memory.

/** In messages a second. A long text counts as one for each thousand characters. */
const RATE = 500;
const BURST = 4000;
const WARNING_EVERY_MS = 5000;
const { min } = Math;
const now = performance.now.bind(performance);

/** Gives a function that says whether a message with these values may pass. */
export function consoleBudget(warn: (text: string) => void): (values: unknown[]) => boolean {
  let [budget, since, warnedAt] = [BURST, 0, -Infinity];
  return (values) => {
    const time = now();
    budget = min(budget + ((time - since) * RATE) / 1000, BURST);
    since = time;
    if (budget < 1) {
      if (time - warnedAt < WARNING_EVERY_MS) return false;
      warnedAt = time;
      warn("The page logs too fast, so the browser leaves some messages out.");
      return false;
    }
    let cost = 1;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (typeof value === "string") cost += value.length / 1000;
    }
    budget -= min(cost, BURST);
    return true;
  };
}
