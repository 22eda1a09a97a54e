// Tells the work that an action caused from what the page does anyway, by following timers, requests and messages.
// While an action runs, code counts as caused unless it descends from something that was set going before the action.

import { type Causes, onAsk, signal } from "./signals.ts";
import { wrap, wrapCallback } from "./wrap.ts";

/** A longer timer is an idle timeout or a refresh, not the answer to an action. */
const LONGEST_TIMER_MS = 5000;
/** A slower interval is a clock, a poll or a blinking caret. */
const LONGEST_INTERVAL_MS = 400;
const LONGEST_REPLY_MS = 1200;
/** The other end of a channel may have been given away, and then we never hear the message arrive. */
const LONGEST_HOP_MS = 500;
/** One request to a worker or a socket often has several replies. */
const NEXT_REPLY_MS = 80;
/** An answer that comes a word at a time pauses for less than this. */
const NEXT_EVENT_MS = 800;
/** A longer chain of promises counts as caused, which costs a wait but loses nothing. */
const MICROTASKS_FOLLOWED = 30;
const MOST_TRACKED = 1000;
const MOST_ADDRESSES = 50;

const now = performance.now.bind(performance);
const afterCallback = queueMicrotask.bind(window);
const startTimer = setTimeout.bind(window);

/** The number of the action that is running, or 0. */
let action = 0;
let actions = 0;
/** Whether the code that runs now descends from something older than the action. */
let isBackground = false;
let microtasksLeft = 0;
let runs = 0;
/** When each is due. */
const timers = new Map<unknown, number>();
/** How long each worker or socket is waited for. */
const awaited = new Map<object, { until: number; hasReplied: boolean }>();
/** Those that the page has no answer to yet. */
const fetches = new Set<Promise<unknown>>();
const neverReply = new WeakSet<object>();
const backgroundRequests = new Set<string>();
const causedRequests = new Set<string>();

/** The action that the running code descends from, or 0. */
const currentCause = (): number => (isBackground ? 0 : action);

/** A callback with this cause begins. The microtasks that follow it have the same cause. */
function enter(cause: number): void {
  if (!action) return;
  isBackground = cause !== action;
  if (!isBackground) runs++;
  else if (microtasksLeft > 0) microtasksLeft = MICROTASKS_FOLLOWED;
  else {
    microtasksLeft = MICROTASKS_FOLLOWED;
    afterCallback(leaveBackground);
  }
}

function leaveBackground(): void {
  if (--microtasksLeft > 0) afterCallback(leaveBackground);
  else isBackground = false;
}

/** From a listener of ours. Microtasks run before the page's own listeners, so only a later task can end it. */
function enterForEvent(cause: number): void {
  if (!action) return;
  isBackground = cause !== action;
  if (isBackground) startTimer(() => (isBackground = false));
  else runs++;
}

function followTimers(): void {
  for (const name of ["setTimeout", "setInterval"]) {
    const repeats = name === "setInterval";
    wrap<unknown[]>(window, name, (call, args) => {
      const delay = typeof args[1] === "number" || typeof args[1] === "string" ? Math.max(Number(args[1]) || 0, 0) : 0;
      const isShort = repeats ? delay <= LONGEST_INTERVAL_MS : delay < LONGEST_TIMER_MS;
      const cause = isShort ? currentCause() : 0;
      const isFollowed = wrapCallback(args, () => {
        if (timers.delete(id) && repeats) timers.set(id, now() + delay);
        enter(cause);
      });
      const id = call();
      if (cause && isFollowed && timers.size < MOST_TRACKED) timers.set(id, now() + delay);
      return id;
    });
  }
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap<unknown[]>(window, name, (call, [id]) => {
      timers.delete(id);
      return call();
    });
  }
  wrap<unknown[]>(window, "requestAnimationFrame", (call, args) => {
    const cause = currentCause();
    if (!cause) wrapCallback(args, () => enter(cause));
    return call();
  });
}

function noteRequest(address: unknown): void {
  const given = address instanceof Request ? address.url : address instanceof URL ? address.href : address;
  if (typeof given !== "string" || given.length > 2000 || !URL.canParse(given, document.baseURI)) return;
  const list = currentCause() ? causedRequests : backgroundRequests;
  list.add(new URL(given, document.baseURI).href);
  for (const oldest of list) if (list.size > MOST_ADDRESSES) list.delete(oldest);
}

/** The page gets a derived promise, so that a rejection which it does not handle is still reported. */
function carryCause(promise: Promise<unknown>): Promise<unknown> {
  const cause = currentCause();
  return promise.finally(() => {
    fetches.delete(promise);
    enter(cause);
  });
}

function followRequests(): void {
  wrap<unknown[], Promise<unknown>>(window, "fetch", (call, [address]) => {
    noteRequest(address);
    const answer = call();
    if (currentCause() && fetches.size < MOST_TRACKED) fetches.add(answer);
    return carryCause(answer);
  });
  for (const name of ["json", "text", "blob", "arrayBuffer"])
    wrap<unknown[], Promise<unknown>>(Response.prototype, name, (call) => carryCause(call()));

  const causes = new WeakMap<object, number>();
  const resume = ({ target }: Event): void => enterForEvent((target && causes.get(target)) ?? 0);
  wrap<unknown[]>(XMLHttpRequest.prototype, "open", (call, [, address], request) => {
    if (!(request instanceof XMLHttpRequest)) return call();
    noteRequest(address);
    causes.set(request, currentCause());
    request.addEventListener("readystatechange", resume, true);
    return call();
  });
}

