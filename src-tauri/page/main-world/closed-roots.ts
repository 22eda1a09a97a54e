// Shows each closed shadow root to our isolated world. Only a node can cross between worlds.

import type { Signal } from "./signals.ts";
import { wrap } from "./wrap.ts";

const SIGNAL: Signal = "sidebar-closed-root";
const { Event, FocusEvent, Text } = globalThis;
const dispatch = dispatchEvent.bind(window);

function reveal(root: ShadowRoot | null): void {
  if (root?.mode !== "closed") return;
  const probe = new Text();
  dispatch(new FocusEvent(SIGNAL, { relatedTarget: probe }));
  // The page has yet to get the root, so nothing of it observes this.
  root.append(probe);
  probe.dispatchEvent(new Event(SIGNAL));
  probe.remove();
}

export function reportClosedRoots(): void {
  wrap<unknown[], ShadowRoot>(Element.prototype, "attachShadow", (call) => {
    const root = call();
    reveal(root);
    return root;
  });
  // This is how a component takes up a root that came with the markup.
  wrap<unknown[], ElementInternals>(HTMLElement.prototype, "attachInternals", (call) => {
    const internals = call();
    reveal(internals.shadowRoot);
    return internals;
  });
}
