// Addresses for other programs, such as `mailto:`.

import { linkOf, on } from "../../dom/events.ts";
import { notify } from "./notify.ts";

/** As `is_foreign` in `page/loads/progress.rs`. */
const OWN_SCHEMES = /^(https?|about|blob|data|javascript|filesystem|chrome[\w-]*):/;

function stopIfForeign(event: Event, url: string): void {
  if (OWN_SCHEMES.test(url)) return;
  event.preventDefault();
  notify({ kind: "foreign", url });
}

/** A new tab without an opener can begin to load before we hear its events, and would then stay, empty. */
function stopNewTab(event: MouseEvent): void {
  const link = linkOf(event);
  if (link?.href && link.target === "_blank" && !event.defaultPrevented) stopIfForeign(event, link.href);
}

export function stopForeignLinks(): void {
  // Chromium would replace the page with an error.
  globalThis.navigation?.addEventListener("navigate", (event) => stopIfForeign(event, event.destination.url));
  on("click", stopNewTab, false);
}
