// Our listeners, and their place among the page's.

import { closedRootOf } from "./closed-roots.ts";
import { innermostAt } from "./tree.ts";

type Events = WindowEventMap & DocumentEventMap;
export type EventName = keyof Events;

const starts: (() => void)[] = [];
const observer = new MutationObserver(restoreListeners);
let observed: Document | undefined;
followDocument();
addEventListener("readystatechange", followDocument, true);

/** A popup keeps its window, and our script with it, for the document after its first blank one. */
export function followDocument(): void {
  if (observed === document) return;
  observed = document;
  observer.observe(document, { childList: true });
  restoreListeners();
}

/** `document.open()` removes every listener. Adding one that is there does nothing. */
export function restoreListeners(): void {
  for (const start of starts) start();
}

/** Runs `start` now, and again after `document.open()`. */
export function inEachDocument(start: () => void): void {
  start();
  starts.push(start);
}

/** With `capture`, it comes before any listener of the page. */
export function on<Type extends EventName>(
  types: Type | readonly Type[],
  listener: (event: Events[Type]) => void,
  capture = true,
): void {
  inEachDocument(() => {
    for (const type of [types].flat()) addEventListener(type as string, listener as EventListener, capture);
  });
}

/** Runs `listener` after the page's own handlers, unless they stop the event. */
export function afterPage(event: Event, listener: () => void): void {
  const last = (seen: Event) => seen === event && listener();
  addEventListener(event.type, last, { once: true });
  setTimeout(() => removeEventListener(event.type, last));
}

/** The link that a click went to. */
export function linkOf(event: Event): HTMLAnchorElement | undefined {
  return event.composedPath().find((target) => target instanceof HTMLAnchorElement);
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** WebKitGTK 2.50 calls no listener in a document whose scripts are off. */
export function hearsEvents(): boolean {
  const target = new EventTarget();
  target.addEventListener("probe", (event) => event.preventDefault());
  return !target.dispatchEvent(new Event("probe", { cancelable: true }));
}

/** The element that a trusted event really hit, also inside a shadow root. */
export function targetOf(event: Event): Element | undefined {
  const seen = event.composedPath().find((target) => target instanceof Element);
  const isHidden = seen && closedRootOf(seen) && event instanceof MouseEvent;
  return isHidden ? innermostAt(seen, event.clientX, event.clientY) : seen;
}
