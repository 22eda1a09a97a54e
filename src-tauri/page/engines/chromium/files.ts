// What downloads and uploads need from the page's side.

import { linkOf, on } from "../../dom/events.ts";
import { afterDefault } from "./after-default.ts";
import { notify } from "./notify.ts";

/** CDP says nothing of a link's download until the server has answered. */
export function reportDownloadLinks(): void {
  const report = (event: Event): void => afterDefault(() => event.defaultPrevented || notify({ kind: "download" }));
  globalThis.navigation?.addEventListener("navigate", (event) => event.downloadRequest !== null && report(event));
  on("click", (event) => {
    const isAltAlone = event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (event.isTrusted && isAltAlone && linkOf(event)?.protocol.startsWith("http")) report(event);
  });
}

let trial: HTMLInputElement | undefined;

export function save(href: string): void {
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

/** A file input that the page cannot see. */
export function newTrialInput(): HTMLInputElement {
  trial = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return trial;
}

export function trialSizes(): number[] {
  return [...(trial?.files ?? [])].map((file) => file.size);
}
