// The tree as it is rendered: through shadow roots and slots.

import { firstChildOf, hasAttribute, nextSiblingOf, shadowRootOf, tagOf } from "./accessors.ts";
import { closedRootOf } from "./closed-roots.ts";
import { memoizePerTask } from "./memo.ts";

export type Root = Document | ShadowRoot;

/** Elements whose content is never text on the page. */
export const UNRENDERED = new Set([
  "script",
  "style",
  "template",
  "noscript",
  "head",
  "title",
  "desc",
  "defs",
  "metadata",
]);

export function parentOf(node: Node): Element | null {
  const parent = (node as Element).assignedSlot ?? node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  // `assignedSlot` does not tell of a slot in a closed root.
  const slots = closedRootOf(parent)?.querySelectorAll("slot");
  return (slots && [...slots].find((slot) => slot.assignedNodes().includes(node))) ?? parent;
}

/** None for a node that is not in a page. */
export function rootOf(node: Node): Root | undefined {
  const root = node.getRootNode();
  return root instanceof Document || root instanceof ShadowRoot ? root : undefined;
}

export function forEachChild(element: Element, visit: (child: Node) => void, tag = tagOf(element)): void {
  const assigned = tag === "slot" && element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
  if (assigned?.length) {
    for (const child of assigned) visit(child);
  } else if (tag === "details" && !hasAttribute(element, "open")) {
    const summary = element.querySelector(":scope > summary");
    if (summary) visit(summary);
  } else {
    for (let child = firstChildOf(shadowRootOf(element) ?? element); child; child = nextSiblingOf(child)) visit(child);
  }
}

/** From `outer` down through shadow roots, the element at a point of the viewport. */
export function innermostAt(outer: Element, x: number, y: number): Element {
  const root = shadowRootOf(outer);
  const inner = root?.elementFromPoint(x, y);
  return inner && inner.getRootNode() === root ? innermostAt(inner, x, y) : outer;
}

/** The nearest of `start` and its ancestors that passes the test. */
export function closest(start: Element | null, test: (element: Element) => boolean): Element | null {
  let element = start;
  while (element && !test(element)) element = parentOf(element);
  return element;
}

export function isWithin(inner: Element | null, outer: Element): boolean {
  return closest(inner, (element) => element === outer) !== null;
}

/** Each element with all of its ancestors. */
export function withAncestors(elements: Iterable<Element>): Set<Element> {
  const all = new Set<Element>();
  for (const start of elements) {
    for (let element: Element | null = start; element && !all.has(element); element = parentOf(element))
      all.add(element);
  }
  return all;
}

/** Every element, hidden ones too, in document order; a shadow tree follows its host. */
export function allElements(root: Document | ShadowRoot | Element = document, into: Element[] = []): Element[] {
  const own = root instanceof Element && shadowRootOf(root);
  if (own) allElements(own, into);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node as Element;
    into.push(element);
    const inner = shadowRootOf(element);
    if (inner) allElements(inner, into);
  }
  return into;
}

/** The engine draws a summary of its own for it, which no script can reach. Closed, that is all of its box. */
export function isClosedWithoutSummary(element: Element): boolean {
  return element.matches("details:not([open])") && !element.querySelector(":scope > summary");
}

export function rangeOf(node: Node): Range {
  const range = document.createRange();
  range.selectNodeContents(node);
  return range;
}

export function isSelector(text: string): boolean {
  try {
    document.createDocumentFragment().querySelector(text);
    return true;
  } catch {
    return false;
  }
}

export function countElements(): number {
  return document.getElementsByTagName("*").length;
}

/** The element with the focus, also inside a shadow root. */
export function activeElement(): Element | null {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowRootOf(inner)?.activeElement ?? null) element = inner;
  return element === document.body && !document.body?.isContentEditable ? null : element;
}

/** A control's own `labels` searches the whole tree, so asking each control would take quadratic time. */
const labelsIn = memoizePerTask((root: Root) => {
  const byControl = new Map<Element, HTMLLabelElement[]>();
  for (const label of root.querySelectorAll("label")) {
    const { control } = label;
    const earlier = control && byControl.get(control);
    if (earlier) earlier.push(label);
    else if (control) byControl.set(control, [label]);
  }
  return byControl;
});

export function labelsOf(element: Element): HTMLLabelElement[] {
  const root = "labels" in element ? rootOf(element) : undefined;
  return (root && labelsIn(root).get(element)) ?? [];
}
