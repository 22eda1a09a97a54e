// @ts-check
// Runs in the page's own world, and bounds what it logs. Chromium queues every message for us without limit, so a
// page that logs in a loop would block all tabs, and then exhaust the browser's memory.
{
  /** In messages a second. A long text counts as one for each thousand characters. */
  const RATE = 500;
  const BURST = 4000;
  const [{ apply }, { min }] = [Reflect, Math];
  const [now, warn] = [performance.now.bind(performance), console.warn];
  let [budget, since, warnedAt] = [BURST, 0, -Infinity];

  /** @param {unknown[]} values */
  const admit = (values) => {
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
  };

  for (const [name, method] of Object.entries(console)) {
    if (typeof method !== "function" || name === "createTask" || name === "context") continue;
    const bounded = new Proxy(method, {
      apply: (real, self, values) => (admit(values) ? apply(real, self, values) : undefined),
    });
    Reflect.set(console, name, bounded);
  }
  // A cancelled event is not reported.
  addEventListener("error", (event) => admit([event.message]) || event.preventDefault());
  addEventListener("unhandledrejection", (event) => admit([event.reason]) || event.preventDefault());
}
