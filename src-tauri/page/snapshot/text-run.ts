// The text between two blocks or controls, which becomes one line.

import { withoutAvatar } from "../aria/decorations.ts";
import { generatedText } from "../aria/generated-text.ts";
import { collapse, hasWords, raisedMark, struck } from "../dom/text.ts";
import { rangeOf } from "../dom/tree.ts";
import { isUnseenText } from "../layout/unseen-text.ts";
import { type Item, textItem } from "./item.ts";
import { boxIn, isOutside, type Scope, shows } from "./scope.ts";

/** Stands for the edge of a box inside a line, which parts two words but not a word from its comma. */
const BOX_EDGE = "\ufdd0";

/** Struck pieces are joined up to this length, since each join copies the text. */
const LONGEST_STRUCK = 2000;

export class TextRun {
  private text = "";
  private endsStruck = false;
  /** Its first words, and where they stand. */
  private start: { node: Text; scope: Scope } | undefined;

  constructor(private readonly includeHidden: boolean) {}

  hasBegun(): boolean {
    return this.start !== undefined;
  }

  addBreak(): void {
    this.text += "\v";
  }

  addBoxEdge(): void {
    this.text += BOX_EDGE;
  }

  addRaised(sup: Element): void {
    this.text += raisedMark(sup);
  }

  addGenerated(element: Element, which: "::before" | "::after", scope: Scope): void {
    const text = this.includeHidden || shows(scope) ? generatedText(element, which, false) : "";
    if (hasWords(text)) this.text += text;
  }

  add(node: Text, scope: Scope): void {
    const { data } = node;
    const isBlank = !/\S/.test(data);
    if (!this.includeHidden && (isBlank ? !scope.window : !shows(scope))) return;
    if (!isBlank && !this.includeHidden && !scope.deferredBox && isUnseenText(node, scope.style)) return;
    if (!isBlank && !this.start) {
      if (!this.includeHidden && scope.style.fontSize === "0px") return;
      this.start = { node, scope };
    }
    const goesOn = scope.struck && this.endsStruck && this.text.length < LONGEST_STRUCK && /~~\s*$/.test(this.text);
    if (isBlank) this.text += data;
    else if (goesOn) this.text = this.text.replace(/~~(\s*)$/, "$1") + struck(data).replace("~~", "");
    else this.text += scope.struck ? struck(data) : data;
    if (!isBlank) this.endsStruck = scope.struck;
  }

  /** Gives its line, if it has one, and starts anew. */
  end(scope: Scope): Item | undefined {
    if (this.text === "") return undefined;
    const { start } = this;
    const hasBoxes = this.text.includes(BOX_EDGE);
    const text = hasBoxes
      ? this.text.replace(/(?<=[\p{L}\p{N}])\ufdd0+(?=[\p{L}\p{N}])/gu, " ").replaceAll(BOX_EDGE, "")
      : this.text;
    this.text = "";
    this.start = undefined;
    if (!/[^\s\u200b]/.test(text)) return undefined;
    const keepsBreaks = text.includes("\n") && /^(pre|break)/.test(getComputedStyle(scope.block).whiteSpace);
    let name = keepsBreaks ? text.replace(/^\n+|\s+$/g, "") : collapse(text);
    if (name.includes("\v")) name = name.replace(/ ?\v ?/g, "\n").replace(/^\n+|\n+$/g, "");
    if (start && hasBoxes) name = withoutAvatar(start.node.parentElement ?? scope.block, name);
    const around = start?.scope ?? scope;
    const offscreen =
      around.straddles && around.window && start && !around.deferredBox
        ? isOutside(boxIn(around, rangeOf(start.node)), around.window)
        : around.offscreen;
    return textItem(scope.block, name, offscreen, this.includeHidden && (around.hidden || !shows(around)));
  }
}
