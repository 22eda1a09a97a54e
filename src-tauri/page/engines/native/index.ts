// The entry point on WebKitGTK, in the isolated world of every frame. It carries out the engine's commands there.

import "../../dom/clobbering.ts";
import type { Command, FrameLocation } from "../../../types/native.ts";
import { pinDocumentProperties } from "../../dom/clobbering.ts";
import { closedRootOf } from "../../dom/closed-roots.ts";
import { hearsEvents, on, restoreListeners } from "../../dom/events.ts";
import { shimAnimationFrames, shimTimeouts } from "../../dom/timer-shim.ts";
import { allElements } from "../../dom/tree.ts";
import type { Ask } from "../../main-world/signals.ts";
import { choose } from "../mirror/choosers.ts";
import { start } from "../start.ts";
import { connect, frame, report, sleepInApp } from "./channel.ts";
import { asFunctionBody } from "./completion-value.ts";
import { composited, repaint } from "./composited.ts";
import { acceptDateDigits } from "./date-digits.ts";
import { chooseFiles, swallowOwnClick } from "./file-chooser.ts";
import { hideFixed, showFixed } from "./fixed-elements.ts";
import { answerHandshake, expectHandshake, receiveHandshake, takeHandshake } from "./handshake.ts";
import { pasteIfFocused, setMirrored, startNativeMirror } from "./mirror.ts";
import { startReporting } from "./reports.ts";
import { cropDocument, uncropDocument } from "./tall-capture.ts";

declare global {
  /** For the scripts that the engine evaluates in this world, and for the bridges of frames of the same origin. */
  var nativeBridge: {
    document: Document;
    frame: string;
    restoreListeners(): void;
    answerHandshake(token: string): void;
  };
}

const LONGEST_ICON = 32_000;
const scriptsAreOff = !hearsEvents();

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

function locateFrame(child: Window | null): FrameLocation | null {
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
    case "nextFrame":
      // The stand-in timer says nothing about frames.
      return scriptsAreOff ? null : new Promise(requestAnimationFrame);
    case "composited":
      if (scriptsAreOff) return null;
      await composited();
      return { x: scrollX, y: scrollY };
    case "repaint":
      return repaint();
    case "position":
      return positionOf(window);
    case "locate":
      return locateFrame(windowIn(command.node));
    case "expectHandshake":
      return expectHandshake(command.token);
    case "sendHandshake":
      return windowIn(command.node)?.postMessage(command.token, "*");
    case "sendHandshakeToTop":
      return top?.postMessage(command.token, "*");
    case "takeHandshake":
      return takeHandshake(command.token) !== undefined;
    case "chooseFiles":
      return chooseFiles(sidebar.element(command.node), command.token);
    case "cropDocument":
      return cropDocument(command.top, command.height, command.tallest);
    case "hideFixed":
      hideFixed();
      return { x: scrollX, y: scrollY };
    case "restoreAfterCapture":
      showFixed();
      return uncropDocument();
    case "mirrored":
      return setMirrored(command.on);
    case "setRoutes":
      return performance.dispatchEvent(new CustomEvent("sidebar-routes" satisfies Ask, { detail: command.json }));
    case "paste":
      return pasteIfFocused(command.text, command.html);
    case "choose":
      return choose(command.value);
    case "hasUnreadRoots":
      return allElements().filter((element) => closedRootOf(element)).length < command.declared;
    case "isLocalSignIn":
      return isSecureContext && location.protocol === "http:" && document.querySelector("[type=password]") !== null;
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
if (scriptsAreOff) {
  shimTimeouts(sleepInApp);
  shimAnimationFrames(sleepInApp);
}
globalThis.nativeBridge = { document, frame, restoreListeners, answerHandshake };
start((message) => report({ kind: "post" }, message));
on("message", receiveHandshake);
on("click", swallowOwnClick);
on("pagehide", (event) => event.isTrusted && window !== top && report({ kind: "gone" }));
acceptDateDigits();
startNativeMirror();
startReporting();
connect(async (command: Command) =>
  command.name === "call" ? sidebar.call(command.request) : JSON.stringify((await answer(command)) ?? null),
);
