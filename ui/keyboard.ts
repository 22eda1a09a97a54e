// Keys pressed in the UI itself.

import { dismiss, runShortcut, shortcutOf } from "./commands.ts";
import type { Shell } from "./shell.ts";

const BUSY_REPORT_MS = 1000;

export function watchKeyboard(withShell: (use: (shell: Shell) => void) => void) {
  // The mirror has its own way with keys, and asks `runShortcut` itself.
  const inMirror = (event: Event) => (event.target as Element).closest(".mirror-host");

  // Keys that belong to an input method do nothing else. WebKit sends the Enter that commits after
  // `compositionend`, marked only by its key code.
  const shieldComposition = (event: KeyboardEvent) => {
    if (inMirror(event) || !(event.isComposing || event.keyCode === 229)) return;
    event.stopPropagation();
    if (event.key === "Enter") event.preventDefault();
  };
  addEventListener("keydown", shieldComposition, { capture: true });

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || inMirror(event)) return;
    withShell((shell) => {
      if (event.key === "Escape") dismiss(shell);
      else if (!runShortcut(shell, shortcutOf(event))) return;
      // WebKitGTK gives a key that is left alone to whatever has the keyboard by then, which may be a page.
      event.preventDefault();
    });
  });

  // A page that the keyboard still waits for must not take it from what the person has turned to since.
  const stopWaiting = () => withShell(({ view, change }) => view.keyboard && change({ keyboard: undefined }));
  for (const type of ["pointerdown", "input"]) addEventListener(type, stopWaiting, { capture: true });

  // A person whose pointer is on the way to a button must find the same one there.
  let reportedAt = -BUSY_REPORT_MS;
  addEventListener("pointermove", (event) => {
    if (!(event.target as Element).closest(".dock, .drawer") || event.timeStamp - reportedAt < BUSY_REPORT_MS) return;
    reportedAt = event.timeStamp;
    withShell(({ send }) => send({ type: "pointing" }));
  });
  addEventListener("input", (event) => {
    if (inMirror(event) || event.timeStamp - reportedAt < BUSY_REPORT_MS) return;
    reportedAt = event.timeStamp;
    withShell(({ send }) => send({ type: "keyboard", toPage: false }));
  });
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Lets the arrow keys move among the elements that match `selector`, in the listener's element. */
export function arrowsMoveAmong(selector: string) {
  return (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
    const index = items.indexOf(event.target as HTMLElement);
    items.at((index + step) % items.length)?.focus();
    event.preventDefault();
  };
}
