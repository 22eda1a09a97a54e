// The UI's side of the rule that only the person moves the keyboard away from a field. The app decides for pages.

import { useLayoutEffect } from "preact/hooks";
import { HOLDS_KEYBOARD } from "../dsh-plugin/contract.ts";
import { IS_PANEL } from "./embedding.ts";
import type { Shell } from "./shell.ts";

/** Whether the person has their caret in a field of the UI itself. */
export function isInField(): boolean {
  const element = document.activeElement;
  return document.hasFocus() && !!element?.matches(":read-write") && !element.closest(".mirror-host");
}

/** Whether something that the person did not ask for may take the keyboard. Around a panel is a message to the agent. */
export function mayTakeKeyboard(): boolean {
  return !isInField() && (!IS_PANEL || document.hasFocus());
}

export function watchFields(change: Shell["change"]): void {
  let was = false;
  const update = () => {
    if (was !== isInField()) change({ isInField: !was });
    was = isInField();
  };
  for (const type of ["focus", "blur"]) addEventListener(type, () => setTimeout(update), { capture: true });
}

export function useFocusRules({ state, tab, view, focusPage }: Shell, isWriting: boolean): void {
  useLayoutEffect(() => {
    if (tab?.keyboard === "due" && !view.settings && mayTakeKeyboard()) focusPage((front) => front.id === tab.id);
  }, [tab?.id, tab?.keyboard === "due"]);

  // The keyboard falls back to the UI when a native page goes, and must find no control there.
  const isInNativePage = state.app.inWindow && tab?.engine === "native" && tab.keyboard === "here";
  useLayoutEffect(() => {
    if (isInNativePage && !document.hasFocus() && !view.keyboard)
      (document.activeElement as HTMLElement | null)?.blur();
  }, [isInNativePage]);

  const holds = isWriting || !!tab?.hasCaret;
  useLayoutEffect(() => void document.documentElement.toggleAttribute(HOLDS_KEYBOARD, holds), [holds]);
}
