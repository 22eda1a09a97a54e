// One pass over the rendered page, which gives the snapshot's tree. A budget keeps it short on a long page.

import { attributeKindsOf, HANDLER, HIDING, NAME, ROLE, STATE } from "../aria/attribute-kinds.ts";
import { isGutter } from "../aria/code-editors.ts";
import { isIconWord, isStruck } from "../aria/decorations.ts";
import { generatesWordsIn, mayGenerateWords } from "../aria/generated-text.ts";
import { CAPTIONED, isEditingHost, isSilentByTag } from "../aria/roles.ts";
import { attributeOf, hasChildren, shadowRootOf, tagOf, typeOf } from "../dom/accessors.ts";
import { listensFor } from "../dom/page-listeners.ts";
import { forEachChild, UNRENDERED } from "../dom/tree.ts";
import { behindModal } from "../layout/aria-modal.ts";
import { boxesOf, hasArea, ownZoom } from "../layout/boxes.ts";
import { contentVisibilityOf, guessBox, mayLayOut, styleAhead } from "../layout/content-visibility.ts";
import { inputsByWidget } from "../layout/drawn-widgets.ts";
import { canScroll, isScrollbar } from "../layout/scrolling.ts";
import { isTurnedAway } from "../layout/unseen-text.ts";
import { isFadedOut, isInertOrBehindDialog, isRendered, worksWhenTransparent } from "../layout/visibility.ts";
import { forEachChildAsShown } from "../layout/visual-order.ts";
import { plainContent, type Walker } from "./caption.ts";
import type { Item } from "./item.ts";
import { itemFor, LEAVES } from "./item-for.ts";
import { append, place, tryNaming } from "./items.ts";
import { joinBlock } from "./rows.ts";
import { boxIn, inherit, isOutside, placeInScope, type Scope, shows, topScope } from "./scope.ts";
import { addShownStates } from "./sibling-states.ts";
import { TextRun } from "./text-run.ts";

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

/** About what a line takes beside its name. */
const LINE_COST = 10;

export class Walk implements Walker {
  readonly items: Item[] = [];
  /** The roots of what the budget left out. */
  readonly skipped = new Set<Element>();
  readonly shadowRoots: ShadowRoot[] = [];
  visited = 0;
  private spent = 0;
  private wanted: Set<Element> | undefined;
  private lastSkipped: Element | undefined;
  private readonly run: TextRun;
  private readonly widgets = inputsByWidget(document);
  private readonly drawnInputs = new Set(this.widgets.values());
  private readonly behindModal = behindModal(document);
  generatesWords: (element: Element) => boolean;

  constructor(
    root: Element,
    private readonly options: WalkOptions,
  ) {
    this.generatesWords = root === document.documentElement ? generatesWordsIn(document) : mayGenerateWords;
    this.run = new TextRun(options.includeHidden);
    const scope = topScope(root, this.items);
    this.visit(root, scope);
    this.flush(scope);
    addShownStates(this.items);
  }

  private visit(element: Element, outer: Scope): void {
    const tag = tagOf(element);
    if (UNRENDERED.has(tag)) return;
    if (tag === "br") {
      this.run.addBreak();
      return;
    }
    this.visited++;
    if (tag === "input" && outer.items !== this.items && this.drawnInputs.has(element)) return;
    if (this.skipsAsNextRow(element, outer)) return;
    const style = getComputedStyle(element);
    // An area is shown by its image.
    const display = tag === "area" && isRendered(element) ? "inline" : style.display;
    if (display === "none" && !this.options.includeHidden) return;
    const inline = display === "inline" || display === "contents" || display.startsWith("ruby");
    const isBlock = !inline && !display.startsWith("inline");
    const scope = inherit(outer, style);
    const kinds = attributeKindsOf(element);
    const isPlain =
      !(kinds & (ROLE | NAME | HANDLER)) &&
      scope.cursor === outer.cursor &&
      isSilentByTag(element, tag) &&
      !listensFor(element, "click") &&
      !this.widgets.has(element);
    // A spacer or an icon matters only where it parts a text.
    if (isPlain && (inline || (isBlock && !this.run.hasBegun())) && this.isEmpty(element, tag)) {
      if (isBlock) this.flush(outer);
      return;
    }
    const clips = !inline && style.overflow !== "visible";
    if (!inline && !scope.deferredBox) scope.zoom *= ownZoom(element, style);
    const box = inline ? undefined : scope.deferredBox ? guessBox(style, scope.deferredBox) : boxIn(scope, element);
    if (box) placeInScope(element, tag, box, clips, scope);
    if (
      display === "none" ||
      (kinds & HIDING && (isInertOrBehindDialog(element) || isGutter(element))) ||
      this.behindModal.has(element) ||
      (box && isTurnedAway(element, style)) ||
      isFadedOut(element, style, scope.offscreen)
    ) {
      if (!this.options.includeHidden) return;
      scope.hidden = true;
    }
    if (kinds & STATE && attributeOf(element, "aria-disabled") === "true") scope.disabled = true;
    if (isBlock) this.flush(outer);
    if (box && this.skips(element, box, scope)) return;
    if (isBlock) scope.block = element;
    // A line through text reaches into blocks, but not into a box in the line.
    scope.struck = (outer.struck && (inline || isBlock)) || isStruck(tag, style);

    const scrolls = clips && !scope.deferredBox && canScroll(element, style) && !isScrollbar(element, box);
    const maySpeak = (!isPlain || scrolls) && (this.options.includeHidden || shows(scope));
    const item = maySpeak ? itemFor(element, kinds, scope, outer.cursor, scrolls) : undefined;
    const showsContent = !LEAVES.has(tag) && item?.role !== "iframe" && (!box || this.enters(element, box, scope));
    if (item) {
      this.flush(outer);
      const isSeen = !box || hasArea(box);
      if (inline) locateInline(item, element, scope);
      if (showsContent && !(isSeen && this.readsAsCaption(item, element, scope))) this.fill(item, element, tag, scope);
      if (isSeen || item.children.length || item.hidden || worksWhenTransparent(element)) {
        this.spend(item, LINE_COST + item.name.length);
        place(item, outer.items);
      }
    } else if (showsContent && isIconWord(element, style)) {
      this.flush(outer);
      this.children(element, tag, scope);
      this.flush(scope, true);
    } else if (showsContent) {
      const start = scope.items.length;
      if (tag === "sup" && !scope.inCaption && shows(scope)) this.run.addRaised(element);
      if (!inline && !isBlock) this.run.addBoxEdge();
      this.children(element, tag, scope);
      if (isBlock) this.flush(scope);
      else if (!inline) this.run.addBoxEdge();
      if (isBlock && !scope.inCaption && scope.items.length > start + 1)
        joinBlock(element, scope.items, start, runsAcross(style), !runsAcross(outer.style));
    }
  }

