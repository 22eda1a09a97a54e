// One pass over the rendered page, which gives the snapshot's tree. A budget keeps it short on a long page.

import { plainContent, type Reader } from "./caption.ts";
import { forEachChild, UNRENDERED } from "./dom.ts";
import { generatedText, generatesWordsIn, mayGenerateWords } from "./generated.ts";
import { append, type Item, place, textItem, tryNaming } from "./items.ts";
import {
  CAPTIONED,
  CELLS,
  hasAuthorName,
  isControl,
  isEditingHost,
  isSilentByTag,
  looksClickable,
  roleOf,
  SILENT,
} from "./roles.ts";
import { inherit, isOutside, locate, type Scope, shows, topScope } from "./scope.ts";
import { canScroll } from "./scroll.ts";
import { shortAddress, stateWords } from "./states.ts";
import { collapse, hasWords } from "./text.ts";
import { COVER, HANDLER, NAME, ROLE, STATE, type Traits, traitsOf } from "./traits.ts";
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

export class Walk implements Reader {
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
  generatesWords: (element: Element) => boolean;

  constructor(
    root: Element,
    private readonly options: WalkOptions,
  ) {
    this.generatesWords = root === document.documentElement ? generatesWordsIn(document) : mayGenerateWords;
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
    const isBlock = !inline && !display.startsWith("inline");
    const scope = inherit(outer, style);
    const traits = traitsOf(element);
    const isPlain = !(traits & (ROLE | NAME | HANDLER)) && scope.cursor === outer.cursor && isSilentByTag(element, tag);
    // A spacer or an icon matters only where it parts a text.
    if (isPlain && (inline || (isBlock && !this.textStart)) && this.isEmpty(element, tag)) {
      if (isBlock) this.flush(outer);
      return;
    }
    const clips = !inline && style.overflow !== "visible";
    const box = inline ? undefined : element.getBoundingClientRect();
    if (box) locate(element, tag, box, clips, scope);
    if (display === "none" || (traits & COVER && this.isShutAway(element)) || isFadedOut(element, style, scope)) {
      if (!this.options.includeHidden) return;
      scope.hidden = true;
    }
    if (traits & STATE && element.getAttribute("aria-disabled") === "true") scope.disabled = true;
    if (isBlock) this.flush(outer);
    if (box && this.skips(element, box, scope)) return;
    if (isBlock) scope.block = element;

    const scrolls = clips && canScroll(element, style);
    const item = isPlain && !scrolls ? undefined : this.itemFor(element, traits, scope, outer.cursor, scrolls);
    if (item) {
      this.flush(outer);
      const isSeen = !box || hasArea(box);
      if (inline) locateInline(item, element, scope);
      if (!LEAVES.has(tag) && !(isSeen && this.readsAsCaption(item, element, scope)))
        this.fill(item, element, tag, scope);
      if (isSeen || item.children.length || item.hidden || worksUnseen(element)) {
        this.spend(item, LINE_COST + item.name.length);
        place(item, outer.items);
      }
    } else if (!LEAVES.has(tag)) {
      if (!inline && !isBlock) this.text += BOX_EDGE;
      this.children(element, tag, scope);
      if (isBlock) this.flush(scope);
      else if (!inline) this.text += BOX_EDGE;
    }
  }

  private isEmpty(element: Element, tag: string): boolean {
    return !element.hasChildNodes() && tag !== "slot" && !element.shadowRoot && !this.generatesWords(element);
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

  private itemFor(
    element: Element,
    traits: Traits,
    scope: Scope,
    outerCursor: string,
    scrolls: boolean,
  ): Item | undefined {
    if (!shows(scope) && !this.options.includeHidden) return undefined;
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
    const item = textItem(subject, "", scope.offscreen, scope.hidden || !shows(scope));
    item.role = role;
    item.operable = isControl(role) || clickable || scrolls || subject.localName === "select";
    // A page that labels a plain element often listens to it too.
    item.hasRef = item.operable || WITH_REF.has(role) || (role === "group" && hasAuthorName(element));
    item.state =
      stateWords(subject, role, scope.disabled && item.operable, subject === element ? traits : undefined) +
      (CELLS.has(role) ? spanWords(element) : "");
    if (scrolls && !LEAVES.has(element.localName))
      item.state += ` scroll=${Math.round(element.scrollTop)}/${element.scrollHeight}`;
    if (role === "link") item.address = shortAddress(element);
    return item;
  }

  /** Names it without a walk of its content, if the name says all that the walk could find. */
  private readsAsCaption(item: Item, element: Element, scope: Scope): boolean {
    if (!hasOnlyCaption(item) || item.element !== element || scope.inCaption || this.options.includeHidden)
      return false;
    const { visited } = this;
    const content = plainContent(element, scope.style, this);
    if (content !== undefined && tryNaming(item, content)) return true;
    this.visited = visited;
    return false;
  }

  private fill(item: Item, element: Element, tag: string, scope: Scope): void {
    if (item.role === "textbox" && isEditingHost(element)) return;
    scope.items = item.children;
    scope.block = element;
    scope.inCaption ||= hasOnlyCaption(item);
    this.children(element, tag, scope);
    this.flush(scope);
  }

  private children(element: Element, tag: string, scope: Scope): void {
    const { shadowRoot } = element;
    if (shadowRoot) {
      this.shadowRoots.push(shadowRoot);
      this.generatesWords = mayGenerateWords;
    }
    const generates = this.generatesWords(element);
    if (generates) this.addGenerated(element, "::before", scope);
    const visit = (child: Node): void => {
      const type = child.nodeType;
      if (type === Node.ELEMENT_NODE) this.visit(child as Element, scope);
      else if (type === Node.TEXT_NODE) this.addText(child as Text, scope);
    };
    if (this.options.includeHidden && element.matches("details:not([open])")) {
      for (const child of element.childNodes) {
        scope.hidden = child.nodeName !== "SUMMARY";
        visit(child);
      }
    } else {
      forEachChild(element, visit, tag);
    }
    if (generates) this.addGenerated(element, "::after", scope);
  }

  private addGenerated(element: Element, which: "::before" | "::after", scope: Scope): void {
    const text = this.options.includeHidden || shows(scope) ? generatedText(element, which, false) : "";
    if (hasWords(text)) this.text += text;
  }

  private addText(node: Text, scope: Scope): void {
    const { data } = node;
    const { includeHidden } = this.options;
    const isBlank = !/\S/.test(data);
    if (!includeHidden && (isBlank ? !scope.window : !shows(scope))) return;
    if (!isBlank && !this.textStart) {
      if (!includeHidden && scope.style.fontSize === "0px") return;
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
    const around = textStart?.scope ?? scope;
    const { straddles, window, offscreen: blockOffscreen } = around;
    const offscreen =
      straddles && window && textStart
        ? isOutside(rangeOf(textStart.node).getBoundingClientRect(), window)
        : blockOffscreen;
    const hidden = this.options.includeHidden && (around.hidden || !shows(around));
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

/** The others that have a caption may hold whole cards and subtrees. */
function hasOnlyCaption({ role }: Item): boolean {
  return CAPTIONED.has(role) && role !== "clickable" && role !== "treeitem";
}

function locateInline(item: Item, element: Element, scope: Scope): void {
  if (scope.offscreen || !scope.window) return;
  const box = element.getBoundingClientRect();
  item.offscreen = scope.offscreen = hasArea(box) && isOutside(box, scope.window);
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
