// The one readiness check before input: attached, visible, still, enabled, and hit at a point that lies on it.

import type { Point } from "../../types/common.ts";
import type { Aim, Needs } from "../../types/script.ts";
import { drawnCodeOf } from "../aria/code-editors.ts";
import { isControl, looksClickable, roleOf, shownRole } from "../aria/roles.ts";
import { isDisabled } from "../aria/states.ts";
import { shadowRootOf } from "../dom/accessors.ts";
import { nextFrame } from "../dom/event-loop.ts";
import { listensFor } from "../dom/page-listeners.ts";
import { Refusal } from "../dom/refusal.ts";
import { closest, isWithin, labelsOf, parentOf } from "../dom/tree.ts";
import { isAnimatedIntoPlace } from "../layout/animations.ts";
import { boundsOf, boxesOf, frameBox, hasBox } from "../layout/boxes.ts";
import { drawnWidgetOf } from "../layout/drawn-widgets.ts";
import { elementAt } from "../layout/hit-test.ts";
import { CLEAR } from "../layout/unseen-text.ts";
import { isInert, isRendered, isTransparent, topModal } from "../layout/visibility.ts";
import { tracker } from "../observe/tracker.ts";
import { known, verify } from "../snapshot/node-ids.ts";
import { findAgain } from "../snapshot/snapshot.ts";
import { pointFor } from "./aim.ts";
import { centrePoint, reveal } from "./scroll.ts";

/** Places within a box to try, from its centre outward. */
const SPOTS = [0.5, 0.25, 0.75, 0.05, 0.95];
/** Down and across. The later ones get clear of a header, a footer or a column that sticks. */
const ALIGNMENTS: [ScrollLogicalPosition, ScrollLogicalPosition][] = [
  ["center", "nearest"],
  ["end", "nearest"],
  ["start", "nearest"],
  ["center", "center"],
  ["center", "end"],
  ["center", "start"],
];

export async function checkActionability(node: number, needs: Needs, aim: Aim | null = null): Promise<Point> {
  const element = known(node);
  const surfaces = usableSurfaces(element, needs);
  const [surface = element] = surfaces;
  if (isAnimatedIntoPlace(surface) || (tracker.hasScrolledLately() && (await movesInAFrame(surface))))
    throw stillMoving();
  let probe = probeFor(element, surfaces, needs);
  if (!probe.point) {
    // A scroll inside a shadow tree sends no event to the window.
    tracker.invalidate();
    const start = scrollPositions(surface);
    for (const [block, inline] of ALIGNMENTS) {
      reveal(surface, block, inline);
      const next = probeFor(element, surfaces, needs);
      probe = { point: next.point, obstruction: probe.obstruction ?? next.obstruction };
      if (probe.point) break;
    }
    if (!probe.point) {
      for (const [scroller, left, top] of start) scroller.scrollTo({ left, top, behavior: "instant" });
      throw probe.obstruction ? obstructedBy(probe.obstruction, element) : outOfReach(surface);
    }
    // The page answers a scroll in its next frame: a header sticks, or a list recycles its rows.
    await nextFrame();
    probe = probeFor(element, usableSurfaces(element, needs), needs);
  }
  findAgain(node);
  verify(node);
  if (known(node) !== element) throw stillMoving();
  if (!probe.point) throw probe.obstruction ? obstructedBy(probe.obstruction, element) : stillMoving();
  if (needs !== "presence" && surfaces.every(isTransparent)) {
    throw new Refusal("not-visible", "is fully transparent", "hover over it or its row if that shows it").forNow();
  }
  const aimed = aim && pointFor(element, aim);
  const hit = aimed && elementAt(aimed.x, aimed.y);
  return aimed && hit && closest(hit, (one) => one === element || takesClick(one, element)) === element
    ? aimed
    : probe.point;
}

export function hitPointInView(element: Element): Point | null {
  return probeFor(element, [element], "presence").point ?? null;
}

