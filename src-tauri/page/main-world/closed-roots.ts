// Shows each closed shadow root to our isolated world. Only a node can cross between worlds.

import type { Signal } from "./signals.ts";
import { wrap } from "./wrap.ts";

const SIGNAL: Signal = "sidebar-closed-root";
const { Event, FocusEvent, Text } = globalThis;
const dispatch = dispatchEvent.bind(window);

export function reportClosedRoots(): void {
  wrap<unknown[], ShadowRoot>(Element.prototype, "attachShadow", (call) => {
    const root = call();
    if (root.mode !== "closed") return root;
    const probe = new Text();
    dispatch(new FocusEvent(SIGNAL, { relatedTarget: probe }));
    // The root is new, so nothing of the page observes it yet.
    root.append(probe);
    probe.dispatchEvent(new Event(SIGNAL));
    probe.remove();
    return root;
  });
}
