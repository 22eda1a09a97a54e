// Finds elements by selector, text or role.

import type { Found, Located, Preference, Query } from "../../types/script.ts";
import { isPlainDropdown } from "../aria/dropdowns.ts";
import { nameOf } from "../aria/names.ts";
import { CAPTIONED, roleOf, shownRole } from "../aria/roles.ts";
import { visibleLabelOf } from "../aria/visible-label.ts";
import { shadowRootOf } from "../dom/accessors.ts";
import { Refusal } from "../dom/refusal.ts";
import { fold } from "../dom/text.ts";
import { allElements, closest, forEachChild, labelsOf, parentOf, UNRENDERED, withAncestors } from "../dom/tree.ts";
import { behindModal } from "../layout/aria-modal.ts";
import { isFrame } from "../layout/frames.ts";
import { isInert, isRendered, isVisible, topModal } from "../layout/visibility.ts";
import { idOf } from "../snapshot/node-ids.ts";
import { assignIds } from "./describe.ts";
import { fieldsLabelled, shownFields } from "./form-fields.ts";
import { bare, controlOf, hasWholeName, nearAnchors, rank } from "./ranking.ts";
import { visibleText } from "./visible-text.ts";

const MOST_MATCHES = 5000;
const NAMED = "[aria-label], [aria-labelledby], [title], [alt], input, select, textarea, svg";

/** Matches and frames, in document order. */
export function findElements(query: Query): Located {
  const { selector, contains, role, visibleOnly, withOptions, field, within, exact, prefers } = query;
  const elements = allElements();
  const needle = fold(contains ?? "");
  let matches: Element[];
  if (selector !== null) {
    matches = bySelector(selector, elements).filter(
      (element) =>
        (!visibleOnly || isVisible(element)) && (role === null || hasRole(element, role)) && says(element, needle),
    );
  } else {
    const modal = topModal();
    const byWords = (): Element[] => (role === null ? byText(needle, elements) : byRole(role, needle, elements));
    const named = field ? fieldsLabelled(field, elements, () => wholeTexts(field.label, elements)) : byWords();
    const captioned = prefers && needle ? byCaption(needle, named, role, prefers, elements) : [];
    matches = [...new Set([...named, ...captioned])].filter(
      (one) => !isInert(one, modal) && !closest(one, (outer) => behindModal(document).has(outer)),
    );
    if (withOptions && needle && (role ?? "option") === "option")
      matches = [...new Set([...matches, ...byOption(needle, elements)])];
  }
  if (exact && contains) matches = matches.filter((match) => hasWholeName(match, contains));
  if (within) matches = narrowTo(matches, anchorsFor(within, elements));
  const wanted = new Set(matches.slice(0, MOST_MATCHES));
  const ordered = elements.filter((element) => wanted.has(element) || isFrame(element));
  // A selector alone says exactly what it means.
  const isRanked = prefers && (selector === null || needle);
  const ranks = isRanked ? rank([...wanted], contains ?? "", prefers) : undefined;
  assignIds(ordered.filter((element) => wanted.has(element)));
  const found = ordered.flatMap((element): Found[] => {
    const enters = isFrame(element) && ((selector !== null && !visibleOnly) || isVisible(element));
    const node = idOf(element);
    return [
      ...(wanted.has(element) ? [{ node, frame: false, rank: ranks?.get(element) }] : []),
      ...(enters ? [{ node, frame: true }] : []),
    ];
  });
  return { found, total: matches.length };
}

/** An anchor's own text may have the target's words, as "Delete this?" has. It is meant only if nothing near it is. */
function narrowTo(matches: Element[], anchors: Element[]): Element[] {
  const plainAnchors = new Set(anchors.filter((anchor) => !controlOf(anchor).found));
  const others = nearAnchors(
    matches.filter((match) => !plainAnchors.has(match)),
    anchors,
  );
  return others.length ? others : nearAnchors(matches, anchors);
}

