import assert from "node:assert/strict";
import { onEachEngine, until } from "../rig/index.mjs";
import { countOf, RED } from "../rig/pictures.mjs";
import { personAt } from "../window/person.mjs";
import { filesHolding, idsOf, withViewer } from "./support.mjs";

const REFUSAL = "[human-control] a human is controlling the side-panel browser; wait for them to hand it back";
const GREEN = "#00a040";
/** Something large, for the person to find by its colour. */
const BIG = `style="width:90vw;height:200px;border:0;background:${GREEN}"`;

onEachEngine("sharing", (plain) => {
  const test = withViewer(plain);

  test("taking control stops the running call and refuses the rest", async ({ agent, site, viewer }) => {
    const first = await agent.open(site.page(`<button onclick="document.title='late'">Go</button>`));
    const second = await agent.open("about:blank");
    viewer.send("showSession", { session: agent.session });
    const steps = [
      { action: "wait", selector: "#never", timeoutMs: 60_000, optional: true },
      { action: "click", selector: "button" },
    ];
    const running = agent.call("sidebar_page", { action: "batch", tabId: first, batch: steps });
    await viewer.sees("the batch", ({ tabs }) => tabs[0]?.id === first && tabs[0].busy);
    await viewer.take(agent);
    assert.equal((await running).text, REFUSAL);
    assert.equal((await agent.call("sidebar_browser", { action: "list" })).text, REFUSAL);
    assert.equal((await agent.call("browser_read")).text, REFUSAL);
    assert.equal((await agent.browser("status")).value.lease, "human");
    await agent.page("help");
    assert.equal((await agent.status()).state, "human");

    await viewer.handBack(agent);
    const read = await agent.page("read");
    assert.equal(read.value.tabId, second);
    assert.match(read.text, /batch was stopped.*The person had control/s);
    assert.equal((await agent.page("snapshot", { tabId: first })).value.title, "");
  });

  test("control covers every session on the same logins, and no other", async ({ app, agent, site, viewer }) => {
    const [twin, stranger] = [app.agent({ profile: "suite" }), app.agent()];
    const remove = site.page("");
    await agent.open("about:blank");
    await twin.open(site.page(`<button onclick="fetch('${remove}')">Delete account</button>`));
    const steps = [
      { action: "wait", selector: "#never", timeoutMs: 60_000, optional: true },
      { action: "click", selector: "button" },
    ];
    const running = twin.call("sidebar_page", { action: "batch", batch: steps });
    await viewer.sees("the batch", () => viewer.session(twin)?.step?.action === "batch");
    await viewer.take(agent);
    assert.match((await running).text, /^\[human-control\].*same logins/);
    await twin.refused("human-control", "click", { selector: "button" });
    await stranger.browser("list");
    assert.equal(site.hits(remove).length, 0);

    await viewer.handBack(agent);
    assert.match((await twin.page("click", { selector: "button" })).text, /batch was stopped/);
    assert.equal(site.hits(remove).length, 1);
    await Promise.all([twin.end(), stranger.end()]);
  });

  test("a request ends by hand-back, timeout, idleness, cancellation or the session's end", async (context) => {
    const { agent, site, viewer } = context;
    const ask = (args, options) => agent.call("browser_request_human", { reason: "Sign in", ...args }, options);
    const shown = () => viewer.sees("the request", () => viewer.session(agent).request?.reason === "Sign in");
    const tab = await agent.open("about:blank");

    const asked = ask();
    await shown();
    assert.equal((await agent.status()).request.reason, "Sign in");
    const inbox = site.page("<title>Inbox</title>");
    viewer.send("navigate", { tab, address: inbox });
    await until("the person's page", async () => (await agent.status()).views[0].title === "Inbox");
    await viewer.handBack(agent);
    const { outcome, url, title } = (await asked).value;
    assert.deepEqual([outcome, url, title], ["released", inbox, "Inbox"]);

    const stop = new AbortController();
    const cancelled = ask({}, stop);
    await shown();
    stop.abort();
    await assert.rejects(cancelled);
    await viewer.lease(agent, "agent");
    // The keyboard goes to the page by itself, which is no sign that anybody is there.
    assert.match((await ask({ timeoutSeconds: 1 })).text, /^timeout: .*control again/);

    await viewer.take(agent);
    assert.match((await ask({ timeoutSeconds: 1 })).text, /^timeout: .*keeps control/);
    await agent.refused("human-control", "snapshot");
    await viewer.set("humanIdleMs", 300);
    await viewer.lease(agent, "agent");
    assert.match((await ask()).text, /^timeout: .*control again/);
    await viewer.set("humanIdleMs", 0);

    const ended = ask();
    await shown();
    await agent.end();
    assert.equal((await ended).value.outcome, "cancelled");
    await viewer.sees("the session to go", () => !viewer.session(agent));
  });

  test("ending a session takes nothing from a person who works in it", async ({ app, agent, site, viewer }) => {
    const tab = await agent.open(site.page("<title>Half done</title>"));
    await viewer.take(agent);
    await agent.end();
    const person = app.agent({ session: "default" });
    await viewer.sees("the tab in the person's session", ({ shown, front }) => shown === "default" && front === tab);
    await person.refused("human-control", "snapshot");
    await viewer.handBack(person);
    await person.end();
  });

  test("the window follows the agent that opens a tab, unless it is pinned", async ({ app, agent, viewer }) => {
    const other = app.agent({ profile: "suite" });
    await agent.open("about:blank");
    await until("the window to follow", async () => (await agent.browser("show")).text.includes("shows this"));
    viewer.send("pinSession", { pinned: true });
    await viewer.sees("the pin", ({ pinned }) => pinned);
    await other.open("about:blank");
    assert.equal((await other.browser("list")).value.mounted, false);
    viewer.send("pinSession", { pinned: false });
    await viewer.sees("no pin", ({ pinned }) => !pinned);
    await other.browser("focus");
    await viewer.sees("the other session", ({ shown }) => shown === other.session);
    await other.end();
  });

  test("a dialog is the person's if they caused it, and the agent's after a hand-back", async (context) => {
    const { agent, site, viewer } = context;
    const asking = site.page(`<script>document.title = prompt("Name?", "Mei")</script>`);
    const tab = await agent.open(asking);
    assert.equal(await agent.js("document.title"), "null");

    viewer.send("reload", { tab });
    const prompt = await viewer.prompt(tab);
    assert.deepEqual([prompt.origin, prompt.question.message], [site.origin, "Name?"]);
    const waiting = agent.page("snapshot");
    viewer.send("answer", { prompt: prompt.id, answer: { kind: "accept", text: "Ada" } });
    const read = await waiting;
    assert.equal(read.value.title, "Ada");
    assert.match(read.text, /The person acted/);

    await viewer.take(agent);
    viewer.send("reload", { tab });
    await viewer.sees("another prompt", ({ prompts }) => prompts.some(({ id }) => id !== prompt.id));
    await viewer.handBack(agent);
    assert.equal((await agent.page("snapshot")).value.title, "null");
  });

  test("an HTTP sign-in is asked of the person, and its password stays theirs", async ({ agent, site, viewer }) => {
    const wall = site.route(({ headers }, response) => {
      const given = headers.authorization && atob(headers.authorization.slice(6));
      response.writeHead(given ? 200 : 401, { "content-type": "text/html", "www-authenticate": 'Basic realm="Tea"' });
      response.end(`<title>${given ?? "Locked"}</title>`);
    }, "/private/page");
    const tab = await agent.open("about:blank");
    await viewer.take(agent);
    viewer.send("navigate", { tab, address: wall });
    const { id, question } = await viewer.prompt(tab);
    assert.deepEqual([question.kind, question.realm], ["signIn", "Tea"]);
    viewer.send("answer", { prompt: id, answer: { kind: "signIn", user: "mei", password: "jasmine-pearl" } });
    await viewer.sees("the private page", ({ tabs }) => tabs[0]?.title === "mei:jasmine-pearl");
    await viewer.handBack(agent);
    const seen = JSON.stringify([await agent.page("snapshot"), await agent.status()]);
    assert.match(seen, /mei:/);
    assert.doesNotMatch(seen, /jasmine/);
  });

  test("a link for another program is refused to the agent and put to the person", async (context) => {
    const { agent, site, viewer, display } = context;
    const tab = await agent.open(site.page(`<a href="mailto:mei@tea.test"><div ${BIG}></div></a>`));
    assert.match((await agent.page("click", { selector: "div" })).text, /another program/);
    assert.deepEqual(viewer.state.prompts, []);
    viewer.send("selectTab", { tab });
    await (await personAt(display)).clickOn(GREEN);
    const { id, question } = await viewer.prompt(tab);
    assert.deepEqual(question, { kind: "openOutside", url: "mailto:mei@tea.test" });
    viewer.send("answer", { prompt: id, answer: { kind: "refuse" } });
    await viewer.sees("the page as it was", ({ prompts, tabs }) => !prompts.length && tabs[0]?.problem === null);
  });

  test("the agent waits for a person who types, and never learns their password", async (context) => {
    const { app, agent, site, viewer, display } = context;
    const echo = "window.typedAt = Date.now(); document.title = out.textContent = this.value";
    const tab = await agent.open(
      site.page(`<input type=password ${BIG} onclick="document.title = 'in'" oninput="${echo}; history.replaceState(0, '', '?p=' + this.value)">
        <p id=out style="width:10px;font:40px monospace;color:red"></p>
        <button onclick="this.textContent = 'after ' + (Date.now() - typedAt)">Go</button>`),
    );
    viewer.send("selectTab", { tab });
    const person = await personAt(display);
    await person.clickOn(GREEN);
    await viewer.sees("the click, which keys could overtake", ({ tabs }) => tabs[0]?.title === "in");
    await person.type("oolong4711");
    await viewer.sees("the whole password", ({ tabs }) => tabs[0]?.title === "oolong4711");

    const clicked = await agent.page("click", { selector: "button" });
    assert.match(clicked.text, /The person acted/);
    // The page hears of a key a moment after we do.
    assert.ok(Number(clicked.text.match(/after (\d+)/)[1]) > 1000, clicked.text);
    await agent.refused("secret-present", "eval", { code: "1" });
    assert.equal(countOf(RED, await agent.page("screenshot")), 0, "the password runs out of its box, uncovered");
    const marked = await agent.browser("finalize", { tabId: tab, mark: "none" });
    const replies = [clicked, marked, await agent.page("snapshot"), await agent.browser("list"), await agent.status()];
    assert.doesNotMatch(JSON.stringify([replies, viewer.state.activity, app.output]), /oolong/);
    const ours = (await filesHolding(app.dataDir, "oolong")).filter((path) => !path.startsWith("profiles"));
    assert.deepEqual(ours, []);
  });

  test("a tab that the person sends keeps its page, and its logins stay on its site", async (context) => {
    const { app, agent, site, viewer } = context;
    const person = app.agent({ session: "default" });
    const tab = await person.open(site.page("<title>Mine</title>"));
    await person.js("window.draft = 7");
    await agent.browser("list");
    viewer.send("sendTab", { tab, session: agent.session });
    await until("the tab to arrive", async () => (await agent.status()).views.length);
    assert.match((await agent.browser("list")).text, /The person sent you tab/);
    assert.equal(await agent.js("window.draft"), 7);
    assert.deepEqual(await idsOf(person), []);
    await agent.browser("navigate", { url: site.page("<title>Same site</title>") });
    const elsewhere = site.other.page("");
    assert.match((await agent.fails("denied", "sidebar_browser", { action: "navigate", url: elsewhere })).text, /lent/);
    await agent.open(elsewhere);
  });
});
