// Chromium queues every message for us without limit, so a page that logs in a loop would block all tabs, and then
// exhaust the browser's memory.

import { wrap } from "../../../../page/main-world/wrap.ts";

/** In messages a second. A long text counts as one for each thousand characters. */
const RATE = 500;
const BURST = 4000;
const { min } = Math;
const [now, warn] = [performance.now.bind(performance), console.warn];
let [budget, since, warnedAt] = [BURST, 0, -Infinity];

function admit(values: unknown[]): boolean {
  const time = now();
  budget = min(budget + ((time - since) * RATE) / 1000, BURST);
  since = time;
  if (budget < 1) {
    if (time - warnedAt < 5000) return false;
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
}

export function boundConsole(): void {
  for (const name of Object.keys(console)) {
    if (name === "createTask" || name === "context") continue;
    wrap(console, name, (call, values) => (admit(values) ? call() : undefined));
  }
  // A cancelled event is not reported.
  addEventListener("error", (event) => admit([event.message]) || event.preventDefault());
  addEventListener("unhandledrejection", (event) => admit([event.reason]) || event.preventDefault());
}