function followMessages(): void {
  const onReply = ({ target }: Event): void => {
    const wait = target && awaited.get(target);
    if (target) neverReply.delete(target);
    if (wait) Object.assign(wait, { until: now() + NEXT_REPLY_MS, hasReplied: true });
    enterForEvent(wait ? action : 0);
  };
  for (const [{ prototype }, name] of [
    [Worker, "postMessage"],
    [WebSocket, "send"],
  ] as const) {
    wrap(prototype, name, (call, _, target) => {
      const result = call();
      if (!(target instanceof EventTarget)) return result;
      target.addEventListener("message", onReply, true);
      if (currentCause()) awaitReply(target, LONGEST_REPLY_MS);
      return result;
    });
  }
}

/** A stream that stays silent is a subscription. One that goes on sending is an answer that is not complete yet. */
function followStreams(): void {
  wrap<unknown[], Promise<{ done: boolean }>>(ReadableStreamDefaultReader.prototype, "read", (call, _, self) => {
    const reader = self as object;
    if (currentCause()) awaitReply(reader, LONGEST_REPLY_MS);
    let goesOn = false;
    const chunk = call().then((result) => {
      goesOn = !result.done;
      return result;
    });
    // WebKit may run our own microtasks between a chunk and the page's next read.
    const noteChunk = (): void => {
      if (awaited.delete(reader) && goesOn) awaited.set(reader, { until: now() + NEXT_REPLY_MS, hasReplied: true });
    };
    return carryCause(chunk.finally(noteChunk));
  });
  const causes = new WeakMap<object, number>();
  const onEvent = ({ target }: Event): void => {
    const cause = (target && causes.get(target)) ?? 0;
    if (target && cause && cause === action) awaited.set(target, { until: now() + NEXT_EVENT_MS, hasReplied: true });
    enterForEvent(cause);
  };
  const listen = (source: unknown, type: unknown): void =>
    void Reflect.apply(EventTarget.prototype.addEventListener, source, [type, onEvent, true]);
  window.EventSource = new Proxy(EventSource, {
    construct(real, args, subclass): object {
      const source: object = Reflect.construct(real, args, subclass);
      causes.set(source, currentCause());
      listen(source, "message");
      if (currentCause()) awaitReply(source, LONGEST_REPLY_MS);
      return source;
    },
  });
  wrap<unknown[]>(EventSource.prototype, "addEventListener", (call, [type], source) => {
    if (type !== "open" && type !== "error") listen(source, type);
    return call();
  });
  wrap(EventSource.prototype, "close", (call, _, source) => {
    awaited.delete(source as object);
    return call();
  });
}

/** React's scheduler goes on from task to task through a channel whose two ends it holds. */
function followChannels(): void {
  const peers = new WeakMap<object, MessagePort>();
  const first = Object.getOwnPropertyDescriptor(MessageChannel.prototype, "port1");
  wrap<unknown[], MessagePort>(first, "get", (call, _, channel) => {
    const port = call();
    const { port2 } = channel as MessageChannel;
    peers.set(port, port2).set(port2, port);
    return port;
  });
  if (first) Object.defineProperty(MessageChannel.prototype, "port1", first);

  // Chromium may run our listener after the page's, which can have sent the next message by then.
  const inFlight = new WeakMap<object, number>();
  const onMessage = ({ target }: Event): void => {
    if (!target) return;
    const left = Math.max((inFlight.get(target) ?? 0) - 1, 0);
    inFlight.set(target, left);
    neverReply.delete(target);
    if (awaited.has(target)) enter(action);
    if (!left) awaited.delete(target);
  };
  wrap(MessagePort.prototype, "postMessage", (call, _, port) => {
    call();
    const peer = peers.get(port as object);
    if (!peer) return;
    inFlight.set(peer, (inFlight.get(peer) ?? 0) + 1);
    peer.addEventListener("message", onMessage, true);
    if (currentCause()) awaitReply(peer, LONGEST_HOP_MS);
  });
}

function awaitReply(target: object, limitMs: number): void {
  if (!neverReply.has(target) && awaited.size < MOST_TRACKED)
    awaited.set(target, { until: now() + limitMs, hasReplied: false });
}

function report(): Causes {
  for (const [target, { until, hasReplied }] of awaited) {
    if (until > now()) continue;
    awaited.delete(target);
    if (!hasReplied) neverReply.add(target);
  }
  return {
    runs,
    timers: timers.size,
    timerInMs: timers.size ? Math.max(Math.min(...timers.values()) - now(), 0) : null,
    awaitsMessage: awaited.size > 0,
    awaitsResponse: fetches.size > 0,
    backgroundRequests: [...backgroundRequests].filter((address) => !causedRequests.has(address)),
  };
}

function setAction(next: number): void {
  action = next;
  isBackground = false;
  for (const tracked of [timers, awaited, fetches, causedRequests]) tracked.clear();
}

export function followCauses(): void {
  followTimers();
  followRequests();
  followMessages();
  followStreams();
  followChannels();
  onAsk("sidebar-action-begins", () => setAction(++actions));
  onAsk("sidebar-action-ends", () => setAction(0));
  onAsk("sidebar-input", () => enter(action));
  onAsk("sidebar-ask-causes", () => signal("sidebar-causes", JSON.stringify(report())));
}
