// One pass over the rendered page, which gives the snapshot's tree. A budget keeps it short on a long page.

import { forEachChild, UNRENDERED } from "./dom.ts";
import { generatedText, mayGenerateWords } from "./generated.ts";
import { append, type Item, place, textItem } from "./items.ts";
import {
  CAPTIONED,
  CELLS,
  hasAuthorName,
  hasPlainAttributes,
  isControl,
  isEditingHost,
  isSilentByTag,
  looksClickable,
  roleOf,
  SILENT,
} from "./roles.ts";
import { inherit, isOutside, locate, type Scope, topScope } from "./scope.ts";
import { canScroll } from "./scroll.ts";
import { shortAddress, stateWords } from "./states.ts";
import { collapse, hasWords } from "./text.ts";
import { hasArea, isRendered, rangeOf, worksUnseen } from "./visibility.ts";

export interface WalkOptions {
  /** Past this many characters, what is off screen is skipped. */
  budget: number;
  /** Spend the budget on what follows the viewport, not on what comes first in the document. */
  fromViewport: boolean;
  includeHidden: boolean;
  /** Only what can be operated counts against the budget. */
  interactiveOnly: boolean;
  /** Never skipped, nor their ancestors. Asked for once there is something to skip. */
  wanted: () => Set<Element>;
  /** Never skipped, nor anything in them. */
  whole: Set<Element>;
}

const LEAVES = new Set([
  "input",
  "select",
  "textarea",
  "img",
  "iframe",
  "frame",
  "canvas",
  "video",
  "audio",
  "progress",
  "meter",
]);
const WITH_REF = new Set(["heading", "listitem", "img", "dialog", "alertdialog", "iframe", "canvas", "video", "audio"]);
/** Stands for the edge of a box inside a line, which parts two words but not a word from its comma. */
const BOX_EDGE = "\ufdd0";
/** About what a line takes beside its name. */
const LINE_COST = 10;

export class Walk {
  readonly items: Item[] = [];
  /** The roots of what the budget left out. */
  readonly skipped = new Set<Element>();
  readonly shadowRoots: ShadowRoot[] = [];
  visited = 0;
  private spent = 0;
  private wanted: Set<Element> | undefined;
  private lastSkipped: Element | undefined;
  private text = "";
  /** The run's first words, and where they stand. */
  private textStart: { node: Text; scope: Scope } | undefined;
  private behindDialog: boolean | undefined;

  constructor(
    root: Element,
    private readonly options: WalkOptions,
  ) {
    const scope = topScope(root, this.items);
    this.visit(root, scope);
    this.flush(scope);
  }

