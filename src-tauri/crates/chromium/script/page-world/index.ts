// Runs in the page's own world of every frame, before the page. A page can get round all of it, so it grants nothing.

import { installHooks } from "../../../../page/main-world/index.ts";
import { holdPrompts, reportClipboardWrites } from "./asking.ts";
import { boundConsole } from "./console.ts";
import { paceFetches } from "./fetch.ts";
import { paceTitles } from "./title.ts";

if (isSecureContext) {
  holdPrompts();
  reportClipboardWrites();
}
installHooks();
boundConsole();
paceFetches();
paceTitles();
