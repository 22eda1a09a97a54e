// Facts about the document as a whole.

import type { PageInfo } from "../../types/script.ts";
import { clip } from "../dom/text.ts";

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
    layoutWidth: document.scrollingElement?.clientWidth ?? innerWidth,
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
