// Searches a PDF through the hidden find bar of PDF.js, WebKit's viewer, which also knows the pages that it has not drawn.

import { askMainWorld } from "../dom/page-listeners.ts";
import type { PdfMatches } from "../main-world/signals.ts";

const POLL_MS = 50;
const MOST_POLLS = 50;
/** PDF.js waits 250 ms for more keys before it searches. */
const POLLS_BEFORE_SEARCH = 6;

const part = <Kind extends HTMLElement>(id: string): Kind | null => document.querySelector<Kind>(`#${id}`);

export const isPdfViewer = (): boolean => location.protocol === "webkit-pdfjs-viewer:";

function position(): PdfMatches {
  let matches: PdfMatches = { count: 0, current: null, isComplete: false };
  const take = (event: Event): void => {
    if (event instanceof CustomEvent) matches = JSON.parse(event.detail);
  };
  addEventListener("sidebar-pdf-matches", take);
  askMainWorld("sidebar-ask-pdf-matches");
  removeEventListener("sidebar-pdf-matches", take);
  return matches;
}

async function until(isDone: (polls: number) => boolean): Promise<void> {
  for (let polls = 0; polls < MOST_POLLS && !isDone(polls); polls++)
    await new Promise((done) => setTimeout(done, POLL_MS));
}

export async function countInPdf(text: string): Promise<{ count: number; current: number | null }> {
  const [field, highlightAll] = [part<HTMLInputElement>("findInput"), part<HTMLInputElement>("findHighlightAll")];
  if (field && field.value !== text) {
    field.value = text;
    if (highlightAll) highlightAll.checked = true;
    field.dispatchEvent(new Event("input"));
    if (text) await until((polls) => polls >= POLLS_BEFORE_SEARCH && position().isComplete);
  }
  const { count, current } = position();
  return text ? { count, current } : { count: 0, current: null };
}

/** It can only step, so `index` is the current match or one beside it. */
export async function showInPdf(index: number | null): Promise<void> {
  const { count, current } = position();
  if (index === null || current === null || index === current) return;
  part(index === (current + 1) % count ? "findNext" : "findPrevious")?.click();
  await until(() => position().current !== current);
}
