// Reports what a page logs, and what it throws, for an engine that does not.

import { type Signal, signal } from "./signals.ts";

type View = Window & typeof globalThis;

const NAME: Signal = "sidebar-console";
const LONGEST = 4000;
const LEVELS = { log: "log", info: "log", debug: "log", warn: "warning", error: "error", assert: "error" };

const { stringify } = JSON;

/** A value as a console shows it. */
function asLogged(value: unknown): string {
  try {
    return Array.isArray(value) || value?.toString() === "[object Object]" ? stringify(value) : String(value);
  } catch {
    return `[${typeof value}]`;
  }
}

/** WebKit's lines are `name@place`. They come out as V8 writes them. */
function stackOf(thrown: unknown): string {
  const stack = thrown instanceof Error && typeof thrown.stack === "string" ? thrown.stack : "";
  const frames = stack.slice(0, LONGEST).matchAll(/^(.*?)@((?:https?|blob):.*)$/gm);
  return Array.from(frames, ([, name, place]) => `\n    at ${name ? `${name} (${place})` : place}`).join("");
}

/** An isolated world would get no more than a copy of what was thrown. */
export function reportErrors(): void {
  reportConsole(window, true);
  addEventListener("unhandledrejection", ({ reason }) =>
    signal(NAME, `uncaught Unhandled rejection: ${asLogged(reason)}${stackOf(reason)}`),
  );
  addEventListener("error", ({ isTrusted, message, error, filename, lineno, colno }) => {
    const stack = stackOf(error) || (filename ? `\n    at ${filename}:${lineno}:${colno}` : "");
    if (isTrusted && typeof message === "string") signal(NAME, `uncaught ${message}${stack}`);
  });
}

/** Also in the frames that are there already. */
export function reportConsole(view: View, onlyErrors = false): void {
  for (let index = 0; index < view.length; index++) {
    try {
      reportConsole(view[index] as View, onlyErrors);
    } catch {
      // A frame of another origin is watched from its next document on.
    }
  }
  const { CustomEvent } = view;
  const dispatch = view.dispatchEvent.bind(view);
  const format = ([first, ...rest]: unknown[]) => {
    const fill = (mark: string) =>
      rest.length === 0 ? mark : asLogged(rest.shift()).slice(0, mark === "%c" ? 0 : LONGEST);
    const head = typeof first === "string" ? first.replace(/%[sdifoOc]/g, fill) : asLogged(first);
    return [head, ...rest.map(asLogged)].join(" ");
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
    const real = Reflect.get(view.console, method);
    if ((onlyErrors && level !== "error") || typeof real !== "function" || NAME in real) continue;
    const watched = new Proxy(real, {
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
