// Our listeners, and their place among the page's.

import type { Signals } from "../signals.ts";

type Events = WindowEventMap & DocumentEventMap & { [Type in keyof Signals]: CustomEvent<Signals[Type]> };

const starts: (() => void)[] = [];
new MutationObserver(() => {
  for (const start of starts) start();
}).observe(document, { childList: true });

/** Runs `start` now, and again after `document.open()`, which removes every listener. */
export function inEachDocument(start: () => void): void {
  start();
  starts.push(start);
}

/** With `capture`, it comes before any listener of the page. */
export function on<Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
  capture = true,
): void {
  inEachDocument(() => addEventListener(type, listener as EventListener, capture));
}

/** Runs `listener` after the page's own handlers, unless they stop the event. */
export function afterPage(event: Event, listener: () => void): void {
  const last = (seen: Event) => seen === event && listener();
  addEventListener(event.type, last, { once: true });
  setTimeout(() => removeEventListener(event.type, last));
}
