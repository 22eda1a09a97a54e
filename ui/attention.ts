// Draws the person's eye to an agent that needs them: by the title, a notification, and the page's keyboard.

import { useLayoutEffect, useRef } from "preact/hooks";
import { IS_PANEL } from "./embedding.ts";
import { mayTakeKeyboard } from "./focus.ts";
import { sessionName } from "./names.ts";
import type { SessionView } from "./protocol.ts";
import type { Shell } from "./shell.ts";
import type { Words } from "./words/index.ts";

export const needsPerson = ({ request, approval }: SessionView): boolean => !!(request || approval);

export function reasonOf({ request, approval }: SessionView, { approval: words }: Words): string {
  return (
    request?.reason ?? (approval ? `${words.asks(words.consequences[approval.consequence])} ${approval.site}` : "")
  );
}

export function useAttention(shell: Shell, isWriting: boolean): void {
  const { state, session, words, send, focusPage } = shell;
  const asking = state.sessions.filter((one) => needsPerson(one) && (!IS_PANEL || one === session));
  const title = asking[0] ? `${words.dock.needsYou(sessionName(asking[0], shell))} · ${words.product}` : words.product;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  const announced = useRef(new Set<string>());
  useLayoutEffect(() => {
    const keys = new Set<string>();
    for (const one of asking) {
      const key = `${one.id} ${one.request?.startedAt} ${one.approval?.id}`;
      keys.add(key);
      if (announced.current.has(key)) continue;
      const [title, body] = [words.dock.needsYou(sessionName(one, shell)), reasonOf(one, words)];
      if (state.app.inWindow) send({ type: "notify", title, body });
      else if (globalThis.Notification?.permission === "granted") new Notification(title, { body, tag: key });
    }
    announced.current = keys;
  }, [state.sessions]);

  useLayoutEffect(() => {
    if (session?.request && !isWriting && mayTakeKeyboard()) focusPage();
  }, [session?.id, session?.request?.startedAt]);
}
