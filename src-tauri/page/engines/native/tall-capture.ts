// WebKit paints either the viewport or the whole document, and no picture can be over 32,767 pixels tall. For the
// moment of a capture, a taller document is cut down to the band that is wanted.

let undo: (() => void) | undefined;

/** Says whether the document had to be cut, so that `top` is now at its top. */
export function cropDocument(top: number, height: number, tallest: number): boolean {
  if ((document.scrollingElement?.scrollHeight ?? 0) <= tallest) return false;
  const back = { left: scrollX, top: scrollY, behavior: "instant" } as const;
  const sheet = new CSSStyleSheet();
  // With containment on the root, the body's overflow stays its own and is not the viewport's.
  sheet.replaceSync(`
    :root { margin-top: ${-top}px !important; contain: style !important }
    body { max-height: ${top + height}px !important; overflow: clip !important; contain: paint !important }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  undo = () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    scrollTo(back);
  };
  // Reading a size lays the page out.
  return document.documentElement.offsetHeight > 0;
}

export function uncropDocument(): void {
  undo?.();
  undo = undefined;
}
