// The person's search in the page.

declare global {
  interface Window {
    find(text: string, matchCase: boolean, backwards: boolean): boolean;
  }
}

export function count(text: string): number {
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text can be found
  return text ? (document.body?.innerText ?? "").toLowerCase().split(text.toLowerCase()).length - 1 : 0;
}

/** Selects the next match. At the end it clears the selection, so that the next search begins at the start. */
export function findNext(text: string, backwards: boolean): boolean {
  const selection = getSelection();
  // While the person is still typing, the match grows in place.
  if (selection?.rangeCount && String(selection).toLowerCase() !== text.toLowerCase()) selection.collapseToStart();
  const found = text !== "" && window.find(text, false, backwards);
  if (!found) selection?.removeAllRanges();
  return found;
}
