// A finger that moves scrolls the page. A tap comes as the mouse's events.

import type { Point } from "../../src-tauri/types/common.ts";
import type { Send } from "./index.ts";
import { NOTHING_HELD } from "./keys.ts";
import type { Screen } from "./screen.ts";

export function watchTouch(screen: Screen, send: Send) {
  let stroke: { start: Point; last: Point } | undefined;
  screen.canvas.addEventListener("pointerdown", (event) => {
    const at = screen.pointOf(event);
    stroke = event.pointerType === "touch" && event.isPrimary ? { start: at, last: at } : undefined;
  });
  screen.canvas.addEventListener("pointermove", (event) => {
    if (!stroke || event.pointerType !== "touch") return;
    const { start, last } = stroke;
    stroke.last = screen.pointOf(event);
    send({ type: "wheel", at: start, dx: last.x - stroke.last.x, dy: last.y - stroke.last.y, held: NOTHING_HELD });
  });
}
