// Whether a new document has come to rest by itself, before anything asked it to.

import { NO_SURVEY } from "./survey.ts";
import { observeAll } from "./told.ts";
import { requestFrame, takeFrameRequests } from "./turns.ts";

let frame = 0;
let hasRested = false;
const observer = new MutationObserver(forgetArrival);

/** Our listener comes before the page's, and so does this frame callback. */
export function noteParsed(): void {
  frame = requestFrame(() => {
    takeFrameRequests();
    hasRested = true;
    observeAll(observer, NO_SURVEY);
  });
}

/** Whether a frame has run since the parsing ended, and nothing has changed from its start on. It says so only once. */
export function hasRestedSinceParsing(): boolean {
  const answer = hasRested && observer.takeRecords().length === 0;
  forgetArrival();
  return answer;
}

export function forgetArrival(): void {
  cancelAnimationFrame(frame);
  hasRested = false;
  observer.disconnect();
}
