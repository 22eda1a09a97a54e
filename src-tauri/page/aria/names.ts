// An element's accessible name, by accname 1.2 and HTML-AAM.

import { attributeOf, tagOf } from "../dom/accessors.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { clip, collapse, struck } from "../dom/text.ts";
import { closest, forEachChild, isClosedWithoutSummary, labelsOf, rootOf, UNRENDERED } from "../dom/tree.ts";
import { isSecret } from "../redact/secret-fields.ts";
import { iconWordsIn, isIconWord, isStruck, withoutAvatar } from "./decorations.ts";
import { generatedText, mayGenerateWords } from "./generated-text.ts";
import { CAPTIONED, hasAuthorName, NAMED_BY_CONTENT, roleOf } from "./roles.ts";

/** An attribute can be as long as a page likes. */
const LONGEST_ATTRIBUTE = 2000;

interface Traversal {
  root: Element;
  /** Each element speaks once in a name. */
  visited: Set<Element>;
  inLabelledBy: boolean;
  /** The traversal began at a hidden element, so hidden content counts. */
  hiddenCounts: boolean;
  /** By the specification: every element is asked for generated text, an icon's word counts, and nothing is marked. */
  thorough: boolean;
}

/**
 * The name of an element that is shown. It is quick, and may leave out symbols that CSS adds to a caption. `content` is
 * what its content says, if the caller knows.
 */
export function nameOf(element: Element, role: string, content?: string): string {
  const quick = compute(element, role, false, false, content);
  if (/\p{L}.|\p{Lo}/u.test(quick)) return withoutAvatar(element, quick);
  // A count or a symbol says little without its icon or its tooltip.
  const name = quick && !iconWordsIn(element).length ? quick : compute(element, role, true, false);
  const tooltip = name && CAPTIONED.has(role) && !/\p{L}./u.test(name) ? collapse(attribute(element, "title")) : "";
  return tooltip && tooltip !== name ? `${name} ${tooltip}` : name;
}

/** The name that it would have if it were shown. */
export function nameEvenIfHidden(element: Element, role: string): string {
  return isHidden(element) ? compute(element, role, true, true) : nameOf(element, role);
}

/** The name to the letter of the specification. */
export function exactName(element: Element): string {
  return isHidden(element) ? "" : compute(element, roleOf(element), true, false);
}

/** The name without the element's own content. */
export function authorName(element: Element): string {
  return compute(element, "generic", false, false);
}

function compute(root: Element, role: string, thorough: boolean, hiddenCounts: boolean, content?: string): string {
  const traversal: Traversal = { root, visited: new Set(), inLabelledBy: false, hiddenCounts, thorough };
  return collapse(textOf(root, role, traversal, content));
}

/** The fields of a form, and their labels, all ask about the same ancestors. */
const hides = memoizePerTask(
  (element: Element) =>
    attributeOf(element, "aria-hidden") === "true" ||
    (getComputedStyle(element).display === "none" && tagOf(element) !== "area"),
);

function isHidden(element: Element): boolean {
  return getComputedStyle(element).visibility !== "visible" || closest(element, hides) !== null;
}

function attribute(element: Element, name: string): string {
  const value = attributeOf(element, name);
  const kept = value ? clip(value, LONGEST_ATTRIBUTE) : "";
  return /[^ \t\n\f\r]/.test(kept) ? kept : "";
}

function textOf(element: Element, role: string, traversal: Traversal, knownContent?: string): string {
  const isRoot = element === traversal.root && !traversal.inLabelledBy;
  const referenced = traversal.inLabelledBy ? "" : labelledBy(element, traversal);
  if (referenced) return referenced;
  traversal.visited.add(element);
  const embedded = element === traversal.root ? undefined : embeddedValue(element, role, traversal);
  if (embedded !== undefined) return embedded;
  const label = attribute(element, "aria-label") || (role === "none" ? "" : hostLabel(element, traversal));
  if (label) return label;
  const content = !isRoot || NAMED_BY_CONTENT.has(role) ? (knownContent ?? contentOf(element, traversal, true)) : "";
  if (collapse(content)) return content;
  const placeholder = (): string => attribute(element, "placeholder") || attribute(element, "aria-placeholder");
  return attribute(element, "title") || placeholder() || content;
}

