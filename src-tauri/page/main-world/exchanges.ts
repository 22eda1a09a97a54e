// Reports the bodies of `fetch` and `XMLHttpRequest` calls, and applies routes to them, for an engine that can do neither.

import type { Body, Route, RouteOutcome } from "../../types/common.ts";
import type { ExchangeReport } from "../../types/native.ts";
import { givenBody, isWorthCopying, streamedBody, textBody } from "./bodies.ts";
import { playResponse } from "./routed-xhr.ts";
import { onAsk, signal } from "./signals.ts";
import { wrap } from "./wrap.ts";

const { parse, stringify } = JSON;
const { Promise: NativePromise, Request, Response } = globalThis;
const startTimer = setTimeout.bind(window);
const realFetch = fetch.bind(window);
const prefix = Math.random().toString(36).slice(2);
let calls = 0;
let routes: Route[] = [];

const report = (message: ExchangeReport): boolean => signal("sidebar-exchange", stringify(message));

class Call {
  readonly key = `${prefix}-${++calls}`;
  readonly method: string;
  readonly url: string;

  constructor(method: string, url: string) {
    this.method = method.toUpperCase();
    this.url = url;
  }

  /** None for an address that is not fetched from a server. */
  static to(method: unknown, address: unknown): Call | undefined {
    const url = URL.canParse(String(address), document.baseURI) ? new URL(String(address), document.baseURI).href : "";
    return url.startsWith("http") ? new Call(String(method), url) : undefined;
  }

  route(): Route | undefined {
    const url = this.url.split("#")[0] ?? "";
    return routes.findLast(({ method, pattern }) => (method ?? this.method) === this.method && url.match(pattern));
  }

  announce(stage: "calling" | "held", body: Promise<Body>): void {
    report({ stage, key: this.key, method: this.method, url: this.url });
    if (this.method !== "GET") body.then((body) => report({ stage: "requestBody", key: this.key, body }));
  }

  /** The route may be gone after its delay. */
  hold(route: Route, body: Promise<Body>, then: (outcome: RouteOutcome) => void): () => void {
    this.announce("held", body);
    const timer = startTimer(() => {
      const outcome = this.route()?.then ?? { kind: "continue" };
      this.settle(outcome);
      then(outcome);
    }, route.delayMs);
    return () => {
      clearTimeout(timer);
      this.routed({ kind: "fail" });
    };
  }

  /** A synchronous request keeps the page waiting. */
  holdBlocking(route: Route, body: Promise<Body>): RouteOutcome {
    this.announce("held", body);
    for (const end = performance.now() + route.delayMs; performance.now() < end; );
    this.settle(route.then);
    return route.then;
  }

  private settle(outcome: RouteOutcome): void {
    if (outcome.kind === "answer") this.answered(textBody(outcome.body));
    if (outcome.kind !== "continue") this.routed(outcome);
  }

  routed(outcome: RouteOutcome): void {
    const { status, headers } = outcome.kind === "answer" ? outcome : { status: null, headers: [] };
    report({ stage: "routed", key: this.key, status, headers });
  }

  answered(body: Body): void {
    report({ stage: "responseBody", key: this.key, body });
  }

  failed(): void {
    report({ stage: "failed", key: this.key });
  }
}

function followFetch(call: Call, body: Promise<Body>, send: () => Promise<Response>): Promise<Response> {
  call.announce("calling", body);
  return send().then(
    (response) => {
      if (isWorthCopying(response)) streamedBody(response.clone()).then((body) => call.answered(body));
      return response;
    },
    (error) => {
      call.failed();
      throw error;
    },
  );
}

function routeFetch(call: Call, route: Route, body: Promise<Body>, request: Request): Promise<Response> {
  return new NativePromise((resolve, reject) => {
    request.signal.throwIfAborted();
    const abort = (): void => {
      cancel();
      reject(request.signal.reason);
    };
    const cancel = call.hold(route, body, (outcome) => {
      request.signal.removeEventListener("abort", abort);
      if (outcome.kind === "continue") return resolve(followFetch(call, body, () => realFetch(request)));
      if (outcome.kind === "fail") return reject(new TypeError("Load failed"));
      const response = new Response(outcome.body || null, outcome);
      resolve(Object.defineProperty(response, "url", { value: call.url }));
    });
    request.signal.addEventListener("abort", abort);
  });
}

function followFetches(): void {
  wrap<Parameters<typeof fetch>, Promise<Response>>(window, "fetch", (send, args) => {
    const [input, init] = args;
    const given = input instanceof Request ? input : undefined;
    const call = Call.to(init?.method ?? given?.method ?? "GET", given?.url ?? input);
    if (!call || given?.bodyUsed) return send();
    // Only a body that is text for sure is read: WebKit cannot send one of form data once it is a stream.
    const isText = /json|text|urlencoded/.test(given?.headers.get("content-type") ?? "");
    const ofRequest = async (request: Request): Promise<Body> =>
      isText ? textBody(await request.clone().text()) : { kind: "notKept" };
    const body = given && !init?.body ? ofRequest(given) : givenBody(init?.body);
    const route = call.route();
    return route ? routeFetch(call, route, body, new Request(...args)) : followFetch(call, body, send);
  });
}

function responseOf(request: XMLHttpRequest): Body {
  if (request.responseType === "json") return textBody(stringify(request.response));
  return request.responseType === "" || request.responseType === "text"
    ? textBody(request.responseText)
    : { kind: "notKept" };
}

function followRequests(): void {
  const opened = new WeakMap<object, { call: Call; isAsync: boolean; cancel?: () => void }>();
  const onEnd = ({ target, isTrusted }: Event): void => {
    if (!(target instanceof XMLHttpRequest) || !isTrusted || target.readyState !== target.DONE) return;
    const call = opened.get(target)?.call;
    if (target.status) call?.answered(responseOf(target));
    else call?.failed();
  };
  wrap<unknown[]>(XMLHttpRequest.prototype, "open", (open, [method, url, ...rest], request) => {
    const call = Call.to(method, url);
    opened.get(request as object)?.cancel?.();
    if (call) opened.set(request as object, { call, isAsync: rest.length === 0 || Boolean(rest[0]) });
    else opened.delete(request as object);
    return open();
  });
  wrap<unknown[]>(XMLHttpRequest.prototype, "abort", (abort, _, request) => {
    opened.get(request as object)?.cancel?.();
    return abort();
  });
  wrap<unknown[]>(XMLHttpRequest.prototype, "send", (send, [given], request) => {
    const state = opened.get(request as object);
    if (!state || !(request instanceof XMLHttpRequest)) return send();
    const { call } = state;
    const body = givenBody(given);
    const goOn = (): void => {
      call.announce("calling", body);
      request.addEventListener("readystatechange", onEnd, true);
      send();
    };
    const route = call.route();
    if (!route) return goOn();
    if (!state.isAsync) {
      const outcome = call.holdBlocking(route, body);
      if (outcome.kind === "continue") return goOn();
      state.cancel = playResponse(request, call.url, outcome, false);
      if (outcome.kind === "fail") throw new DOMException("A network error occurred.", "NetworkError");
      return;
    }
    const cancel = call.hold(route, body, (outcome) => {
      state.cancel = () => {};
      if (outcome.kind === "continue") goOn();
      else state.cancel = playResponse(request, call.url, outcome);
    });
    state.cancel = () => {
      state.cancel = () => {};
      cancel();
    };
  });
}

export function followExchanges(): void {
  followFetches();
  followRequests();
  onAsk("sidebar-routes", (event) => {
    routes = parse((event as CustomEvent<string>).detail);
  });
}
