// The panel's place in a DSH without a right sidebar. DSH's own frame is made narrower, if there is room for both.

import { type KeyboardEvent, type PointerEvent, useEffect, useLayoutEffect, useState } from "react";
import type { SessionProps, Slot } from "./dsh.ts";
import { look } from "./look.ts";
import { holdsKeyboard, NARROW, Panel, type Place, place, remembered, wasOpen } from "./panel.tsx";

const STORED_WIDTH = "sidebar-browser.width";
const USUAL_WIDTH = 520;
const KEY_STEPS: Record<string, number> = { ArrowLeft: 32, ArrowRight: -32 };

export const overlay: Place = {
  isOpen: wasOpen,
  setOpen(conversation, open) {
    remembered.set("open", conversation, String(open));
    place.set({ ...overlay });
  },
};

export const Overlay: Slot<"shell.overlay"> = ({ useSessions }) => {
  const conversation = useSessions((list) => list.current);
  const isOurs = place.use()?.setOpen === overlay.setOpen;
  return isOurs && conversation && overlay.isOpen(conversation) ? (
    <Column sessionId={conversation} useSessions={useSessions} />
  ) : null;
};

function Column(props: SessionProps) {
  const close = () => overlay.setOpen(props.sessionId, false);
  const dshAsks = props.useSessions((list) => !!list.byId[props.sessionId]?.pendingInteraction);
  useEffect(() => {
    if (dshAsks && matchMedia(NARROW).matches && !holdsKeyboard()) close();
  }, [dshAsks]);
  const { words } = look.use();
  const [width, setWidth] = useState(() => Number(localStorage.getItem(STORED_WIDTH)) || USUAL_WIDTH);
  useLayoutEffect(() => {
    localStorage.setItem(STORED_WIDTH, String(width));
    document.documentElement.style.setProperty("--sb-wanted", `${width}px`);
  }, [width]);

  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent) => {
    if (currentTarget.hasPointerCapture(pointerId)) setWidth(Math.max(1, innerWidth - clientX));
  };
  const step = ({ currentTarget, key }: KeyboardEvent) =>
    setWidth((currentTarget.parentElement?.offsetWidth ?? width) + (KEY_STEPS[key] ?? 0));
  return (
    <aside className="sb-column" aria-label={words.browser}>
      <hr
        aria-label={words.resize}
        aria-orientation="vertical"
        aria-valuenow={width}
        tabIndex={0}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onKeyDown={step}
      />
      <button type="button" className="sb-button sb-back" onClick={close}>
        ← {words.back}
      </button>
      <Panel {...props} />
    </aside>
  );
}
