// Text that CSS puts before and after an element.

import { memoizePerTask } from "../dom/memo.ts";
import { hasWords } from "../dom/text.ts";
import { countElements, isSelector, type Root, rootOf } from "../dom/tree.ts";

const selectorsBySheet = new WeakMap<CSSStyleSheet, { rules: number; selectors: string[] }>();

/** Once this share of the page has been asked about, one search for all hosts is quicker than a test of each element. */
const MOST_TESTED = 0.1;

/** Asking every element for its pseudo-elements would triple a walk's time, so the style sheets say whom to ask. */
export const generatesWordsIn = memoizePerTask((root: Root): ((element: Element) => boolean) => {
  const selector = hostSelector(root);
  if (selector === "") return () => false;
  let testsLeft = countElements() * MOST_TESTED;
  let all: Set<Element> | undefined;
  return (element) => {
    if (testsLeft-- > 0) return element.matches(selector);
    all ??= new Set(root.querySelectorAll(selector));
    return all.has(element);
  };
});

export function mayGenerateWords(element: Element): boolean {
  const root = rootOf(element);
  return root !== undefined && generatesWordsIn(root)(element);
}

/** With `alternative`, the text after the slash of `content` wins, as it does in a name. */
export function generatedText(element: Element, which: "::before" | "::after", alternative: boolean): string {
  const style = getComputedStyle(element, which);
  const { content } = style;
  if (content === "none" || content === "normal") return "";
  const { display } = style;
  if (display === "none" || style.visibility !== "visible") return "";
  // It is there for screen readers only.
  if (!alternative && [style.width, style.fontSize].some((length) => length === "0px" || length === "1px")) return "";
  let text = "";
  for (const [token, literal, attribute] of content.matchAll(TOKENS)) {
    if (token === "/" && !alternative) break;
    if (token === "/") text = "";
    else if (literal !== undefined) text += unescapeCss(literal);
    else if (attribute) text += element.getAttribute(attribute) ?? "";
  }
  // Private-use characters are icons, which mean nothing without their font.
  text = text.replace(/\p{Co}/gu, "");
  return display === "inline" ? text : ` ${text} `;
}

const TOKENS = /"((?:[^"\\]|\\.)*)"|attr\(\s*([\w-]+)[^)]*\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)"])*\)|\//gs;

function unescapeCss(literal: string): string {
  const character = (_: string, hex?: string, plain?: string): string =>
    hex ? String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff)) : (plain ?? "");
  return literal.replace(/\\(?:([0-9a-f]{1,6}) ?|(.))/gis, character);
}

function hostSelector(root: Root): string {
  return [...new Set([...root.styleSheets, ...root.adoptedStyleSheets].flatMap(selectorsOf))].join();
}

function selectorsOf(sheet: CSSStyleSheet): string[] {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    // A sheet of another origin cannot be read.
    return [];
  }
  let known = selectorsBySheet.get(sheet);
  if (known?.rules !== rules.length) {
    known = { rules: rules.length, selectors: selectorsIn(rules, "*") };
    selectorsBySheet.set(sheet, known);
  }
  return known.selectors;
}

/** A page has thousands of rules, and all but a few are done with after two questions. */
function selectorsIn(rules: CSSRuleList, parent: string, hosts: string[] = []): string[] {
  for (let index = 0, count = rules.length; index < count; index++) {
    const rule = rules[index];
    if (rule instanceof CSSStyleRule) addHostsOf(rule, parent, hosts);
    else if (rule instanceof CSSGroupingRule) selectorsIn(rule.cssRules, parent, hosts);
    else if (rule instanceof CSSImportRule && rule.styleSheet) hosts.push(...selectorsOf(rule.styleSheet));
  }
  return hosts;
}

function addHostsOf(rule: CSSStyleRule, parent: string, hosts: string[]): void {
  const { selectorText, cssRules } = rule;
  const selector = selectorText.includes("&") ? selectorText.replaceAll("&", `:is(${parent})`) : selectorText;
  if (cssRules?.length) selectorsIn(cssRules, selector, hosts);
  if (!selector.includes("::")) return;
  const { content } = rule.style;
  if (!/["(]/.test(content) || !hasWords(unescapeCss(content))) return;
  const host = selector.replace(/(^|[\s>+~])::/g, "$1*::").replace(/::(before|after)/g, "");
  // Without its pseudo-element, a selector may be none at all.
  if (isSelector(host)) hosts.push(host);
}
