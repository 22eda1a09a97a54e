// Runs in the isolated world of every frame, after the page script, and carries out the engine's commands there.

import "../../../page/api.ts";
import { cutToBand, restoreFromBand } from "./band.ts";
import { connect, frame, report } from "./channel.ts";
import { asFunctionBody } from "./completion.ts";
import { pinDocumentProperties } from "./document.ts";
import { chooseFiles, swallowOwnClick } from "./files.ts";
import { hideFixed, showFixed } from "./fixed.ts";
import { promptFrame } from "./frame.ts";
import { answerKnock, awaitKnock, hearKnock, takeKnock } from "./knock.ts";
import { CONSOLE_LINE, REQUESTED } from "./signals.ts";
import { replaceTimers, scriptsAreOff } from "./timers.ts";

/** As `Command` in `wire.rs`. */
type Command =
  | { name: "call"; request: string }
  | { name: "ping" | "scriptsAreOff" | "position" }
  | { name: "painted"; promptly: boolean }
  | { name: "locate"; node: number }
  | { name: "awaitKnock" | "knockOnTop" | "takeKnock"; token: string }
  | { name: "knock" | "chooseFiles"; node: number; token: string }
  | { name: "cutToBand"; top: number; height: number; tallest: number }
  | { name: "hideFixed" | "restoreAfterCapture" | "collapseSelection" | "svgIcon" }
  | { name: "compile"; code: string }
  | { name: "save"; url: string }
  | { name: "meantForMain"; url: string; gesture: boolean };

declare global {
  /** For the scripts that the engine evaluates in this world, and for the bridges of frames of the same origin. */
  var nativeBridge: { document: Document; frame: string; listen(): void; answerKnock(token: string): void };
}

const LONGEST_ICON = 32_000;
const LONGEST_LINE = 4000;
const CONSOLE_LINES_A_SECOND = 2000;
let consoleSecond = 0;
let consoleLines = 0;

/** Passes on what our scripts send from the page's own world. */
function relayConsole(event: Event): void {
  const line: unknown = (event as CustomEvent).detail;
  if (typeof line === "string") reportLine(line);
}

function reportLine(line: string): void {
  const second = Math.floor(performance.now() / 1000);
  consoleLines = second === consoleSecond ? consoleLines + 1 : 1;
  consoleSecond = second;
  if (consoleLines <= CONSOLE_LINES_A_SECOND) report({ kind: "console" }, line.slice(0, LONGEST_LINE));
}

function reportUncaught(event: Event): void {
  if (event.isTrusted && event instanceof ErrorEvent) reportLine(`uncaught ${event.message}`);
}

const MOST_ORIGINS = 200;
const reportedAt = new Map<string, number>();

/** Once a second for each origin: an action that repeats a request must hear of it again. */
function relayRequest(event: Event): void {
  const origin: unknown = (event as CustomEvent).detail;
  if (typeof origin !== "string" || origin.length > LONGEST_LINE || reportedAt.size > MOST_ORIGINS) return;
  if (performance.now() < (reportedAt.get(origin) ?? -Infinity) + 1000) return;
  reportedAt.set(origin, performance.now());
  report({ kind: "requested" }, origin);
}

function sayGone(event: Event): void {
  if (event.isTrusted && window !== top) report({ kind: "gone" });
}

/** Ours come before any listener of the page. `document.open` removes them, and the engine calls this again. */
function listen(): void {
  addEventListener("message", hearKnock, true);
  addEventListener("click", swallowOwnClick, true);
  addEventListener("pagehide", sayGone, true);
  addEventListener(CONSOLE_LINE, relayConsole, true);
  addEventListener("error", reportUncaught, true);
  addEventListener(REQUESTED, relayRequest, true);
}

/** Each window's index in its parent, from the top; any origin can read it. A frame in a shadow root has -1. */
function positionOf(view: Window): number[] {
  const parent = view.parent;
  if (!parent || parent === view) return [];
  let index = parent.length - 1;
  while (index >= 0 && parent[index] !== view) index--;
  return [...positionOf(parent), index];
}

function windowIn(node: number): Window | null {
  return (sidebar.element(node) as HTMLIFrameElement | undefined)?.contentWindow ?? null;
}

/** As `Location` in `frames.rs`. */
function locate(child: Window | null): { frame: string } | { position: number[] } | null {
  if (!child) return null;
  try {
    const bridge = (child as Window & typeof globalThis).nativeBridge;
    return bridge?.document === child.document ? { frame: bridge.frame } : null;
  } catch {
    return { position: positionOf(child) };
  }
}

/** Whether a navigation that was refused was this frame's, as far as can be told afterwards. */
function meantForMain(url: string, gesture: boolean): boolean {
  const framesIn = (root: ParentNode): Element[] =>
    [...root.querySelectorAll("*")].flatMap((element) =>
      "contentWindow" in element || element.localName === "embed"
        ? [element]
        : element.shadowRoot
          ? framesIn(element.shadowRoot)
          : [],
    );
  const frames = framesIn(document);
  const involved = (element: Element) =>
    (element as HTMLIFrameElement).src === url || element === document.activeElement;
  return frames.length === 0 || (gesture && !frames.some(involved));
}

async function svgIcon(): Promise<string | undefined> {
  const icons = [...document.querySelectorAll<HTMLLinkElement>("link[rel~=icon i]")];
  const icon = icons.find(({ type, href }) => /^image\/svg|^data:image\/svg|\.svg($|\?)/i.test(type || href));
  const response = icon && (await fetch(icon.href));
  const svg = response?.ok ? await response.text() : undefined;
  return svg && svg.length <= LONGEST_ICON ? svg : undefined;
}

function save(url: string): void {
  Object.assign(document.createElementNS("http://www.w3.org/1999/xhtml", "a"), { href: url, download: "" }).click();
}

async function answer(command: Exclude<Command, { name: "call" }>): Promise<unknown> {
  switch (command.name) {
    case "ping":
      return null;
    case "scriptsAreOff":
      return scriptsAreOff;
    case "painted":
      // The stand-in timer says nothing about frames.
      if (scriptsAreOff) return null;
      await (command.promptly ? promptFrame() : new Promise(requestAnimationFrame));
      return { x: scrollX, y: scrollY };
    case "position":
      return positionOf(window);
    case "locate":
      return locate(windowIn(command.node));
    case "awaitKnock":
      return awaitKnock(command.token);
    case "knock":
      return windowIn(command.node)?.postMessage(command.token, "*");
    case "knockOnTop":
      return top?.postMessage(command.token, "*");
    case "takeKnock":
      return takeKnock(command.token) !== undefined;
    case "chooseFiles":
      return chooseFiles(sidebar.element(command.node), command.token);
    case "cutToBand":
      return cutToBand(command.top, command.height, command.tallest);
    case "hideFixed":
      hideFixed();
      return { x: scrollX, y: scrollY };
    case "restoreAfterCapture":
      showFixed();
      return restoreFromBand();
    case "collapseSelection":
      return getSelection()?.rangeCount && getSelection()?.collapseToStart();
    case "svgIcon":
      return svgIcon();
    case "compile":
      return asFunctionBody(command.code);
    case "save":
      return save(command.url);
    case "meantForMain":
      return meantForMain(command.url, command.gesture);
  }
}

pinDocumentProperties();
if (scriptsAreOff) replaceTimers();
globalThis.nativeBridge = { document, frame, listen, answerKnock };
sidebar.post = (message) => report({ kind: "post" }, message);
listen();
connect(async (command: Command) =>
  command.name === "call" ? sidebar.call(command.request) : JSON.stringify((await answer(command)) ?? null),
);
