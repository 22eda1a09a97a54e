import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { childrenOf, memory, startApp, startSite, until } from "../rig/index.mjs";
import { account, startWith, viewerOf } from "./support.mjs";

describe("without a window", { timeout: 300_000 }, () => {
  let app, site;
  before(async () => {
    [app, site] = await Promise.all([startApp({ settings: { maxSessions: 2 } }), startSite()]);
  });
  after(async () => {
    site?.stop();
    await app?.stop();
  });

  it("answers a request at once while nobody can see it, and gives its outcome later", async () => {
    const agent = app.agent();
    const asked = await agent.ok("browser_request_human", { reason: "Pay" });
    assert.equal(asked.value.outcome, "waiting");
    assert.match(asked.text, /sidebar-browser link/);
    const viewer = await viewerOf(app);
    assert.equal(viewer.session(agent).request.reason, "Pay");
    await viewer.handBack(agent);
    assert.equal((await agent.ok("browser_request_human", { reason: "Pay" })).value.outcome, "released");
    await agent.fails("engine-unavailable", "sidebar_browser", { action: "open", url: site.origin, engine: "native" });
    viewer.close();
    await agent.end();
  });

  it("follows an edit of config.toml, and keeps its settings through a broken one", async () => {
    const agent = app.agent({ session: "default" });
    const evalIsOn = async () => (await agent.browser("status")).value.capabilities.eval;
    await writeFile(join(app.dataDir, "config.toml"), "allowEval = false");
    await until("the edit to count", async () => !(await evalIsOn()));
    await writeFile(join(app.dataDir, "config.toml"), "alowEval = false");
    await until("the complaint", () => app.output.includes("did you mean allowEval?"));
    assert.equal(await evalIsOn(), false);
    await writeFile(join(app.dataDir, "config.toml"), "allowEval = true");
    await until("the mended file to count", evalIsOn);
  });

  it("refuses a 33rd session, a 65th tab and a 65th waiting call, at once and keeping nothing", async () => {
    // Were the calls kept, they would add 23 MiB. One that waited for room would outlast its signal.
    const refusesAll = async (caller, action) => {
      const before = await memory(app.pid, "VmRSS");
      for (let n = 0; n < 60; n++) {
        const args = { action, [action === "open" ? "url" : "tabId"]: `${site.origin}/${"a".repeat(400_000)}` };
        const reply = await caller().call("sidebar_browser", args, { signal: AbortSignal.timeout(5000) });
        assert.equal(reply.error?.code, "limit", reply.text);
      }
      assert.ok((await memory(app.pid, "VmRSS")) - before < 2 ** 24);
    };
    const agents = Array.from({ length: 32 }, () => app.agent());
    for (const agent of agents) await agent.browser("list");
    await refusesAll(() => app.agent(), "list");

    const [agent] = agents;
    const viewer = await viewerOf(app);
    viewer.send("showSession", { session: agent.session });
    for (let n = 0; n < 64; n++) viewer.send("newTab", { url: null, engine: null });
    await viewer.sees("64 tabs", ({ tabs }) => tabs.length === 64);
    await refusesAll(() => agent, "open");

    const waiting = Array.from({ length: 64 }, () => agent.ok("browser_request_human", { reason: "Wait" }));
    await viewer.sees("64 calls", ({ activity }) => activity.filter((step) => step.running).length === 64);
    await refusesAll(() => agent, "status");
    await viewer.handBack(agent);
    for (const { value } of await Promise.all(waiting)) assert.equal(value.outcome, "released");
    viewer.close();
    await Promise.all(agents.map((each) => each.end()));
  });

  it("keeps the person's control and open question when their viewer and the agent's call both drop", async () => {
    const [agent, first, stop] = [app.agent(), await viewerOf(app), new AbortController()];
    const tab = await agent.open("about:blank");
    const asked = agent.call("browser_request_human", { reason: "Confirm" }, stop);
    await first.lease(agent, "human");
    first.send("navigate", { tab, address: site.page(`<script>document.title = confirm("Pay?")</script>`) });
    await first.prompt(tab);
    first.close();
    stop.abort();
    await assert.rejects(asked);
    await until("the request to be withdrawn", async () => !(await agent.status()).request);
    await agent.refused("human-control", "snapshot");

    const second = await viewerOf(app);
    second.send("answer", { prompt: (await second.prompt(tab)).id, answer: { kind: "accept", text: "" } });
    await second.handBack(agent);
    assert.equal(await agent.js("document.title"), "true");
    second.close();
    await agent.end();
  });

  it("stops an idle Chromium unless someone has typed in it, and recovers from a dead one", async () => {
    const { signIn, home } = account(site);
    const [agent, viewer] = [app.agent(), await viewerOf(app)];
    const running = async () => (await agent.status()).runs.active;
    const draft = await agent.open(site.page(`<input onchange="firstStep = value; value = ''">`));
    await agent.page("type", { selector: "input", text: "unsent", submit: true });
    const idler = app.agent();
    await idler.open(signIn);
    await idler.browser("navigate", { url: home, waitUntil: "load" });
    await app.agent({ session: "default" }).fails("limit", "sidebar_browser", { action: "open", url: home });

    await viewer.set("idleTimeoutMs", 300);
    await until("one Chromium to stop", async () => (await running()) === 1);
    await viewer.set("idleTimeoutMs", 0);
    assert.equal(await agent.js("firstStep"), "unsent");
    const back = await idler.page("snapshot");
    assert.equal(back.value.title, "mei");
    assert.match(back.text, /loaded afresh/);
    await idler.end();

    for (const pid of await childrenOf(app.pid)) process.kill(pid, "SIGKILL");
    await until("the death to be seen", async () => !(await agent.browser("status")).value.pageConnected);
    await agent.refused("page-crashed", "snapshot");
    assert.equal((await agent.browser("reload", { waitUntil: "load" })).value.tabId, draft);
    assert.match(await agent.snapshot(), /textbox/);
    viewer.close();
  });
});

it("a session ends after a day without a call, and its marked tab goes to the person", async () => {
  const tab = (id, mark) => ({ id, mark, engine: "chromium", profile: "old", url: "about:blank", title: "", zoom: 1 });
  const session = (id, hours, tabs) => ({ id, profile: id, seenMs: Date.now() - hours * 3_600_000, refsMade: 0, tabs });
  const sessions = [session("old", 25, [tab("t1", "none"), tab("t2", "deliverable")]), session("recent", 23, [])];
  const saved = { version: 1, tabsMade: 2, shown: "default", sessions, profiles: [] };
  const app = await startWith({ "state.json": JSON.stringify(saved) });
  try {
    const viewer = await viewerOf(app);
    await viewer.sees("the marked tab", ({ tabs }) => tabs.map(({ id }) => id).join() === "t2");
    assert.equal(viewer.state.sessions.map(({ id }) => id).join(), "default,recent");
    viewer.close();
  } finally {
    await app.stop();
  }
});
