// What the engine's scripts and the Rust side share. The scripts are JavaScript, so that they need no build step.

type Notice =
  | { kind: "title"; title: string }
  | { kind: "icon" | "foreign"; url: string }
  | { kind: "ask"; id: number; permission: string }
  | { kind: "focused" }
  | { kind: "show"; event: import("../../../types/mirror.ts").MirrorEvent };

/** Takes a `Notice` as JSON. */
declare function notifyEngine(notice: string): void;

/** Whether Chromium has a window that a person can use. */
declare var headed: boolean;

/** The functions that the Rust side calls. */
declare var engine: object;

interface Window {
  find(text: string, matchCase: boolean, backwards: boolean): boolean;
}

interface Document {
  featurePolicy?: { allowsFeature(feature: string): boolean };
}
