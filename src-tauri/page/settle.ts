// Waits for what an action set going in this document. Timers cannot be seen from an isolated world, so it lets the
// tasks and the frame that are due run, and goes on only while they start something.

import type { SettleArgs, Settled } from "../types/script.ts";
import { hasRestedSinceParsing } from "./arrival.ts";
import { movingAnimations } from "./motion.ts";
import { nextFrame, nextMessage, nextTask, sleep, takeFrameRequests } from "./turns.ts";
import { watch } from "./watch.ts";

/** How long a script may keep restyling an element before that counts as its nature, not as a transition. */
const SCRIPTED_MOTION_MS = 500;
/** A page that goes on asking for frames, and changes nothing in them, draws on a canvas or runs a ticker. */
const MOST_FRAMES_ON_REQUEST = 2;
const MOST_ASSETS = 500;

export async function settle({ limitMs, hurried, afterTraffic }: SettleArgs): Promise<Settled> {
  const hasArrived = hasRestedSinceParsing();
  if (hurried) await nextTask();
  const busy = !hurried && !(await comesToRest(limitMs, !afterTraffic && (watch?.framed ?? hasArrived)));
  const loading = [...document.images].filter((image) => !image.complete);
  return { busy, assets: loading.slice(0, MOST_ASSETS).map((image) => image.currentSrc || image.src) };
}

/** With `hasFramed`, the first frame has run already, and the watch tells what came of it. */
async function comesToRest(limitMs: number, hasFramed: boolean): Promise<boolean> {
  const start = performance.now();
  const left = (): number => limitMs - (performance.now() - start);
  const watched = watch;
  let needsFrame = !hasFramed;
  let framesOnRequest = 0;
  do {
    if (watched) watched.framed = false;
    if (needsFrame) {
      watched?.calm();
      takeFrameRequests();
    }
    await (needsFrame ? nextFrame() : nextTask());
    await nextMessage();
    needsFrame = true;
    const begun = document.getAnimations().filter((one) => !watched?.animations.has(one));
    const transitions = movingAnimations(begun);
    if (transitions.length) {
      await Promise.race([Promise.allSettled(transitions.map((one) => one.finished)), sleep(left())]);
      continue;
    }
    if (watched?.isWorthWaiting(begun) || watched?.isGliding()) continue;
    if (takeFrameRequests() && framesOnRequest++ < MOST_FRAMES_ON_REQUEST) continue;
    if (performance.now() - start > SCRIPTED_MOTION_MS) {
      watched?.giveUpOnMotion();
      return true;
    }
    if (!(watched?.stirred || watched?.restyled.size)) return true;
  } while (left() > 0);
  return false;
}
