// Shows each closed shadow root to the page script, which looks there for secrets. Only a node can cross between worlds.

import { SIGNALS } from "./signals.ts";
import { wrap } from "./wrap.ts";

const { Event, FocusEvent, Text } = globalThis;
const dispatch = dispatchEvent.bind(window);

export function reportClosedRoots(): void {
  wrap<unknown[], ShadowRoot>(Element.prototype, "attachShadow", (call) => {
    const root = call();
    if (root.mode !== "closed") return root;
    const probe = new Text();
    dispatch(new FocusEvent(SIGNALS.probe, { relatedTarget: probe }));
    // The root is new, so nothing of the page observes it yet.
    root.append(probe);
    probe.dispatchEvent(new Event(SIGNALS.inClosedRoot));
    probe.remove();
    return root;
  });
}
