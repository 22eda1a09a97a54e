// Closed shadow roots, which the page's own world hands to us as they are made.

const roots = new WeakMap<Element, ShadowRoot>();
let hasAny = false;

/** Takes the root that `main-world/closed-roots.ts` is about to show, by a second event of the type `signal`. */
export function awaitClosedRoot(event: Event, signal: string, found: (root: ShadowRoot) => void): void {
  const probe = event instanceof FocusEvent ? event.relatedTarget : null;
  probe?.addEventListener(signal, () => {
    const root = probe instanceof Node ? probe.parentNode : null;
    if (root instanceof ShadowRoot) found(root);
  });
}

/** Whether it is new. */
export function addClosedRoot(root: ShadowRoot): boolean {
  const isNew = !roots.has(root.host);
  roots.set(root.host, root);
  hasAny = true;
  return isNew;
}

export function closedRootOf(element: Element): ShadowRoot | undefined {
  return hasAny ? roots.get(element) : undefined;
}