  /** Sets what a block does to its content alone, and says whether to look at that. */
  private enters(element: Element, box: DOMRect, scope: Scope): boolean {
    const contentVisibility = contentVisibilityOf(scope.style);
    const hides = contentVisibility === "hidden";
    const defersLayout = contentVisibility === "auto" && (scope.offscreen || !hasArea(box));
    if (hides || (defersLayout && !mayLayOut(element))) scope.deferredBox ??= box;
    if (hides && this.options.includeHidden) styleAhead(element);
    scope.hidden ||= hides;
    return !hides || this.options.includeHidden;
  }

  private isEmpty(element: Element, tag: string): boolean {
    return !hasChildren(element) && tag !== "slot" && !shadowRootOf(element) && !this.generatesWords(element);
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
    if (lastSkipped?.nextElementSibling !== element || tagOf(lastSkipped) !== tagOf(element)) return false;
    if (outer.whole || outer.deferredBox || this.run.hasBegun() || this.wanted?.has(element)) return false;
    const box = boxIn(outer, element);
    const isDue = spent < options.budget && box.top >= Math.min(outer.window?.top ?? 0, 0);
    if (isDue || !hasArea(box) || !isOutside(box, outer.viewport)) return false;
    this.skipped.add(element);
    this.lastSkipped = element;
    return true;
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
    const shadowRoot = shadowRootOf(element);
    if (shadowRoot) {
      this.shadowRoots.push(shadowRoot);
      this.generatesWords = mayGenerateWords;
    }
    const generates = this.generatesWords(element);
    if (generates) this.run.addGenerated(element, "::before", scope);
    const visit = (child: Node): void => {
      const type = typeOf(child);
      if (type === Node.ELEMENT_NODE) this.visit(child as Element, scope);
      else if (type === Node.TEXT_NODE) this.run.add(child as Text, scope);
    };
    if (this.options.includeHidden && element.matches("details:not([open])")) {
      styleAhead(element);
      const { hidden, deferredBox } = scope;
      const box = deferredBox ?? boxIn(scope, element);
      for (const child of element.childNodes) {
        const isShut = child.nodeName !== "SUMMARY";
        scope.hidden = hidden || isShut;
        scope.deferredBox = isShut ? box : deferredBox;
        visit(child);
      }
    } else {
      if (scope.deferredBox) forEachChild(element, visit, tag);
      else forEachChildAsShown(element, scope.style, visit, tag);
    }
    if (generates) this.run.addGenerated(element, "::after", scope);
  }

  private flush(scope: Scope, isIcon = false): void {
    const item = this.run.end(scope);
    if (!item) return;
    item.isIcon = isIcon;
    this.spend(item, item.name.length + (scope.inCaption ? 0 : LINE_COST));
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

function runsAcross(style: CSSStyleDeclaration): boolean {
  const { display } = style;
  return display.endsWith("flex") ? style.flexDirection.startsWith("row") : display.endsWith("grid");
}

function locateInline(item: Item, element: Element, scope: Scope): void {
  if (scope.offscreen || scope.deferredBox || !scope.window) return;
  const box = (tagOf(element) === "area" && boxesOf(element)[0]) || boxIn(scope, element);
  item.offscreen = scope.offscreen = hasArea(box) && isOutside(box, scope.window);
}
