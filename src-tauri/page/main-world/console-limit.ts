// Keeps a page's console to its budget, where the engine itself reports each message.

import { consoleBudget } from "./console-budget.ts";
import { wrap } from "./wrap.ts";

export function limitConsole(): void {
  const admit = consoleBudget(console.warn);
  for (const name of Object.keys(console)) {
    if (name === "createTask" || name === "context") continue;
    wrap(console, name, (call, values) => (admit(values) ? call() : undefined));
  }
  // A cancelled event is not reported.
  addEventListener("error", (event) => admit([event.message]) || event.preventDefault());
  addEventListener("unhandledrejection", (event) => admit([event.reason]) || event.preventDefault());
}
