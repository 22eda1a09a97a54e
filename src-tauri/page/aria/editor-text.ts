// The text of an editor, with one line for each block, as editors model it. `innerText` doubles the breaks around
// paragraphs and empty lines, differently on each engine.

class Lines {
  readonly ended: string[] = [];
  /** None between blocks. */
  private current: string | undefined;
  /** White space that shows only if more text follows on its line. */
  private hasSpace = false;

  read(parent: Element, { whiteSpace, visibility }: CSSStyleDeclaration): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Element) this.readElement(node);
      else if (node instanceof Text && visibility === "visible") this.readText(node.data, whiteSpace);
    }
  }

  endBlock(): void {
    if (this.current !== undefined) this.breakLine();
  }

  private readElement(element: Element): void {
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none" || isPlaceholder(element, style)) return;
    const isBlock = !/^(inline|contents|ruby|math)/.test(display) && style.position !== "absolute";
    if (element.localName === "br") this.breakLine();
    else if (isBlock) this.endBlock();
    this.read(element, style);
    if (isBlock) this.endBlock();
  }

  private readText(data: string, whiteSpace: string): void {
    const keepsBreaks = /^(pre|break)/.test(whiteSpace);
    const keepsSpaces = keepsBreaks && whiteSpace !== "pre-line";
    (keepsBreaks ? data.split("\n") : [data]).forEach((line, index) => {
      if (index) this.breakLine();
      (keepsSpaces ? [line] : line.split(/[ \t\r\n]+/)).forEach((part, at) => {
        this.hasSpace ||= at > 0;
        if (part) this.write(part);
      });
    });
  }

  private write(text: string): void {
    this.current = this.current === undefined ? text : this.current + (this.hasSpace ? " " : "") + text;
    this.hasSpace = false;
  }

  private breakLine(): void {
    this.ended.push(this.current ?? "");
    this.current = undefined;
  }
}

/** A mention cannot be edited either, but it takes the pointer. */
function isPlaceholder(element: Element, style: CSSStyleDeclaration): boolean {
  return element.getAttribute("contenteditable") === "false" && style.pointerEvents === "none";
}

export function editorText(editor: Element): string {
  const lines = new Lines();
  lines.read(editor, getComputedStyle(editor));
  lines.endBlock();
  // Editors hold the caret's place with a space of no width.
  return lines.ended.join("\n").replaceAll("\u00a0", " ").replaceAll("\ufeff", "");
}
