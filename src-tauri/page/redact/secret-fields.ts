// Which fields hold secrets. A field stays secret after a show-password toggle, also one that swaps the element.

import type { Message } from "../../types/script.ts";
import { closedRootOf } from "../dom/closed-roots.ts";
import { targetOf } from "../dom/events.ts";
import type { Root } from "../dom/tree.ts";

export type TextField = HTMLInputElement | HTMLTextAreaElement;

const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-number|cc-csc/i;

const secretFields = new WeakSet<Element>();
/** The last value seen in each, kept after the field has gone. */
const lastValues = new Map<Element, string>();
const REMEMBERED_FIELDS = 200;
/** The fields that were typed into, each with its number for the app and the value that the app was told. */
const reported = new WeakMap<Element, { id: number; value: string }>();
let fieldsReported = 0;

export function isTextField(element: unknown): element is TextField {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

export function isSecret(field: TextField): boolean {
  const purpose = field.getAttribute("autocomplete") ?? "";
  // Ant Design gives its selects this purpose to keep the browser's autofill away.
  const isSelect = purpose === "new-password" && field.getAttribute("role") === "combobox";
  const declared = field.type === "password" || (SECRET_AUTOCOMPLETE.test(purpose) && !isSelect);
  if (declared || isMasked(field) || isCopy(field)) secretFields.add(field);
  if (!secretFields.has(field)) return false;
  if (field.value && (lastValues.size < REMEMBERED_FIELDS || lastValues.has(field))) lastValues.set(field, field.value);
  return true;
}

function isMasked(field: TextField): boolean {
  return /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"));
}

/** A short value, such as a card's three digits, is too likely to be in another field by chance. */
function isCopy(field: TextField): boolean {
  if (lastValues.size === 0 || field.type === "checkbox" || field.type === "radio") return false;
  const { value } = field;
  for (const [source, secret] of lastValues) {
    if (secret !== value || (value.length < 6 && source.isConnected)) continue;
    // The person goes on typing in the copy.
    const original = reported.get(source);
    if (original && !reported.has(field)) reported.set(field, original);
    return true;
  }
  return false;
}

export function secretValues(elements: Element[]): string[] {
  for (const element of elements) if (isTextField(element)) isSecret(element);
  return [...lastValues.values()];
}

const toggles = new MutationObserver((records) => {
  for (const { target, oldValue } of records) {
    if (target instanceof Element && oldValue?.toLowerCase() === "password") secretFields.add(target);
  }
});

export function watchToggles(root: Root): void {
  toggles.observe(root, { subtree: true, attributeFilter: ["type"], attributeOldValue: true });
}

const unreadableHosts = new WeakSet<Element>();

/** Text was typed inside it, in a closed root that came with the markup. No script can tell what kind of field took it. */
export function mayHideSecret(element: Element): boolean {
  return unreadableHosts.has(element);
}

function isUnreadableHost(target: Element, event: Event): boolean {
  const takesText = isTextField(target) || (target instanceof HTMLElement && target.isContentEditable);
  return event instanceof InputEvent && !takesText && !closedRootOf(target);
}

/** The encoding in which the field's form is sent. */
function charsetOf(field: TextField): string {
  return `${field.form?.getAttribute("accept-charset") ?? ""} ${document.characterSet}`.slice(0, 200);
}

/** What to tell the app about an `input` event, so that it can scrub the value wherever it turns up. */
export function typedSecret(event: Event, doc: number): Message | undefined {
  const field = targetOf(event);
  if (!event.isTrusted || !field) return undefined;
  if (isUnreadableHost(field, event)) unreadableHosts.add(field);
  if (!isTextField(field) || !isSecret(field)) return undefined;
  if (!field.value) lastValues.delete(field);
  const id = reported.get(field)?.id ?? ++fieldsReported;
  reported.set(field, { id, value: field.value });
  return { kind: "secret", doc, field: id, value: field.value.slice(0, 4096), charsets: charsetOf(field) };
}

export const SECRET_ENDING_EVENTS = ["focusout", "keydown", "beforeinput", "submit"] as const;

/** What to tell the app if the event shows that a typed secret is complete. */
export function endedSecret(event: Event, doc: number): Message | undefined {
  if (fieldsReported === 0) return undefined;
  if (event.type === "submit") return { kind: "secretsSent", doc };
  const field = targetOf(event);
  const known = field && reported.get(field);
  if (!known || !isTextField(field)) return undefined;
  if (event.type === "focusout") return { kind: "secretLeft", doc, field: known.id };
  // A page that takes a code as soon as it is whole empties the field itself.
  const isSent = event instanceof KeyboardEvent ? event.key === "Enter" : known.value !== "" && field.value === "";
  return isSent ? { kind: "secretsSent", doc } : undefined;
}
