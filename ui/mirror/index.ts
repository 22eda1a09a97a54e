// A tab, shown on a canvas and worked with the person's mouse and keyboard.

import type { MirrorEvent, MirrorInput } from "../../src-tauri/types/mirror.ts";
import { isDark, socketAddress } from "../embedding.ts";
import type { Size } from "../protocol.ts";
import { openList, openPicker } from "./choosers.ts";
import { watchKeys } from "./keys.ts";
import { type MenuOptions, openMenu } from "./menu.ts";
import { Suggestions } from "./suggestions.ts";
import "./mirror.css";
import { watchPointer } from "./pointer.ts";
import { Screen } from "./screen.ts";
import { watchTouch } from "./touch.ts";

const RECONNECT_MS = 500;

const MARKED_MS = 900;

export interface MirrorOptions extends MenuOptions {
  /** The engine takes only an input method's finished text, so we show the rest. */
  showsComposition: boolean;
  /** With one, `host` is as large as the page is to be drawn, whatever room the pane has. */
  ownSize(): Size | null;
  onLink(url: string | null): void;
  onZoom(key: "+" | "-"): void;
  /** True if the UI took the key. */
  onShortcut(event: KeyboardEvent): boolean;
}

export interface Mirror {
  focus(): void;
  reportPane(): void;
  destroy(): void;
}

export type Send = (input: MirrorInput) => void;

export function mountMirror(host: HTMLElement, options: MirrorOptions): Mirror {
  const root = host.appendChild(Object.assign(document.createElement("div"), { className: "mirror" }));
  const screen = new Screen(root.appendChild(document.createElement("canvas")), options.ownSize);
  const pane = host.closest(".pane") ?? host;
  // Only a text field gets an input method's text and the clipboard's.
  const keys = root.appendChild(document.createElement("textarea"));
  const failure = root.appendChild(Object.assign(document.createElement("p"), { className: "prose", role: "alert" }));
  const mounted = new AbortController();
  const { signal } = mounted;
  let socket: WebSocket | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  const focus = () => keys.focus({ preventScroll: true });
  const send: Send = (input) => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(input));
  };
  // The page's lists and menus are in `root` too, and only borrow the keyboard.
  const hasKeyboard = () => document.hasFocus() && root.contains(document.activeElement);
  const reportFocus = () => send({ type: "focus", on: hasKeyboard() });
  const reportSize = () => {
    screen.fit();
    send({
      type: "resize",
      size: { width: pane.clientWidth, height: pane.clientHeight },
      pixelRatio: devicePixelRatio,
      dark: isDark(),
    });
  };

  const choose = (value: string) => send({ type: "choose", value });
  const suggestions = new Suggestions(root, screen, choose);

  const handle = (event: MirrorEvent): unknown => {
    switch (event.type) {
      case "cursor":
        screen.canvas.style.cursor = event.shape;
        screen.canvas.title = event.tooltip ?? "";
        return options.onLink(event.link);
      case "menu":
        return openMenu(root, screen.pressed, event, { ...options, send, returnFocus: focus });
      case "suggestions":
        return suggestions.show(event);
      case "marked": {
        const ring = root.appendChild(document.createElement("div"));
        ring.className = event.marker.isTyping ? "marker typing" : "marker";
        screen.place(ring, { ...event.marker.at, width: 0, height: 0 });
        return void setTimeout(() => ring.remove(), MARKED_MS);
      }
      case "field":
        return screen.place(keys, event.bounds);
      case "copied":
        return navigator.clipboard?.writeText(event.text);
      case "list":
        return openList(root, screen, event, choose, focus);
      case "picker":
        return openPicker(root, screen, event, choose);
      case "replaced":
        handle({ type: "cursor", shape: "", link: null, tooltip: null });
        suggestions.close();
        if (hasKeyboard()) focus();
        return;
      case "failed":
        failure.textContent = event.message;
    }
  };

  // A hidden viewer has no connection, so that no frames are made for it.
  const connect = () => {
    clearTimeout(retry);
    socket?.close();
    socket = undefined;
    if (document.hidden || signal.aborted) return;
    const opened = new WebSocket(socketAddress(`mirror?tab=${encodeURIComponent(options.tab)}`));
    socket = opened;
    opened.binaryType = "arraybuffer";
    opened.onopen = () => {
      reportSize();
      reportFocus();
    };
    opened.onmessage = async ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (typeof data === "string") return handle(JSON.parse(data));
      failure.textContent = "";
      await screen.draw(data).finally(() => socket === opened && send({ type: "drawn" }));
    };
    opened.onclose = () => {
      if (socket === opened) retry = setTimeout(connect, failure.textContent ? RECONNECT_MS * 6 : RECONNECT_MS);
    };
  };

  const sizes = new ResizeObserver((parts) =>
    parts.some(({ target }) => target === pane) ? reportSize() : screen.fit(),
  );
  for (const part of [root, pane]) sizes.observe(part);
  // The window may move to a screen of another density and keep its size.
  const watchDensity = () => {
    reportSize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
      once: true,
      signal,
    });
  };
  watchDensity();
  document.addEventListener("visibilitychange", connect, { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", reportSize, { signal });
  // WebKit sends no `focusin` when the window becomes active.
  for (const type of ["focus", "blur"]) root.addEventListener(type, () => setTimeout(reportFocus), { capture: true });
  screen.canvas.addEventListener("mouseleave", () => options.onLink(null));
  keys.ariaLabel = options.words().page;
  keys.classList.toggle("shows-composition", options.showsComposition);
  watchPointer(screen, send, focus, options.onZoom, signal);
  watchTouch(screen, send);
  watchKeys(keys, send, (event) => suggestions.takes(event) || options.onShortcut(event));
  connect();

  return {
    focus,
    reportPane: reportSize,
    destroy() {
      mounted.abort();
      connect();
      sizes.disconnect();
      root.remove();
    },
  };
}
