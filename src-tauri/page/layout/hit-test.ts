// Which element is at a point.

export function elementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner.getRootNode() !== element.shadowRoot) break;
    element = inner;
  }
  return element;
}