function labelledBy(element: Element, traversal: Traversal): string {
  const ids = attributeOf(element, "aria-labelledby");
  const root = ids && rootOf(element);
  if (!root) return "";
  const sources = ids.split(/\s+/, 100).flatMap((id) => root.getElementById(id) ?? []);
  const spoken = (source: Element): string =>
    textOf(source, roleOf(source), { ...traversal, inLabelledBy: true, hiddenCounts: isHidden(source) });
  const text = sources.map(spoken).join(" ");
  return collapse(text) ? text : "";
}

/** What a control says when it sits inside another element's label. */
function embeddedValue(element: Element, role: string, traversal: Traversal): string | undefined {
  const isField = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  if (isField && isSecret(element)) return "";
  if (role === "slider" || role === "spinbutton" || role === "progressbar" || role === "meter") {
    const own = "value" in element ? String(element.value) : "";
    return attribute(element, "aria-valuetext") || attribute(element, "aria-valuenow") || own;
  }
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((option) => option.label).join(" ");
  if (role === "listbox") {
    const chosen = [...element.querySelectorAll("[role=option][aria-selected=true]")];
    return chosen.map((option) => textOf(option, "option", traversal)).join(" ");
  }
  if (role !== "textbox" && role !== "searchbox" && role !== "combobox") return undefined;
  return isField ? element.value : contentOf(element, traversal, true);
}

const LABELLING_CHILD = new Map([
  ["fieldset", "legend"],
  ["figure", "figcaption"],
  ["table", "caption"],
]);

const DEFAULT_CAPTION = new Map([
  ["submit", "Submit"],
  ["reset", "Reset"],
  ["button", ""],
]);

/** The name that HTML or SVG itself provides. */
function hostLabel(element: Element, traversal: Traversal): string {
  const tag = tagOf(element);
  if (tag === "img" || tag === "area") return attribute(element, "alt");
  if (tag === "option" || tag === "optgroup") return attribute(element, "label");
  if (tag === "details" && isClosedWithoutSummary(element)) return "Details";
  if (element instanceof SVGElement) return element.querySelector(":scope > title")?.textContent ?? "";
  const childTag = LABELLING_CHILD.get(tag);
  const sources = childTag ? [element.querySelector(`:scope > ${childTag}`)] : labelsOf(element);
  if (!sources.length && tag !== "input") return "";
  const spoken = (source: Element | null): string =>
    !source || traversal.visited.has(source)
      ? ""
      : textOf(source, "generic", { ...traversal, hiddenCounts: isHidden(source) });
  const label = sources.map(spoken).join(" ");
  if (collapse(label)) return label;
  if (!(element instanceof HTMLInputElement)) return "";
  if (element.type === "image") return attribute(element, "alt") || attribute(element, "title") || "Submit";
  const caption = DEFAULT_CAPTION.get(element.type);
  return caption === undefined ? "" : attribute(element, "value") || caption;
}

function contentOf(element: Element, traversal: Traversal, textShows: boolean): string {
  if (element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement) return "";
  const generates = textShows && (traversal.thorough || mayGenerateWords(element));
  let text = generates ? generatedText(element, "::before", true) : "";
  forEachChild(element, (child) => {
    if (child instanceof Element) text += childText(child, traversal);
    else if (textShows && child instanceof Text) text += child.data;
  });
  return generates ? text + generatedText(element, "::after", true) : text;
}

function childText(child: Element, traversal: Traversal): string {
  if (traversal.visited.has(child) || UNRENDERED.has(tagOf(child))) return "";
  const style = getComputedStyle(child);
  const { display } = style;
  if (!traversal.hiddenCounts && (display === "none" || attributeOf(child, "aria-hidden") === "true")) return "";
  // A hidden element's children can make themselves visible again.
  const shows = traversal.hiddenCounts || style.visibility === "visible";
  if (!traversal.thorough && !hasAuthorName(child) && isIconWord(child, style)) return " ";
  // A button that a hover brings is no part of its row's name.
  if (!traversal.thorough && tagOf(child) === "button" && style.opacity === "0") return " ";
  const words = shows ? textOf(child, roleOf(child), traversal) : contentOf(child, traversal, false);
  const text = !traversal.thorough && isStruck(tagOf(child), style) ? struck(words) : words;
  return (display === "inline" || display === "contents") && tagOf(child) !== "br" ? text : ` ${text} `;
}
