// The way to the Rust side.

import type { Notice } from "../../../types/chromium.ts";

/** A binding that `tab/setup.rs` adds. */
declare function notifyEngine(notice: string): void;

const NOTICES_A_SECOND = 300;
let [second, sent] = [0, 0];

/** False if the page has caused too many. All tabs share one connection, which a flood would block. */
export function notify(notice: Notice): boolean {
  const now = Math.floor(performance.now() / 1000);
  [second, sent] = [now, now === second ? sent + 1 : 1];
  if (sent <= NOTICES_A_SECOND) notifyEngine(JSON.stringify(notice));
  return sent <= NOTICES_A_SECOND;
}