/** Fields that the words stand beside. A click on such words is meant for them, unless they label a dropdown. */
function byCaption(
  needle: string,
  named: Element[],
  role: string | null,
  prefers: Preference,
  elements: Element[],
): Element[] {
  if (role === null && named.every((one) => controlOf(one).found)) return [];
  const fits = (field: Element): boolean =>
    (role === null ? prefers === "field" || isPlainDropdown(field) : hasRole(field, role)) &&
    bare(visibleLabelOf(field)) === bare(needle);
  return shownFields(elements).filter(fits);
}

/** Where the words stand: as a whole text, or else as a part of one. */
function anchorsFor(words: string, elements: Element[]): Element[] {
  const whole = wholeTexts(words, elements);
  return whole.length ? whole : byText(fold(words), elements);
}

function wholeTexts(words: string, elements: Element[]): Element[] {
  const textsOf = (element: Element): string[] => [
    visibleText(element, 2 * words.length + 20),
    ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
  ];
  return byText(fold(words), elements).filter((element) => textsOf(element).some((text) => bare(text) === bare(words)));
}

/** Options of a closed list, each with its list, which is what `selectOption` takes. */
function byOption(needle: string, elements: Element[]): Element[] {
  return elements.flatMap((list) => {
    if (!(list instanceof HTMLSelectElement)) return [];
    const options = [...list.options].filter((option) => !option.hidden && fold(option.label).includes(needle));
    return options.length && isVisible(list) ? [list, ...options] : [];
  });
}

function bySelector(selector: string, elements: Element[]): Element[] {
  const roots = [document, ...elements.flatMap((element) => shadowRootOf(element) ?? [])];
  try {
    return roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  } catch {
    throw new Refusal("bad-selector", "is not valid CSS", "give a CSS selector, or match text with contains");
  }
}

function hasRole(element: Element, role: string): boolean {
  const wanted = role.toLowerCase().replace(/^image$/, "img");
  return (wanted === "clickable" || wanted === "text" ? shownRole(element) : roleOf(element)) === wanted;
}

function byRole(role: string, needle: string, elements: Element[]): Element[] {
  if (role.toLowerCase() === "text" && needle) return byText(needle, elements).filter((one) => hasRole(one, role));
  return elements.filter((element) => hasRole(element, role) && isVisible(element) && says(element, needle));
}

function byText(needle: string, elements: Element[]): Element[] {
  const matches = new Set(elements.filter((element) => element.matches(NAMED) && isNamed(element, needle)));
  const hosts = withAncestors(elements.filter((element) => shadowRootOf(element) || element.localName === "slot"));
  const squeezed = needle.replaceAll(" ", "");
  /** `textContent` rules most of the page out quickly, though not where shadow trees add to it. */
  const search = (element: Element): boolean => {
    if (UNRENDERED.has(element.localName)) return false;
    if (
      !hosts.has(element) &&
      !fold(element.textContent ?? "")
        .replaceAll(" ", "")
        .includes(squeezed)
    )
      return false;
    let inside = false;
    forEachChild(element, (child) => {
      if (child instanceof Element && search(child)) inside = true;
    });
    if (inside) return true;
    if (!fold(visibleText(element)).includes(needle)) return false;
    // Text that is there but unseen must not pass as its parent's either.
    if (isVisible(element)) matches.add(element);
    return true;
  };
  if (document.documentElement) search(document.documentElement);
  const outer = withAncestors([...matches].flatMap((element) => parentOf(element) ?? []));
  const labels = new Set<Element>([...matches].flatMap(labelsOf));
  const labelsAMatch = (element: Element): boolean =>
    !labelsOf(element).length && closest(element, (one) => labels.has(one)) !== null;
  const innermost = [...matches].filter((element) => !outer.has(element) && !labelsAMatch(element));
  return [...new Set(innermost.map(controlAround))];
}

function says(element: Element, needle: string): boolean {
  return !needle || isNamed(element, needle) || fold(visibleText(element)).includes(needle);
}

function isNamed(element: Element, needle: string): boolean {
  return fold(nameOf(element, roleOf(element))).includes(needle) && isVisible(element);
}

/** Text inside a button means the button, and slotted text means the element that shows it. */
function controlAround(element: Element): Element {
  const control = closest(element, (one) => CAPTIONED.has(roleOf(one)));
  if (control && isRendered(control)) return control;
  return closest(element, (one) => one.localName !== "slot") ?? element;
}
