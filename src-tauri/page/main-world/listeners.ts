// Tells which elements the page listens to, since an isolated world cannot see that.

import { type ListenerKind, onAsk, type Signal } from "./signals.ts";
import { wrap } from "./wrap.ts";

const SIGNAL: Signal = "sidebar-listens";
const MOST_WAITING = 20_000;
const KINDS = new Map<unknown, ListenerKind>([
  ["click", "click"],
  ["dblclick", "click"],
  ["mousedown", "click"],
  ["pointerdown", "click"],
  ["keydown", "key"],
  ["keypress", "key"],
  ["keyup", "key"],
  ["wheel", "wheel"],
  ["mousewheel", "wheel"],
]);

const { CustomEvent } = globalThis;
const { dispatchEvent } = EventTarget.prototype;

/** For each event type, the listeners. A handler property counts under its own name. */
const registered = new WeakMap<Element, Map<string, Set<unknown>>>();
/** React listens for every event at its root, even for those that no control needs. */
const delegating = new WeakSet<Element>();
/** Changed since the last report, or not in the page yet. */
let waiting: WeakRef<Element>[] = [];
const isWaiting = new WeakSet<Element>();

function change(target: unknown, type: unknown, edit: (listeners: Set<unknown>) => unknown): void {
  const kind = KINDS.get(type);
  if (!kind || typeof type !== "string") return;
  const isWholePage = kind === "wheel" && (target === undefined || target === window || target === document);
  const element = isWholePage ? document.documentElement : target;
  if (!(element instanceof Element) || element instanceof HTMLButtonElement) return;
  const types = registered.get(element) ?? new Map<string, Set<unknown>>();
  const listeners = types.get(type) ?? new Set();
  registered.set(element, types.set(type, listeners));
  edit(listeners);
  if (isWaiting.has(element) || waiting.length >= MOST_WAITING) return;
  isWaiting.add(element);
  waiting.push(new WeakRef(element));
}

function report(): void {
  waiting = waiting.filter((reference) => {
    const element = reference.deref();
    if (!element?.isConnected) return element !== undefined;
    isWaiting.delete(element);
    const types = delegating.has(element) ? [] : [...(registered.get(element) ?? [])];
    const detail = types.flatMap(([type, listeners]) => (listeners.size ? KINDS.get(type) : [])).join(" ");
    dispatchEvent.call(element, new CustomEvent(SIGNAL, { detail, composed: true }));
    return false;
  });
}

function wrapHandlerProperty(prototype: object, type: string): void {
  const name = `on${type}`;
  const member = Object.getOwnPropertyDescriptor(prototype, name);
  if (!member?.set) return;
  wrap<unknown[]>(member, "set", (call, [handler], element) => {
    call();
    change(element, type, (listeners) => (handler ? listeners.add(name) : listeners.delete(name)));
  });
  Object.defineProperty(prototype, name, member);
}

export function reportListeners(): void {
  onAsk("sidebar-ask-listeners", report);
  wrap<unknown[]>(EventTarget.prototype, "addEventListener", (call, [type, listener, options], target) => {
    call();
    if (type === "gotpointercapture" && options === true && target instanceof Element) delegating.add(target);
    if (listener) change(target, type, (listeners) => listeners.add(listener));
  });
  wrap<unknown[]>(EventTarget.prototype, "removeEventListener", (call, [type, listener], target) => {
    call();
    change(target, type, (listeners) => listeners.delete(listener));
  });
  for (const { prototype } of [HTMLElement, SVGElement])
    for (const type of KINDS.keys()) wrapHandlerProperty(prototype, String(type));
}
