// The way to a mirror's viewer, for what a page shows that is not in its pictures. Each engine supplies it.

import type { MirrorEvent } from "../../../types/mirror.ts";
import { type EventName, on } from "../../dom/events.ts";

export interface Viewer {
  /** Whether it is a viewer that works the page now, and not the person at the app's window. */
  isActive(): boolean;
  show(event: MirrorEvent): void;
}

let viewer: Viewer | undefined;

export function setViewer(given: Viewer): void {
  viewer = given;
}

export function show(event: MirrorEvent): void {
  viewer?.show(event);
}

/** Listens to trusted events while the viewer is active. */
export function onInput<Type extends EventName>(
  type: Type,
  listener: (event: (WindowEventMap & DocumentEventMap)[Type]) => void,
): void {
  on(type, (event) => event.isTrusted && viewer?.isActive() && listener(event));
}
