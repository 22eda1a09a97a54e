// What runs in the page's own world of every frame on both engines, before the page.

import { divertClipboardWrites } from "./clipboard.ts";
import { reportClosedRoots } from "./closed-roots.ts";

export function installHooks(): void {
  divertClipboardWrites();
  reportClosedRoots();
}
