// The entry point on Chromium, in the isolated world of every frame. It also reports what CDP does not: the title, the icon,
// and for the mirror the cursor, the clipboard, and the lists and pickers that Chromium draws outside the page.

import "../../dom/clobbering.ts";
import { on, swallow } from "../../dom/events.ts";
import { shimTimeouts } from "../../dom/timer-shim.ts";
import { adoptClosedRoot } from "../listeners.ts";
import { choose } from "../mirror/choosers.ts";
import { paste } from "../mirror/clipboard.ts";
import { startMirror } from "../mirror/index.ts";
import { start } from "../start.ts";
import { restIdleCaret } from "./caret.ts";
import { stopForeignLinks } from "./external-links.ts";
import { newTrialInput, reportDownloadLinks, save, trialSizes } from "./files.ts";
import { watchFocus } from "./focus.ts";
import { notify } from "./notify.ts";
import { answered, relayPrompts } from "./permissions.ts";
import { replacePopups } from "./popups.ts";
import { watchHead } from "./title-and-icon.ts";

/** A binding that `tab/setup.rs` adds. */
declare function postToApp(message: string): void;

/** Resolves when what the page has changed so far is drawn. */
const drawn = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(null))));

// With scripts off, Chromium 156 runs no timer, but it does run tasks.
if (matchMedia("(scripting: none)").matches) shimTimeouts((delay) => scheduler.postTask(() => {}, { delay }));
start((message) => postToApp(message));
// What the Rust side calls.
Object.assign(globalThis, {
  engine: { adoptClosedRoot, answered, choose, drawn, newTrialInput, paste, save, trialSizes },
});

// A click or a typed phrase on Chromium's warning page would accept a bad certificate. The person has our own button.
if (location.protocol === "chrome-error:") on(["click", "keypress"], swallow);
watchHead();
watchFocus();
restIdleCaret();
// A colour picker stays open without the focus, so it must not open at all.
startMirror({ isActive: () => true, show: (event) => notify({ kind: "show", event }) }, headed ? undefined : /color/);
if (!headed) replacePopups();
relayPrompts();
stopForeignLinks();
reportDownloadLinks();
