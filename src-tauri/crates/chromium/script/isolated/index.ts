// Runs in the isolated world of every frame, after the page script. It reports what CDP does not: the title, the icon,
// and for the mirror the cursor, the clipboard, and the lists and pickers that Chromium draws outside the page.

import "../../../../page/api.ts";
import { restIdleCaret } from "./caret.ts";
import { paste, watchCopies } from "./clipboard.ts";
import { watchCursor } from "./cursor.ts";
import { newTrialInput, save, trialSizes } from "./files.ts";
import { count, findNext } from "./find.ts";
import { watchFocus } from "./focus.ts";
import { stopForeignLinks } from "./foreign.ts";
import { watchHead } from "./head.ts";
import { answered, relayPrompts } from "./permissions.ts";
import { choose, replacePopups } from "./popups.ts";
import { replaceDeadTimers } from "./timers.ts";

/** A binding that `tab/setup.rs` adds. */
declare function postToApp(message: string): void;

/** Resolves when what the page has changed so far is drawn. */
const drawn = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(null))));

sidebar.post = (message) => postToApp(message);
// What the Rust side calls.
Object.assign(globalThis, {
  engine: { answered, choose, count, drawn, findNext, newTrialInput, paste, save, trialSizes },
});

replaceDeadTimers();
watchHead();
watchFocus();
restIdleCaret();
watchCursor();
watchCopies();
replacePopups();
relayPrompts();
stopForeignLinks();
