// Runs in the page's own world, once an agent has asked for the console. Each line goes to `bridge.ts` as an event.

import { describe, CONSOLE_LINE as NAME } from "./signals.ts";

type View = Window & typeof globalThis;

const LONGEST = 4000;
const LEVELS = { log: "log", info: "log", debug: "log", warn: "warning", error: "error", assert: "error" };

function watch(view: View): void {
  for (let index = 0; index < view.length; index++) {
    try {
      watch(view[index] as View);
    } catch {
      // A frame of another origin is watched from its next document on.
    }
  }
  if (NAME in view.console.log) return;

  const { CustomEvent } = view;
  const dispatch = view.dispatchEvent.bind(view);
  const format = ([first, ...rest]: unknown[]) => {
    const fill = (mark: string) =>
      rest.length === 0 ? mark : describe(rest.shift()).slice(0, mark === "%c" ? 0 : LONGEST);
    const head = typeof first === "string" ? first.replace(/%[sdifoOc]/g, fill) : describe(first);
    return [head, ...rest.map(describe)].join(" ");
  };
  let sending = false;
  const send = (level: string, values: unknown[]) => {
    // Describing a value runs the page's code, which may log.
    if (sending || values.length === 0) return;
    sending = true;
    try {
      dispatch(new CustomEvent(NAME, { detail: `${level} ${format(values).slice(0, LONGEST).toWellFormed()}` }));
    } finally {
      sending = false;
    }
  };

  for (const [method, level] of Object.entries(LEVELS)) {
    const watched = new Proxy(Reflect.get(view.console, method), {
      has: (target, key) => key === NAME || key in target,
      apply(target, self, values: unknown[]) {
        if (method !== "assert") send(level, values);
        else if (!values[0]) send(level, ["Assertion failed:", ...values.slice(1)]);
        return Reflect.apply(target, self, values);
      },
    });
    Reflect.set(view.console, method, watched);
  }
}

watch(window);
