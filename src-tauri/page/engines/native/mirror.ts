// A native tab's side of the mirror. It does nothing until the engine says that a viewer works the page.

import type { MirrorReport } from "../../../types/native.ts";
import { activeElement } from "../../dom/tree.ts";
import { isFrame } from "../../layout/frames.ts";
import { paste } from "../mirror/clipboard.ts";
import { startMirror } from "../mirror/index.ts";
import { onInput } from "../mirror/viewer.ts";
import { report } from "./channel.ts";

let isMirrored = false;
let pressed = { x: 0, y: 0 };

export function setMirrored(on: boolean): void {
  isMirrored = on;
}

/** Whether the page dealt with it. Every frame is asked, and the one with the focus answers. */
export function pasteIfFocused(text: string, html: string): boolean {
  const focused = activeElement();
  return document.hasFocus() && !(focused && isFrame(focused)) && paste(text, html);
}

export function startNativeMirror(): void {
  const show = (event: MirrorReport["event"]): void => {
    if (isMirrored) report({ kind: "mirror" }, JSON.stringify({ event, pressed } satisfies MirrorReport));
  };
  startMirror({ isActive: () => isMirrored, show }, /color|date/);
  onInput("mousedown", ({ x, y }) => {
    pressed = { x, y };
  });
}
