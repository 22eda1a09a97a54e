// The events by which this script speaks to the one in our isolated world. A page can forge them, so they grant nothing.

import type { Permission } from "../../types/ui.ts";

export type Signal =
  /** Cancelled if the clipboard is the agent's now. With a text as its `detail`, that is copied. */
  | "sidebar-clipboard-write"
  /** Cancelled likewise, and then carried out. Its `detail` is "copy" or "cut". */
  | "sidebar-clipboard-command"
  /** Its `relatedTarget` is about to be put into a closed shadow root, and gets another event of this type there. */
  | "sidebar-closed-root"
  /** Its `detail` is a level, a space and the text. */
  | "sidebar-console"
  /** Its `detail` is the origin of a request, which may have been blocked. */
  | "sidebar-requested"
  /** Its `detail` is an `ExchangeReport`, as JSON. */
  | "sidebar-exchange"
  /** Its `detail` is a `PermissionAsk`. Cancelled if the person will be asked. */
  | "sidebar-ask"
  /** Its `detail` is the text that the page gave to the engine's clipboard. */
  | "sidebar-copied"
  /** Cancelled if nobody could answer the picker. The tab would take no input while that is open. */
  | "sidebar-share-screen"
  /** Cancelled if an agent's action is running, so that no dialog is to open. */
  | "sidebar-print"
  /** Its `detail` is a `Feature` that the page wants and the engine does not have. */
  | "sidebar-lacks"
  /** Its `detail` is `Causes`, as JSON. */
  | "sidebar-causes"
  /** Its `detail` is `PdfMatches`, as JSON. */
  | "sidebar-pdf-matches"
  /** Its `detail` is one `PageTool`, as JSON. */
  | "sidebar-tool"
  /** Its `detail` is a `ToolOutcome`, as JSON. */
  | "sidebar-tool-outcome"
  /** Sent to an element. Its `detail` lists that element's `ListenerKind`s. */
  | "sidebar-listens";

/** The other way. They are sent to `performance`, whose listeners outlive `document.open()`. */
export type Ask =
  | "sidebar-action-begins"
  | "sidebar-action-ends"
  /** Trusted input is about to reach the page. */
  | "sidebar-input"
  | "sidebar-ask-causes"
  | "sidebar-ask-pdf-matches"
  | "sidebar-ask-listeners"
  | "sidebar-ask-tools"
  /** Its `detail` is a `ToolCall`, as JSON. The document that has the tool stops the event. */
  | "sidebar-call-tool"
  /** Its `detail` is the tab's `Route`s, as JSON. */
  | "sidebar-routes";

export type ListenerKind = "click" | "key" | "wheel";

/** What the running action has set going. */
export interface Causes {
  /** How many of its callbacks have run so far. */
  runs: number;
  /** How many of its timers are pending. */
  timers: number;
  /** Until its next timer is due. */
  timerInMs: number | null;
  /** It has written to a worker or a socket, which may still answer. */
  awaitsMessage: boolean;
  awaitsResponse: boolean;
  /** Addresses that the page requests by itself. */
  backgroundRequests: string[];
}

export interface ToolCall {
  id: number;
  name: string;
  /** JSON text. */
  input: string;
}

export interface ToolOutcome {
  id: number;
  threw: boolean;
  text: string;
}

export interface PdfMatches {
  count: number;
  current: number | null;
  /** Every page has been searched. */
  isComplete: boolean;
}

export function onAsk(type: Ask, listener: (event: Event) => void): void {
  performance.addEventListener(type, listener);
}

export interface PermissionAsk {
  id: number;
  permission: Permission;
}

/** The event that lets the call which asked with `id` go on. */
export const answerTo = (id: number): string => `sidebar-answer-${id}`;

const { CustomEvent } = globalThis;
const dispatch = dispatchEvent.bind(window);

/** Whether the other side cancelled it. */
export function signal(type: Signal, detail: unknown = null): boolean {
  return !dispatch(new CustomEvent(type, { detail, cancelable: true }));
}
