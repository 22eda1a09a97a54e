// What WebKit has no signal for: console messages, uncaught errors, bodies, blocked requests and missing features.

import { consoleBudget } from "../../main-world/console-budget.ts";
import { onSignal } from "../signals.ts";
import { report } from "./channel.ts";

const LONGEST_LINE = 4000;
const MOST_ORIGINS = 200;

const admit = consoleBudget((text) => report({ kind: "console" }, `warning ${text}`));
const admitExchange = consoleBudget(() => {});
const reportedAt = new Map<string, number>();

function reportLine(line: unknown): void {
  const kept = typeof line === "string" && line.slice(0, LONGEST_LINE);
  if (kept && admit([kept])) report({ kind: "console" }, kept);
}

/** Once a second for each origin: an action that repeats a request must hear of it again. */
function reportRequest(origin: unknown): void {
  if (typeof origin !== "string" || origin.length > LONGEST_LINE || reportedAt.size > MOST_ORIGINS) return;
  if (performance.now() < (reportedAt.get(origin) ?? -Infinity) + 1000) return;
  reportedAt.set(origin, performance.now());
  report({ kind: "requested" }, origin);
}

/** Past the budget a body is left out. What a route answered is always told, since that is the agent's script. */
function reportExchange(message: unknown): void {
  if (typeof message !== "string") return;
  if (admitExchange([message]) || (message.startsWith('{"stage":"routed"') && message.length < 100_000))
    report({ kind: "exchange", origin }, message);
}

export function startReporting(): void {
  onSignal("sidebar-exchange", ({ detail }) => reportExchange(detail));
  onSignal("sidebar-console", ({ detail }) => reportLine(detail));
  onSignal("sidebar-requested", ({ detail }) => reportRequest(detail));
  const lacked = new Set<unknown>();
  onSignal("sidebar-lacks", ({ detail: feature }) => {
    if ((feature !== "webRtc" && feature !== "passkeys" && feature !== "video") || lacked.has(feature)) return;
    lacked.add(feature);
    report({ kind: "lacks", feature });
  });
}