/** A covering element does not count, so the engine is asked where a hit test finds nothing. */
export async function refuseIfOutOfView(element: Element): Promise<void> {
  if (hitPointInView(element) || !hasBox(element)) return;
  const seen: IntersectionObserverEntry[] = [];
  const observer = new IntersectionObserver((entries) => seen.push(...entries), { root: document });
  observer.observe(element);
  await nextFrame();
  seen.push(...observer.takeRecords());
  observer.disconnect();
  if (seen.at(-1)?.isIntersecting === false) throw outOfView();
}

/** What a person would press to operate it: itself, or its label. */
function usableSurfaces(element: Element, needs: Needs): Element[] {
  const surfaces = [element, ...labelsOf(element), ...widgetAround(element)].filter(
    (one) => isRendered(one) && (one === element || needs !== "typing" || !(one instanceof HTMLLabelElement)),
  );
  if (!surfaces.length) {
    const advice =
      element.localName === "option" ? "use selectOption on its list" : "open or hover over what holds it first";
    throw new Refusal("not-visible", "is not visible", advice).forNow();
  }
  if (needs !== "presence") refuseIfDisabled(element);
  const modal = topModal();
  if (!isInert(element, modal)) return surfaces;
  if (modal) throw obstructedBy(modal, element);
  throw new Refusal(
    "disabled",
    "is inert: the page ignores input to it",
    "close what the page has put in front",
  ).forNow();
}

function widgetAround(input: Element): Element[] {
  const widget = drawnCodeOf(input)?.closest(".monaco-editor") ?? drawnWidgetOf(input);
  return widget ? [widget] : [];
}

export function refuseIfDisabled(element: Element): void {
  if (isDisabled(element))
    throw new Refusal("disabled", "is disabled", "do what the page needs to enable it first").forNow();
}

/** Whether input that arrives at `hit` operates `element`. */
export function reaches(hit: Element, element: Element): boolean {
  if (isWithin(hit, element)) return true;
  if ([...labelsOf(element), ...widgetAround(element)].some((surface) => isWithin(hit, surface))) return true;
  if (roleOf(element) === "combobox" && element instanceof HTMLInputElement && decoratesField(hit, element))
    return true;
  // An icon that lets the pointer through to its button; slotted text, which hit tests report as its host's.
  const passesThrough = getComputedStyle(element).pointerEvents === "none" && isControl(roleOf(hit));
  return (
    (passesThrough || (shadowRootOf(hit) !== null && element.querySelector("slot") !== null)) && isWithin(element, hit)
  );
}

interface Probe {
  point?: Point;
  obstruction?: Element;
}

function probeFor(element: Element, surfaces: Element[], needs: Needs): Probe {
  let obstruction: Element | undefined;
  let onInnerControl: Point | undefined;
  for (const surface of surfaces) {
    for (const point of spotsOn(surface)) {
      const hit = elementAt(point.x, point.y);
      if (!hit) continue;
      if (!reaches(hit, element) && !(needs === "typing" && decoratesField(hit, element))) {
        // An ancestor shows where a pane clips the element: that needs a scroll, and is no obstruction.
        if (!isWithin(element, hit)) obstruction ??= hit;
        continue;
      }
      // The middle of a card may be its Delete button.
      const isOwnPart = (one: Element): boolean => takesClick(one, element) || isChipIn(element, one);
      const first = closest(hit, (one) => one === element || one === surface || isOwnPart(one));
      if (first && first !== element && first !== surface && isWithin(first, surface)) onInnerControl ??= point;
      else return { point };
    }
  }
  return { point: onInnerControl, obstruction };
}

/** What only looks clickable counts in a container that has a click of its own, which it would take away. */
function takesClick(inner: Element, container: Element): boolean {
  if (isControl(roleOf(inner))) return true;
  const isOwnControl =
    shownRole(inner) === "clickable" ||
    listensFor(inner, "click") ||
    (inner instanceof HTMLLabelElement && inner.control !== null && inner.control !== container);
  return isOwnControl && !isControl(roleOf(container)) && looksOperable(container);
}

