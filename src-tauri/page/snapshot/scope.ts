// What a walk hands down from an element to its children, above all the part of the viewport that shows them.

import { parentOf } from "../dom/tree.ts";
import { hasArea, rawBoxOf, zoomed, zoomOf } from "../layout/boxes.ts";
import { clipsToNothing, isOutOfReach, overflowIsTheViewports, worksWhenTransparent } from "../layout/visibility.ts";
import type { Item } from "./item.ts";

/** The part of the viewport that shows an element's content. `null` for content that is clipped away for good. */
type Window = { left: number; top: number; right: number; bottom: number } | null;

/** What an element hands down to its children. */
export interface Scope {
  items: Item[];
  block: Element;
  viewport: NonNullable<Window>;
  window: Window;
  /** For absolutely positioned descendants, which an ancestor that is not positioned does not clip. */
  absoluteWindow: Window;
  /** Where the content is that this is part of, if the engine has not laid that out. */
  deferredBox: DOMRect | undefined;
  /** What the engine's boxes lack here. */
  zoom: number;
  offscreen: boolean;
  /** The block reaches past the window's edge, so each of its texts is judged by itself. */
  straddles: boolean;
  style: CSSStyleDeclaration;
  cursor: string;
  /** Left open until there is something to show. */
  isVisible: boolean | undefined;
  /** Only with `includeHidden`. */
  hidden: boolean;
  disabled: boolean;
  struck: boolean;
  inCaption: boolean;
  whole: boolean;
}

export function topScope(root: Element, items: Item[]): Scope {
  const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return {
    items,
    block: root,
    viewport,
    window: viewport,
    absoluteWindow: viewport,
    deferredBox: undefined,
    zoom: zoomOf(parentOf(root)),
    offscreen: false,
    straddles: false,
    style: getComputedStyle(root),
    cursor: "",
    isVisible: true,
    hidden: false,
    disabled: false,
    struck: false,
    inCaption: false,
    whole: false,
  };
}

/** Field by field: JavaScriptCore copies an object with a spread several times more slowly. */
export function inherit(outer: Scope, style: CSSStyleDeclaration): Scope {
  return {
    items: outer.items,
    block: outer.block,
    viewport: outer.viewport,
    window: outer.window,
    absoluteWindow: outer.absoluteWindow,
    deferredBox: outer.deferredBox,
    zoom: outer.zoom,
    offscreen: outer.offscreen,
    straddles: outer.straddles,
    style,
    // Nothing in a caption counts as clickable by its looks.
    cursor: outer.inCaption ? outer.cursor : style.cursor,
    isVisible: undefined,
    hidden: outer.hidden,
    disabled: outer.disabled,
    struck: outer.struck,
    inCaption: outer.inCaption,
    whole: outer.whole,
  };
}

export function boxIn(scope: Scope, content: Element | Range): DOMRect {
  return zoomed(rawBoxOf(content), scope.zoom);
}

/** Whether text, or an element's own box, can be seen here. */
export function shows(scope: Scope): boolean {
  scope.isVisible ??= scope.style.visibility === "visible";
  return scope.isVisible && scope.window !== null;
}

/** Sets where a box is, and what it lets its content show. */
export function placeInScope(element: Element, tag: string, box: DOMRect, clips: boolean, scope: Scope): void {
  const { style } = scope;
  const { position } = style;
  if (position === "fixed") scope.window = scope.viewport;
  else if (position === "absolute") scope.window = scope.absoluteWindow;
  const { window } = scope;
  scope.offscreen = !window || isOutside(box, window);
  scope.straddles = window !== null && !scope.offscreen && (box.top < window.top || box.bottom > window.bottom);
  if (tag === "html" || (tag === "body" && overflowIsTheViewports())) return;
  if (hasArea(box) && scope.offscreen && window === scope.viewport && isOutOfReach(box, position)) scope.window = null;
  else if (clipsToNothing(style, box, position) && !worksWhenTransparent(element)) scope.window = null;
  else if (window && !scope.offscreen && clips) scope.window = intersect(window, box);
  if (position !== "static") scope.absoluteWindow = scope.window;
}

export function isOutside(box: DOMRect, window: NonNullable<Window>): boolean {
  return box.bottom < window.top || box.top >= window.bottom || box.right < window.left || box.left >= window.right;
}

function intersect(window: NonNullable<Window>, box: DOMRect): Window {
  return {
    left: Math.max(window.left, box.left),
    top: Math.max(window.top, box.top),
    right: Math.min(window.right, box.right),
    bottom: Math.min(window.bottom, box.bottom),
  };
}
