// The front tab's frame. A page that is larger than the pane scrolls in it, and it follows the agent.

import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Overlay, Size } from "../protocol.ts";
import { type Shell, useShell } from "../shell.ts";
import { scaleOf, scrollToShow } from "./page-view.ts";

/** Quick steps move the view once. */
const FOLLOWS_AFTER_MS = 120;
const FOLLOWS_LONG_CALL_EACH_MS = 700;
/** The view stays where the person has put it for this long. */
const PERSON_LOOKS_MS = 4000;
/** All that lies over a page. */
const OVERLAYS = "#over-bottom, .popup";

type Frame = RefObject<HTMLElement>;

/** With `isCovered`, the UI shows something else in the page's place. */
export function PageViewport({ isCovered, children }: { isCovered: boolean; children: ComponentChildren }) {
  const shell = useShell();
  const { state, tab, session } = shell;
  const frame = useRef<HTMLDivElement>(null);
  const pane = useSize(frame);
  const { width, height, agentView } = state.settings;
  // Without a tab too, so that an agent's first page arrives at its final scale.
  const page = tab?.ownSize ?? { width, height };
  const showsWhole = agentView === "whole" && session?.lease !== "human";
  const scale = scaleOf(page, pane, { showsWhole, isDesktop: page.width === width && page.height === height });
  const drawn =
    tab?.ownSize && !tab.problem
      ? { width: Math.round(page.width * scale), height: Math.round(page.height * scale) }
      : undefined;
  const isCropped = !!drawn && (drawn.width > pane.width || drawn.height > pane.height);

  usePlacement(shell, frame, scale, isCovered);
  const notePerson = useFollowing(shell, frame, scale, isCropped && !isCovered);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notes that the person holds a scrollbar
    <div
      ref={frame}
      class="viewport"
      data-cropped={isCropped}
      inert={shell.view.settings}
      onMouseDown={notePerson}
      onWheel={notePerson}
    >
      <div class="stage" style={drawn}>
        {children}
      </div>
    </div>
  );
}

function useSize(frame: Frame): Size {
  const [size, setSize] = useState({ width: innerWidth, height: innerHeight });
  const measure = () => {
    const { offsetWidth: width = 0, offsetHeight: height = 0 } = frame.current ?? {};
    setSize((size) => (size.width === width && size.height === height ? size : { width, height }));
  };
  // An observer is silent while the window is hidden.
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return size;
}

function overlayOf(element: Element): Overlay {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { bounds: { x, y, width, height }, radius: Number.parseFloat(getComputedStyle(element).borderTopLeftRadius) };
}

/** Tells the app where to draw a native tab. It also goes out without a tab, so that the first opens at its final size. */
function usePlacement({ state, send }: Shell, frame: Frame, scale: number, isCovered: boolean): void {
  const sent = useRef("");
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || !state.app.inWindow) return;
    const overlaid = [...document.querySelectorAll(OVERLAYS)];
    const report = () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = element;
      const view = { scale, shown: { x: scrollLeft, y: scrollTop, width: clientWidth, height: clientHeight } };
      const overlays = overlaid.map(overlayOf).filter(({ bounds }) => bounds.height > 0);
      const place = isCovered ? null : { bounds: { x, y, width, height }, view, overlays };
      if (JSON.stringify(place) !== sent.current) send({ type: "pane", place });
      sent.current = JSON.stringify(place);
    };
    report();
    const observer = new ResizeObserver(report);
    for (const part of [element, ...overlaid]) observer.observe(part);
    element.addEventListener("scroll", report);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", report);
    };
  });
}

/** Gives what to call when the person moves the view themselves. */
function useFollowing({ tab, session, view, send }: Shell, frame: Frame, scale: number, follows: boolean): () => void {
  const personAt = useRef(Number.NEGATIVE_INFINITY);
  const [step, approval] = [session?.step, session?.approval?.id];
  useEffect(() => {
    if (!tab || !follows) return;
    const ask = () => send({ type: "findRegionOfInterest", tab: tab.id });
    const first = setTimeout(ask, FOLLOWS_AFTER_MS);
    const later = tab.busy ? setInterval(ask, FOLLOWS_LONG_CALL_EACH_MS) : undefined;
    return () => {
      clearTimeout(first);
      clearInterval(later);
    };
  }, [follows, tab?.id, tab?.url, tab?.loading, tab?.busy, step?.id, step?.running, approval, view.found]);

  useLayoutEffect(() => {
    personAt.current = Number.NEGATIVE_INFINITY;
  }, [follows, tab?.id]);

  const region = view.regionOfInterest?.tab === tab?.id ? view.regionOfInterest?.bounds : undefined;
  const room = [frame.current?.offsetWidth, frame.current?.offsetHeight];
  useLayoutEffect(() => {
    const element = frame.current;
    const isAskedFor = view.tray === "find" || approval !== undefined;
    if (!element || !region || !follows) return;
    if (!isAskedFor && performance.now() - personAt.current < PERSON_LOOKS_MS) return;
    const factor = scale * (tab?.zoom ?? 1);
    element.scrollTo({
      left: scrollToShow(region.x * factor, region.width * factor, element.scrollLeft, element.clientWidth),
      top: scrollToShow(region.y * factor, region.height * factor, element.scrollTop, element.clientHeight),
    });
  }, [follows, tab?.id, approval, JSON.stringify([region, room])]);

  return () => {
    personAt.current = performance.now();
  };
}
