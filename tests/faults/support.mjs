// Finds the processes that serve one session, to kill or stop them. All of them are below the app that the test started.

import assert from "node:assert/strict";
import { OFFLINE, processesBelow, processesWith, until } from "../rig/index.mjs";

const KINDS = {
  native: { page: /^\S*WebKitWebProcess/, network: /^\S*WebKitNetworkProcess/ },
  chromium: { page: /--type=renderer/, network: /network\.mojom/, browser: /^(?!.*--type=).*--remote-debugging-pipe/ },
};

/** Chromium as it runs outside Linux. */
export const WITH_NETWORK_PROCESS = {
  settings: { chromiumArgs: [...OFFLINE, "--disable-features=NetworkServiceInProcess2"] },
};

export const kindsOf = (engine) => Object.keys(KINDS[engine]);

const BUTTON = `<title>ready</title><button onclick="document.title = 'clicked'">Go</button>`;

export const openButton = (agent, site) => agent.open(site.page(BUTTON));

/** Asserts that the agent's tab goes to a page, and that input reaches it. */
export async function works(agent, site) {
  await agent.browser("navigate", { url: site.page(BUTTON), waitUntil: "load", timeoutMs: 20_000 });
  assert.equal((await agent.page("click", { selector: "button" })).value.title, "clicked");
}

/**
 * Runs `body` with a `victim`, a session with a tab and a profile of its own, and `signal(kind, name)` for its
 * processes. The rig's `agent` has a tab too, which must not suffer.
 */
export async function withVictim({ app, site, agent, engine }, body) {
  await openButton(agent, site);
  const earlier = new Set((await processesBelow(app.pid)).map(({ pid }) => pid));
  const victim = app.agent();
  const stopped = new Set();
  const resume = () => {
    for (const pid of stopped) send(pid, "SIGCONT");
    stopped.clear();
  };
  const signal = async (kind, name) => {
    const own = new Set((await processesBelow(app.pid)).map(({ pid }) => pid).filter((pid) => !earlier.has(pid)));
    const pids = processesWith("")
      .filter(({ pid, command }) => own.has(pid) && KINDS[engine][kind].test(command))
      .map(({ pid }) => pid);
    assert.notEqual(pids.length, 0, `the victim has no ${kind} process`);
    for (const pid of pids) {
      if (name === "SIGSTOP") stopped.add(pid);
      send(pid, name);
    }
    return pids;
  };
  try {
    await openButton(victim, site);
    await body({ victim, signal, resume });
    assert.equal((await agent.page("click", { selector: "button" })).value.title, "clicked");
  } finally {
    resume();
    await victim.end();
  }
}

function send(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** An address that begins to answer with `start`, if given, and never ends. `reached()` waits for its request. */
export function stalled(site, start) {
  const url = site.route((_, response) => start?.(response));
  return { url, reached: () => until("the request", () => site.hits(url).length) };
}
