// The page's title and icon.

import { inEachDocument, on } from "../../dom/events.ts";
import { notify } from "./notify.ts";

let [title, icon] = ["", ""];
let willRetry = false;

function report(): void {
  if (title !== document.title) {
    if (notify({ kind: "title", title: document.title.slice(0, 4096) })) title = document.title;
    else reportLater();
  }
  if (document.readyState !== "complete" || !location.protocol.startsWith("http")) return;
  const link = [...document.querySelectorAll("link[rel~=icon i][href]")].at(-1);
  const url = link instanceof HTMLLinkElement ? link.href : `${location.origin}/favicon.ico`;
  if (url !== icon && url.length < 100_000 && notify({ kind: "icon", url })) icon = url;
}

function reportLater(): void {
  if (willRetry) return;
  willRetry = true;
  setTimeout(() => {
    willRetry = false;
    report();
  }, 1000);
}

export function watchHead(): void {
  if (window !== top) return;
  const watcher = new MutationObserver(report);
  const watch = () => {
    watcher.disconnect();
    const root = document.readyState === "loading" ? document : (document.head ?? document);
    watcher.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ["href"] });
    report();
  };
  on("readystatechange", watch);
  on("pageshow", (event) => {
    if (event.persisted) [title, icon] = ["", ""];
    report();
  });
  inEachDocument(watch);
}
