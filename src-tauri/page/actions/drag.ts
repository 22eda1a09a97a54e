// HTML5 drag and drop. It watches how one ends, and carries it out on an engine whose synthetic mouse cannot.

import type { DragEnd } from "../../types/script.ts";
import { type EventName, swallow, targetOf } from "../dom/events.ts";
import { elementAt } from "../layout/hit-test.ts";

export const DRAG_EVENTS: EventName[] = [
  "dragstart",
  "drop",
  "pointermove",
  "mousemove",
  "pointerup",
  "mouseup",
  "click",
];

interface Position {
  clientX: number;
  clientY: number;
}

/** The events of one drag, as the browser would send them. */
export class Transfer {
  private over: Element | null = null;
  private accepted = false;

  constructor(readonly data: DataTransfer) {}

  /** Whether the page cancelled it. */
  send(type: string, target: Element, at: Position, relatedTarget: Element | null = null): boolean {
    const { clientX, clientY } = at;
    const init = {
      clientX,
      clientY,
      relatedTarget,
      dataTransfer: this.data,
      bubbles: true,
      cancelable: true,
      composed: true,
    };
    return !target.dispatchEvent(new DragEvent(type, { ...init, buttons: type === "drop" ? 0 : 1, view: window }));
  }

  moveTo(at: Position): void {
    const [last, next] = [this.over, elementAt(at.clientX, at.clientY)];
    this.over = next;
    if (next && next !== last) this.send("dragenter", next, at, last);
    if (last && next !== last) this.send("dragleave", last, at, next);
    this.accepted = next !== null && this.send("dragover", next, at);
  }

  /** Whether there was something to take the drop. */
  release(at: Position): boolean {
    if (this.over) this.send(this.accepted ? "drop" : "dragleave", this.over, at);
    return this.accepted;
  }
}

interface Drag extends DragEnd {
  emulates: boolean;
  cancelled?: boolean;
  carried?: { source: Element; transfer: Transfer; at: Position };
}

let drag: Drag | undefined;

export function watchDrag(emulates: boolean): void {
  // A press on selected text would drag that text, and an earlier drag that failed leaves some selected.
  if (!document.activeElement?.matches(":read-write")) getSelection()?.removeAllRanges();
  drag = { emulates, started: false, dropped: false };
}

export function cancelDrag(): void {
  if (drag) drag.cancelled = true;
}

export function followDrag(event: Event): void {
  if (!drag || !event.isTrusted || !(event instanceof MouseEvent)) return;
  if (drag.cancelled && (drag.started || event.type === "click")) {
    swallow(event);
    return;
  }
  if (event.type === "drop") drag.dropped = true;
  if (event.type === "dragstart") start(drag, event);
  else if (drag.emulates && drag.started) carry(drag, event);
}

function start(drag: Drag, event: MouseEvent): void {
  const source = targetOf(event);
  if (!drag.emulates || !source) {
    drag.started = true;
    return;
  }
  swallow(event);
  if (drag.started) return;
  const transfer = new Transfer(new DataTransfer());
  const given = event instanceof DragEvent ? event.dataTransfer : null;
  for (const type of given?.types ?? []) transfer.data.setData(type, given?.getData(type) ?? "");
  if (transfer.send("dragstart", source, event)) return;
  drag.started = true;
  drag.carried = { source, transfer, at: event };
}

/** During a real drag the page gets drag events in place of the mouse's. */
function carry(drag: Drag, event: MouseEvent): void {
  event.stopImmediatePropagation();
  const { carried } = drag;
  if (!carried) return;
  carried.at = event;
  if (event.type === "pointermove") {
    carried.transfer.send("drag", carried.source, event);
    carried.transfer.moveTo(event);
  } else if (event.type === "pointerup") {
    drag.dropped = carried.transfer.release(event);
    carried.transfer.send("dragend", carried.source, event);
    drag.carried = undefined;
  }
}

/** A drag that is still going ends without a drop. */
export function endDrag(): DragEnd {
  const { started = false, dropped = false, carried } = drag ?? {};
  drag = undefined;
  carried?.transfer.send("dragend", carried.source, carried.at);
  return { started, dropped };
}
