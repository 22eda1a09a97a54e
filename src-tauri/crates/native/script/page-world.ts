// Runs in the page's own world of every frame, before the page.

import { installHooks } from "../../../page/main-world/index.ts";
import { signal } from "../../../page/main-world/signals.ts";
import { CONSOLE_LINE, describe } from "./signals.ts";

installHooks();
// Our isolated world would get no more than a copy of the reason, and none of an error.
addEventListener("unhandledrejection", ({ reason }) => {
  signal(CONSOLE_LINE, `uncaught Unhandled rejection: ${describe(reason)}`);
});