/** A label or a badge in a row often has a click of its own, which a listener on the document hides from us. */
function isChipIn(row: Element, inner: Element): boolean {
  const isFilled = getComputedStyle(inner).backgroundColor !== CLEAR;
  return isFilled && 2 * boundsOf(inner).width < boundsOf(row).width && !isControl(roleOf(row)) && looksOperable(row);
}

function looksOperable(element: Element): boolean {
  const parent = parentOf(element);
  const cursorOf = (one: Element | null): string => (one ? getComputedStyle(one).cursor : "");
  return listensFor(element, "click") || looksClickable(element, cursorOf(element), cursorOf(parent));
}

function* spotsOn(surface: Element): Generator<Point> {
  const { clientWidth, clientHeight } = document.scrollingElement ?? {
    clientWidth: innerWidth,
    clientHeight: innerHeight,
  };
  for (const box of boxesOf(surface).slice(0, 10)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, clientWidth) - left, Math.min(box.bottom, clientHeight) - top];
    // A sliver at the viewport's edge is a poor place to press.
    if (width < Math.min(box.width, 8) - 0.01 || height < Math.min(box.height, 8) - 0.01) continue;
    for (const down of SPOTS) {
      for (const across of SPOTS) yield { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
    }
  }
}

/** A placeholder or an icon that the field's own widget lays over it. */
function decoratesField(hit: Element, field: Element): boolean {
  const widget = closest(parentOf(field), (one) => isWithin(hit, one));
  const fits = (one: Element): boolean => boundsOf(one).height <= 2 * boundsOf(field).height + 16;
  return widget !== null && widget !== document.body && fits(widget) && fits(hit);
}

async function movesInAFrame(element: Element): Promise<boolean> {
  const before = boundsOf(element);
  await nextFrame();
  const after = boundsOf(element);
  return before.x !== after.x || before.y !== after.y;
}

function scrollPositions(element: Element): [Element, number, number][] {
  const positions: [Element, number, number][] = [];
  for (let one = parentOf(element); one; one = parentOf(one)) positions.push([one, one.scrollLeft, one.scrollTop]);
  return positions;
}

/** Names the whole of what is in the way, such as the banner, not the word in it that was hit. */
function obstructedBy(hit: Element, element: Element): Refusal {
  const isLayer = (one: Element): boolean => /fixed|sticky|absolute/.test(getComputedStyle(one).position);
  let obstruction = hit;
  for (let one: Element | null = hit; one && !isWithin(element, one); one = parentOf(one))
    if (isLayer(one)) obstruction = one;
  return new Refusal("covered", "is covered by", "close or answer that first").naming(obstruction).forNow();
}

function outOfReach(element: Element): Refusal {
  if (getComputedStyle(element).pointerEvents === "none") {
    return new Refusal("disabled", "takes no pointer input", "do what the page needs to enable it first").forNow();
  }
  return outOfView().forNow();
}

function outOfView(): Refusal {
  return new Refusal("not-visible", "cannot be scrolled into view", "open what holds it first");
}

function stillMoving(): Refusal {
  return new Refusal("not-visible", "keeps moving", "wait until the page is still, then try again").forNow();
}

/** Carries a point of a frame out into this document, scrolling until nothing lies over it. */
export async function project(frame: Element, inner: Point): Promise<Point> {
  usableSurfaces(frame, "presence");
  if (isAnimatedIntoPlace(frame) || (tracker.hasScrolledLately() && (await movesInAFrame(frame)))) throw stillMoving();
  const outer = (): Point => {
    const { content, scale } = frameBox(frame);
    return { x: content.x + inner.x * scale, y: content.y + inner.y * scale };
  };
  const hit = (): Element | null => elementAt(outer().x, outer().y);
  if (hit() === frame) return outer();
  tracker.invalidate();
  centrePoint(frame, outer);
  // Chromium routes input to another process's frame by where the last painted frame had it.
  await nextFrame();
  await nextFrame();
  const obstruction = hit();
  if (obstruction === frame) return outer();
  throw obstruction && !isWithin(frame, obstruction) ? obstructedBy(obstruction, frame) : outOfReach(frame);
}
