// The panel: the app's own UI in a frame, and when it is open.

import { useEffect, useState } from "react";
import { type Attention, HOLDS_KEYBOARD, PANEL_PATH } from "../contract.ts";
import type { SessionProps } from "./dsh.ts";
import { look } from "./look.ts";
import { storeOf } from "./store.ts";

const POLL_MS = 500;
/** With no room beside the conversation, the panel covers it. As in style.css. */
export const NARROW = "(width < 800px)";

/** Where this version of DSH has room for the panel. */
export interface Place {
  isOpen(conversation: string): boolean;
  setOpen(conversation: string, open: boolean): void;
}

/** What a reload of DSH's page must not forget. */
export const remembered = {
  get: (what: "open" | "cue", conversation: string) =>
    sessionStorage.getItem(`sidebar-browser.${what}.${conversation}`),
  set: (what: "open" | "cue", conversation: string, value: string) =>
    sessionStorage.setItem(`sidebar-browser.${what}.${conversation}`, value),
};

export const wasOpen = (conversation: string): boolean => remembered.get("open", conversation) === "true";

export const place = storeOf<Place | undefined>(undefined);
/** The session that a conversation's panel shows, where that is a subagent's. */
const shown = storeOf<Record<string, string>>({});
/** The session that asks for the person, while the panel stays where they write. */
const waiting = storeOf<Record<string, string | undefined>>({});

export function Frame({ query }: { query: Record<string, string> }) {
  const { theme, language, words } = look.use();
  const source = `${PANEL_PATH}/?${new URLSearchParams(query)}#${new URLSearchParams({ theme, language })}`;
  return (
    <iframe
      className="sb-frame"
      title={words.browser}
      src={source}
      allow="clipboard-read; clipboard-write; fullscreen"
    />
  );
}

export function Panel({ sessionId, useSessions }: SessionProps) {
  const workspace = useSessions((list) => list.byId[sessionId]?.cwd) ?? "";
  const { words } = look.use();
  const session = shown.use()[sessionId] ?? sessionId;
  const asking = waiting.use()[sessionId];
  return (
    <div className="sb-panel">
      <Frame key={session} query={{ session, workspace }} />
      {asking && asking !== session && (
        <div className="sb-request sb-waiting" role="alert">
          <p>{words.waiting}</p>
          <button type="button" className="sb-button" onClick={() => shown.set({ [sessionId]: asking })}>
            {words.show}
          </button>
        </div>
      )}
    </div>
  );
}

export function holdsKeyboard(): boolean {
  const frame = document.querySelector<HTMLIFrameElement>(".sb-panel iframe");
  return frame?.contentDocument?.documentElement?.hasAttribute(HOLDS_KEYBOARD) === true;
}

async function attend(conversation: string, signal: AbortSignal) {
  const response = await fetch(`${PANEL_PATH}/attention?${new URLSearchParams({ session: conversation })}`, { signal });
  const { session, isAsking, cue }: Attention = await response.json();
  const isOther = session !== (shown.get()[conversation] ?? conversation);
  if (isOther && !holdsKeyboard()) shown.set({ [conversation]: session });
  const asking = isAsking ? session : undefined;
  if (asking !== waiting.get()[conversation]) waiting.set({ [conversation]: asking });
  if (!cue || cue.id === remembered.get("cue", conversation)) return;
  const isFollowed = { firstPage: !matchMedia(NARROW).matches, open: true, close: !holdsKeyboard() }[cue.kind];
  if (isFollowed) place.get()?.setOpen(conversation, cue.kind !== "close");
  remembered.set("cue", conversation, cue.id);
}

/** It is on the page for as long as its conversation is, so it also listens for the agent. */
export function HeaderButton({ sessionId }: SessionProps) {
  const { words } = look.use();
  const where = place.use();
  const [, redraw] = useState(false);
  useEffect(() => {
    const left = new AbortController();
    let timer: number | undefined;
    const poll = async () => {
      // DSH may be restarting.
      await attend(sessionId, left.signal).catch(() => {});
      if (left.signal.aborted) return;
      // DSH's sidebar tells nobody when the person closes it, and 0.1.5 forgets its tabs at a reload.
      if (timer === undefined && wasOpen(sessionId)) place.get()?.setOpen(sessionId, true);
      else remembered.set("open", sessionId, String(place.get()?.isOpen(sessionId)));
      redraw(wasOpen(sessionId));
      timer = setTimeout(poll, POLL_MS);
    };
    poll();
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [sessionId]);

  const isOpen = where?.isOpen(sessionId) ?? false;
  return (
    <button
      type="button"
      className="sb-button"
      aria-pressed={isOpen}
      onClick={() => where?.setOpen(sessionId, !where.isOpen(sessionId))}
    >
      {words.browser}
      <Globe />
    </button>
  );
}

export function Globe() {
  return (
    <svg className="sb-icon" viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="6" />
      <ellipse cx="8" cy="8" rx="2.6" ry="6" />
      <path d="M2 8h12" />
    </svg>
  );
}
