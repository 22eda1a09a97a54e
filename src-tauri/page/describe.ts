// Single elements in words, for results that are not snapshots.

import type { Described, PageInfo } from "../types/script.ts";
import { closest, parentOf } from "./dom.ts";
import { nameEvenIfHidden } from "./names.ts";
import { idOf, rowOf, sign } from "./nodes.ts";
import { visibleText } from "./read.ts";
import { FIELDS, shownRole } from "./roles.ts";
import { isDisabled, stateWords } from "./states.ts";
import { clip, collapse } from "./text.ts";
import { isRendered } from "./visibility.ts";

const LONGEST_NAME = 100;
const LONGEST_CONTEXT = 60;

/** Gives each element a number that stands for what it shows now. */
export function number(elements: Element[]): number[] {
  sign(elements.map((element) => ({ element, role: shownRole(element) })));
  return elements.map(idOf);
}

export function describe(elements: Element[], withContext = false): Described[] {
  number(elements);
  return elements.map((element) => {
    const role = shownRole(element);
    const name = nameEvenIfHidden(element, role) || (FIELDS.has(role) ? "" : preview(element));
    const state =
      stateWords(element, role, isDisabled(element)) + (withContext && !isRendered(element) ? " [hidden]" : "");
    const context = withContext ? contextOf(element, name) : "";
    return { node: idOf(element), role, name: clip(name, LONGEST_NAME), state, context };
  });
}

function preview(element: Element): string {
  return clip(collapse(visibleText(element, 2 * LONGEST_NAME)), LONGEST_NAME);
}

/** The text around it that tells it from others of its name. */
function contextOf(element: Element, name: string): string {
  const row = rowOf(element);
  const start = row instanceof Element && row.contains(element) ? row : parentOf(element);
  const saysMore = (one: Element): boolean => ![name, ""].includes(preview(one));
  const around = closest(start, saysMore);
  // Text around several of its kind may be about any of them.
  if (around !== row && around && around.getElementsByTagName(element.localName).length > 1) return "";
  return around && around !== document.body ? clip(preview(around), LONGEST_CONTEXT) : "";
}

export function titleAndScroll(): Pick<PageInfo, "title" | "scroll"> {
  return { title: clip(document.title, 500), scroll: { x: scrollX, y: scrollY } };
}

export function pageInfo(): PageInfo {
  return {
    ...titleAndScroll(),
    parsed: isParsed(),
    loaded: document.readyState === "complete",
    mediaType: document.contentType,
    viewport: { width: innerWidth, height: innerHeight },
    extent: {
      width: document.scrollingElement?.scrollWidth ?? innerWidth,
      height: document.scrollingElement?.scrollHeight ?? innerHeight,
    },
    ...writingOrder(),
    pixelRatio: devicePixelRatio,
  };
}

/** A document that is written from the right, or from the bottom, scrolls below zero. */
function writingOrder(): Pick<PageInfo, "overhang" | "vertical"> {
  const page = document.scrollingElement;
  if (!page) return { overhang: { x: 0, y: 0 }, vertical: false };
  const { direction, writingMode } = getComputedStyle(document.body ?? page);
  const vertical = writingMode !== "horizontal-tb";
  const fromRight = vertical ? writingMode.endsWith("rl") : direction === "rtl";
  const fromBottom = vertical && (direction === "rtl") !== (writingMode === "sideways-lr");
  const x = fromRight ? page.scrollWidth - page.clientWidth : 0;
  return { overhang: { x, y: fromBottom ? page.scrollHeight - page.clientHeight : 0 }, vertical };
}

/** WebKit's document for a PDF says "loading" for good. */
function isParsed(): boolean {
  return document.readyState !== "loading" || document.contentType === "application/pdf";
}

/** Resolves once the document is parsed, or after `limitMs`. */
export function whenParsed(limitMs: number): Promise<unknown> | undefined {
  if (isParsed()) return undefined;
  return new Promise((resolve) => {
    // The task after the event comes after the page's own listeners for it. A stopped load fires none.
    document.addEventListener("DOMContentLoaded", () => setTimeout(resolve), { once: true });
    document.addEventListener("readystatechange", () => document.readyState === "complete" && resolve(undefined));
    setTimeout(resolve, limitMs);
  });
}
