// What the page's own world tells us that we cannot see from here. A page can forge it, so it is only a hint.

import type { Ask, ListenerKind } from "../main-world/signals.ts";
import { memoizePerTask } from "./memo.ts";

/** Any answer comes before this returns. */
export function askMainWorld(type: Ask, detail?: string): void {
  performance.dispatchEvent(new CustomEvent(type, { detail }));
}

const kinds = new WeakMap<Element, string>();

export function noteListeners(element: Element | undefined, detail: unknown): void {
  if (element && typeof detail === "string") kinds.set(element, detail.slice(0, 200));
}

const refresh = memoizePerTask((ask: Ask) => {
  askMainWorld(ask);
  return true;
});

export function listensFor(element: Element, kind: ListenerKind): boolean {
  refresh("sidebar-ask-listeners");
  return kinds.get(element)?.includes(kind) === true;
}