  private visit(element: Element, outer: Scope): void {
    const tag = element.localName;
    if (UNRENDERED.has(tag)) return;
    if (tag === "br") {
      this.text += "\v";
      return;
    }
    this.visited++;
    if (this.skipsAsNextRow(element, outer)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none" && !this.options.includeHidden) return;
    const inline = display === "inline" || display === "contents" || display.startsWith("ruby");
    const scope = inherit(outer, style);
    const clips = !inline && style.overflow !== "visible";
    const plain = hasPlainAttributes(element);
    const box = inline ? undefined : element.getBoundingClientRect();
    if (box) locate(element, style, box, clips, scope);
    if (display === "none" || (!plain && this.isShutAway(element)) || isFadedOut(element, style, scope)) {
      if (!this.options.includeHidden) return;
      scope.hidden = true;
    }
    if (!plain && element.getAttribute("aria-disabled") === "true") scope.disabled = true;
    const isBlock = !inline && !display.startsWith("inline");
    if (isBlock) this.flush(outer);
    if (box && this.skips(element, box, scope)) return;
    if (isBlock) scope.block = element;

    const scrolls = clips && canScroll(element, style);
    const isWrapper = plain && !scrolls && scope.cursor === outer.cursor && isSilentByTag(element);
    const item = isWrapper ? undefined : this.itemFor(element, scope, outer.cursor, scrolls);
    if (item) {
      this.flush(outer);
      this.fill(item, element, scope, inline);
      if (item.children.length || item.hidden || !box || hasArea(box) || worksUnseen(element)) {
        this.spend(item, LINE_COST);
        place(item, outer.items);
      }
    } else if (!LEAVES.has(tag)) {
      if (!inline && !isBlock) this.text += BOX_EDGE;
      this.children(element, scope);
      if (isBlock) this.flush(scope);
      else if (!inline) this.text += BOX_EDGE;
    }
  }

  private isShutAway(element: Element): boolean {
    if (element.hasAttribute("inert")) return true;
    if (element.getAttribute("aria-hidden") !== "true") return false;
    // People see it all the same, unless the page has put it behind a dialog.
    this.behindDialog ??= [...document.querySelectorAll("[aria-modal=true], [role=dialog], [role=alertdialog]")].some(
      isRendered,
    );
    return this.behindDialog && !!element.querySelector("a, button, input") && !element.querySelector("[role$=dialog]");
  }

  private skips(element: Element, box: DOMRect, scope: Scope): boolean {
    const { budget, fromViewport, whole } = this.options;
    if (whole.has(element)) scope.whole = true;
    if (!scope.offscreen || (scope.whole && this.spent < 2 * budget) || (!fromViewport && this.spent < budget))
      return false;
    // An empty box says nothing about where its content is.
    if (!hasArea(box) || (this.spent < budget && box.top >= (scope.window?.top ?? 0))) return false;
    this.wanted ??= this.options.wanted();
    if (this.wanted.has(element)) return false;
    this.skipped.add(element);
    this.lastSkipped = element;
    return true;
  }

  /** A long list's far rows go by their boxes alone, which takes a fraction of the time. */
  private skipsAsNextRow(element: Element, outer: Scope): boolean {
    const { lastSkipped, spent, options } = this;
    if (lastSkipped?.nextElementSibling !== element || lastSkipped.localName !== element.localName) return false;
    if (outer.whole || this.textStart || this.wanted?.has(element)) return false;
    const box = element.getBoundingClientRect();
    const isDue = spent < options.budget && box.top >= Math.min(outer.window?.top ?? 0, 0);
    if (isDue || !hasArea(box) || !isOutside(box, outer.viewport)) return false;
    this.skipped.add(element);
    this.lastSkipped = element;
    return true;
  }

  private itemFor(element: Element, scope: Scope, outerCursor: string, scrolls: boolean): Item | undefined {
    const shows = scope.textShows && scope.window !== null;
    if (!shows && !this.options.includeHidden) return undefined;
    const subject = standsInFor(element) ?? element;
    let role = roleOf(subject);
    const clickable =
      !isControl(role) && !scrolls && !scope.inCaption && looksClickable(element, scope.cursor, outerCursor);
    if (SILENT.has(role)) {
      if (clickable) role = "clickable";
      else if (scrolls) role = "scrollable";
      else if (!scope.inCaption && hasAuthorName(element)) role = "group";
      else return undefined;
    }
    const item = textItem(subject, "", scope.offscreen, scope.hidden || !shows);
    item.role = role;
    item.operable = isControl(role) || clickable || scrolls || subject.localName === "select";
    // A page that labels a plain element often listens to it too.
    item.hasRef = item.operable || WITH_REF.has(role) || (role === "group" && hasAuthorName(element));
    item.state =
      stateWords(subject, role, scope.disabled && item.operable) + (CELLS.has(role) ? spanWords(element) : "");
    if (scrolls && !LEAVES.has(element.localName))
      item.state += ` scroll=${Math.round(element.scrollTop)}/${element.scrollHeight}`;
    if (role === "link") item.address = shortAddress(element);
    return item;
  }

  private fill(item: Item, element: Element, scope: Scope, inline: boolean): void {
    if (inline && !scope.offscreen && scope.window) {
      const box = element.getBoundingClientRect();
      item.offscreen = scope.offscreen = hasArea(box) && isOutside(box, scope.window);
    }
    if (LEAVES.has(element.localName) || (item.role === "textbox" && isEditingHost(element))) return;
    scope.items = item.children;
    scope.block = element;
    scope.inCaption ||= CAPTIONED.has(item.role) && item.role !== "clickable" && item.role !== "treeitem";
    this.children(element, scope);
    this.flush(scope);
  }

  private children(element: Element, scope: Scope): void {
    const shows = this.options.includeHidden || (scope.textShows && scope.window !== null);
    if (element.shadowRoot) this.shadowRoots.push(element.shadowRoot);
    const generates = shows && mayGenerateWords(element);
    if (generates) this.addGenerated(element, "::before");
    const visit = (child: Node): void => {
      if (child.nodeType === Node.ELEMENT_NODE) this.visit(child as Element, scope);
      else if (shows && child.nodeType === Node.TEXT_NODE) this.addText(child as Text, scope);
    };
    if (this.options.includeHidden && element.matches("details:not([open])")) {
      for (const child of element.childNodes) {
        scope.hidden = child.nodeName !== "SUMMARY";
        visit(child);
      }
    } else {
      forEachChild(element, visit);
    }
    if (generates) this.addGenerated(element, "::after");
  }

  private addGenerated(element: Element, which: "::before" | "::after"): void {
    const text = generatedText(element, which, false);
    if (hasWords(text)) this.text += text;
  }

  private addText(node: Text, scope: Scope): void {
    const { data } = node;
    if (!this.textStart && /\S/.test(data)) {
      if (!this.options.includeHidden && scope.style.fontSize === "0px") return;
      this.textStart = { node, scope };
    }
    this.text += data;
  }

  /** Ends the run of text so far, as one line. */
  private flush(scope: Scope): void {
    if (this.text === "") return;
    const { textStart } = this;
    const text = this.text.includes(BOX_EDGE)
      ? this.text.replace(/(?<=[\p{L}\p{N}])\ufdd0+(?=[\p{L}\p{N}])/gu, " ").replaceAll(BOX_EDGE, "")
      : this.text;
    this.text = "";
    this.textStart = undefined;
    if (!/[^\s\u200b]/.test(text)) return;
    const keepsBreaks = text.includes("\n") && /^(pre|break)/.test(getComputedStyle(scope.block).whiteSpace);
    let name = keepsBreaks ? text.replace(/^\n+|\s+$/g, "") : collapse(text);
    if (name.includes("\v")) name = name.replace(/ ?\v ?/g, "\n").replace(/^\n+|\n+$/g, "");
    const { straddles, window, offscreen: blockOffscreen, hidden: concealed, textShows } = textStart?.scope ?? scope;
    const offscreen =
      straddles && window && textStart
        ? isOutside(rangeOf(textStart.node).getBoundingClientRect(), window)
        : blockOffscreen;
    const hidden = this.options.includeHidden && (concealed || !textShows || !window);
    const item = textItem(scope.block, name, offscreen, hidden);
    this.spend(item, name.length + (scope.inCaption ? 0 : LINE_COST));
    append(item, scope.items);
  }

  private spend(item: Item, cost: number): void {
    // Each pane on screen gets a budget of its own for what follows it.
    if (this.options.fromViewport && !item.offscreen) this.spent = 0;
    else if (item.operable || !this.options.interactiveOnly) this.spent += cost + item.address.length;
  }
}

function isFadedOut(element: Element, style: CSSStyleDeclaration, scope: Scope): boolean {
  if (style.opacity !== "0" || worksUnseen(element)) return false;
  const fadesIn = scope.offscreen ? style.transitionDuration !== "0s" : element.getAnimations().length > 0;
  return !fadesIn;
}

/** The hidden input that a label is drawn in place of. */
function standsInFor(element: Element): Element | undefined {
  const control = element instanceof HTMLLabelElement ? element.control : null;
  if (!(control instanceof HTMLInputElement) || !/checkbox|radio|file/.test(control.type)) return undefined;
  return control.checkVisibility({ visibilityProperty: true }) ? undefined : control;
}

function spanWords(cell: Element): string {
  if (!(cell instanceof HTMLTableCellElement)) return "";
  return (cell.colSpan > 1 ? ` colspan=${cell.colSpan}` : "") + (cell.rowSpan > 1 ? ` rowspan=${cell.rowSpan}` : "");
}
