// Closed shadow roots. An agent gets nothing from them, but a screenshot shows them, so we look there for secrets.

import { activeElement, allElements } from "./tree.ts";

const roots = new WeakMap<Element, ShadowRoot>();
let hasAny = false;

/** Takes the root that `main-world/closed-roots.ts` is about to show, by a second event of the type `signal`. */
export function awaitClosedRoot(event: Event, signal: string, found: (root: ShadowRoot) => void): void {
  const probe = event instanceof FocusEvent ? event.relatedTarget : null;
  probe?.addEventListener(signal, () => {
    const root = probe instanceof Node ? probe.parentNode : null;
    if (!(root instanceof ShadowRoot)) return;
    roots.set(root.host, root);
    hasAny = true;
    found(root);
  });
}

export function closedRootOf(element: Element): ShadowRoot | undefined {
  return roots.get(element);
}

export function allElementsEvenInClosedRoots(): Element[] {
  const all = allElements();
  // The loop also visits what it adds.
  for (const element of hasAny ? all : []) {
    const root = roots.get(element);
    if (root) allElements(root, all);
  }
  return all;
}

export function activeElementEvenInClosedRoots(): Element | null {
  let element = activeElement();
  for (let inner = element; inner; inner = (inner.shadowRoot ?? roots.get(inner))?.activeElement ?? null)
    element = inner;
  return element;
}
