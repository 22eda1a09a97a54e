// Lets the person point at an element. The outline is an animation, so the page's DOM is not touched.

import type { Message } from "../../types/script.ts";
import { isControl, roleOf } from "../aria/roles.ts";
import { describe } from "../content/describe.ts";
import { selectorFor } from "../content/locators.ts";
import { swallow, targetOf } from "../dom/events.ts";
import { DOC } from "../dom/messages.ts";
import { closest } from "../dom/tree.ts";

let picking = false;
let outline: Animation | undefined;

export function setPicking(on: boolean): void {
  picking = on;
  outline?.cancel();
}

/** Takes the pointer's events and Escape while picking. Gives the message to send, once there is one. */
export function followPick(event: Event): Message | undefined {
  if (!picking || !event.isTrusted) return undefined;
  const hit = targetOf(event) ?? null;
  const element = closest(hit, (one) => isControl(roleOf(one))) ?? hit;
  if (event instanceof KeyboardEvent && event.key !== "Escape") return undefined;
  swallow(event);
  if (event.type === "pointerover" || event.type === "pointerout") {
    outline?.cancel();
    const look = { outline: "2px solid #2563eb", outlineOffset: "-2px", cursor: "crosshair" };
    if (event.type === "pointerover") outline = element?.animate([look, look], { fill: "forwards" });
  }
  if (event.type !== "click" && event.type !== "keydown") return undefined;
  setPicking(false);
  const [described] = element && event.type === "click" ? describe([element]) : [];
  return element && described
    ? { kind: "picked", doc: DOC, element: described, selector: selectorFor(element) }
    : { kind: "pickCancelled" };
}
