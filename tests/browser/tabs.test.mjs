import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { onEachEngine, refOf, until } from "../rig/index.mjs";
import { idsOf, tabsOf, withViewer } from "./support.mjs";

onEachEngine("tabs", (plain) => {
  const test = withViewer(plain);

  test("a tab opens, moves through its history, is reused and closes", async ({ agent, site }) => {
    const first = site.page("<title>First</title>");
    const second = site.page("<title>Second</title><h1>Gone</h1>", { status: 404 });
    const { value: opened } = await agent.browser("open", { url: first.replace("http://", ""), waitUntil: "load" });
    assert.deepEqual([opened.url, opened.title, opened.reused, opened.loading], [first, "First", false, false]);
    assert.deepEqual([opened.action, opened.sessionId], ["open", agent.session]);
    await agent.fails("no-history", "sidebar_browser", { action: "back" });

    const again = await agent.browser("open", { url: second, reuse: true, snapshot: true, timeoutMs: 99_999 });
    assert.deepEqual([again.value.tabId, again.value.reused, again.value.status], [opened.tabId, true, 404]);
    assert.match(again.text, /status 404.*heading "Gone".*\nNote: .*timeoutMs/s);
    assert.match(again.value.note, /timeoutMs/);

    const { value: back } = await agent.browser("back", { tabId: opened.tabId.slice(1), waitUntil: "load" });
    assert.deepEqual([back.url, back.canGoBack, back.canGoForward], [first, false, true]);
    assert.equal((await agent.ok("browser_navigate", { action: "forward" })).value.url, second);

    await agent.browser("close");
    await agent.refused("no-tab", "snapshot");
    assert.match((await agent.page("help")).text, /snapshot/);
    assert.notEqual(await agent.open("about:blank"), opened.tabId);
  });

  test("an open that fails or is cancelled leaves no tab", async ({ agent, site }) => {
    const kept = await agent.open(site.page("<title>Kept</title>"));
    const broken = site.route((_, response) => response.destroy());
    const failed = await agent.fails("navigation-failed", "sidebar_browser", { action: "open", url: broken });
    assert.match(failed.text, /No tab was opened/);
    await agent.fails("denied", "sidebar_browser", { action: "open", url: "file:///" });
    assert.deepEqual(await idsOf(agent), [kept]);

    const [silent, stop] = [site.route(() => {}), new AbortController()];
    const opening = agent.call("sidebar_browser", { action: "open", url: silent, timeoutMs: 20_000 }, stop);
    await until("the request", () => site.hits(silent).length);
    stop.abort();
    await assert.rejects(opening);
    await until("the tab to go", async () => (await idsOf(agent)).length === 1);
    assert.equal(await agent.js("document.title"), "Kept");

    const expired = await agent.browser("open", { url: silent, timeoutMs: 100 });
    assert.deepEqual([expired.value.url, expired.value.loading], ["about:blank", true]);
    assert.match(expired.text, /has not answered/);
  });

  test("calls follow the agent and its refs, never the person's choice of tab", async ({ agent, site, viewer }) => {
    const first = await agent.open(site.page(`<title>A</title><button onclick="document.title='hit'">Go</button>`));
    const button = refOf(await agent.snapshot(), "Go");
    const second = await agent.open(site.page("<title>B</title>"));
    viewer.send("selectTab", { tab: first });
    await viewer.sees("the first tab in front", ({ front }) => front === first);
    const { value: read } = await agent.page("read");
    assert.deepEqual([read.tabId, read.view], [second, { mounted: true, expanded: true, active: false }]);

    assert.equal((await agent.page("click", { ref: button })).value.tabId, first);
    assert.equal(await agent.js("document.title"), "hit");
    viewer.send("closeTab", { tab: first });
    await viewer.sees("one tab", ({ tabs }) => tabs.length === 1);
    assert.match((await agent.refused("no-tab", "press", { key: "Enter" })).text, /is gone/);
    await agent.refused("stale-ref", "click", { ref: button });
    viewer.send("reopenTab");
    await viewer.sees("the reopened tab", ({ tabs }) => tabs[1]?.title === "A");
  });

  test("a session sees no tab of another, and its marked tab outlives it", async ({ app, agent, site }) => {
    const other = app.agent({ profile: "suite" });
    const marked = await other.open(site.page("<title>Report</title>"));
    await other.js("window.draft = 7");
    await other.open("about:blank");
    await agent.refused("no-tab", "snapshot", { tabId: marked });
    await agent.fails("no-tab", "sidebar_browser", { action: "close", tabId: marked });
    const { value } = await other.browser("finalize", { tabId: marked, mark: "handoff" });
    assert.deepEqual(value.marks, [{ tabId: marked, mark: "handoff" }]);
    await other.end();

    const person = app.agent({ session: "default" });
    assert.deepEqual(await idsOf(person), [marked]);
    assert.equal(await person.js("window.draft"), 7);
    assert.deepEqual((await other.status()).views, []);
    await person.browser("close");
  });

  test("a popup is a tab until it closes itself, and a flood of them is cut off", async ({ agent, site }) => {
    const popup = site.page(`<title>Popup</title><button onclick="window.close()">Done</button>`);
    const html = `<button id=one onclick="window.open('${popup}')">One</button>
      <button id=many onclick="for (let n = 0; n < 12; n++) window.open()">Many</button>`;
    const opener = await agent.open(site.page(html));
    const [{ tabId }] = (await agent.page("click", { selector: "#one" })).value.observed.newTabs;
    assert.deepEqual(await idsOf(agent), [opener, tabId]);
    await agent.page("click", { tabId, contains: "Done" });
    await until("the popup to go", async () => (await idsOf(agent)).length === 1);
    const read = await agent.page("read");
    assert.equal(read.value.tabId, opener);
    assert.match(read.text, /is gone/);

    await agent.page("click", { selector: "#many" });
    assert.ok((await idsOf(agent)).length <= 6);
  });

  test("zoom and viewport reach the page", async ({ agent, site }) => {
    await agent.open(site.page("<title>Size</title>"));
    const { value } = await agent.browser("viewport", { width: 800, height: 600 });
    assert.deepEqual([value.viewport, value.frame], Array(2).fill({ width: 800, height: 600 }));
    assert.equal((await agent.browser("zoom", { zoomFactor: 2 })).value.zoom, 2);
    assert.equal(await agent.js("innerWidth"), 400);
    assert.deepEqual((await tabsOf(agent))[0].viewport, { width: 400, height: 300 });
    await agent.fails("bad-args", "sidebar_browser", { action: "viewport", width: 800 });
    assert.notEqual((await agent.browser("viewport", { reset: true })).value.frame.width, 800);

    assert.equal((await agent.browser("hide")).value.expanded, false);
    assert.equal((await agent.page("read")).value.view.expanded, false);
    assert.equal((await agent.browser("show")).value.expanded, true);
  });

  test("a call cancelled in the queue never runs", async ({ agent, site, viewer }) => {
    let release;
    const gate = site.route((_, response) => (release = () => response.end()));
    await agent.open(site.page("<title>Still</title>"));
    viewer.send("showSession", { session: agent.session });
    const running = agent.page("eval", { code: `fetch("${gate}").then(() => 1)` });
    await until("the first call to run", () => release);
    const stop = new AbortController();
    const queued = agent.call("sidebar_page", { action: "eval", code: "document.title = 'ran'" }, stop);
    await viewer.sees("two calls", ({ activity }) => activity.filter((step) => step.running).length === 2);
    stop.abort();
    await assert.rejects(queued);
    await viewer.sees("the cancellation", ({ activity }) => activity.at(-1).error === "cancelled");
    release();
    await running;
    assert.equal(await agent.js("document.title"), "Still");
  });

  test("the activity list tells what was tried and how it went, without typed text", async (context) => {
    const { agent, site, viewer } = context;
    await agent.open(site.page("<input aria-label=Name>"));
    await agent.page("type", { selector: "input", text: "Mei" });
    await agent.page("press", { key: "q" });
    await agent.page("wait", { contains: "Refund", timeoutMs: 100 });
    await agent.page("batch", { batch: [{ action: "click", selector: "[" }] });
    viewer.send("showSession", { session: agent.session });
    await viewer.sees("five steps", ({ shown, activity }) => shown === agent.session && activity[4]?.running === false);
    const steps = viewer.state.activity.slice(1).map(({ action, subject, error }) => [action, subject, error].join());
    assert.deepEqual(steps, ["type,Name,", "press,,", "wait,Refund,no-match", "batch,,bad-selector"]);
  });

  test("navigate and close get through to a hung page", async ({ app, site }) => {
    // A profile of its own keeps the loop out of the other cases' processes.
    const agent = app.agent();
    const hang = async () => {
      const begun = site.page("");
      const code = `const r = new XMLHttpRequest(); r.open("GET", "${begun}", false); r.send(); for (;;);`;
      const reply = agent.call("sidebar_page", { action: "eval", code });
      await until("the loop", () => site.hits(begun).length);
      return { reply };
    };
    await agent.open(site.page("<title>Before</title>"));
    const first = await hang();
    await agent.browser("navigate", { url: site.page("<title>After</title>"), waitUntil: "load", timeoutMs: 20_000 });
    assert.equal((await first.reply).error.code, "page-hung");
    assert.equal(await agent.js("document.title"), "After");

    const second = await hang();
    await agent.browser("close");
    assert.equal((await second.reply).error.code, "no-tab");
    await agent.end();
  });

  test("the browser_* tools work a form in the same tabs", async ({ agent, site }) => {
    const done = site.page("<title>Done</title>Thank you");
    const form = site.page(`<title>Form</title><p>${"茶".repeat(21_000)}</p><form action="${done}">
      <input name=q value=green><a hidden>x</a><a onclick="document.title='first'">x</a><a>x</a></form>`);
    const opened = await agent.ok("browser_open", { url: form });
    assert.deepEqual([opened.value.url, opened.value.title, opened.value.truncated], [form, "Form", true]);
    assert.ok(Buffer.byteLength(opened.text) < 40_000);

    const clicked = await agent.ok("browser_click", { selector: "a" });
    assert.deepEqual([clicked.value.clicked, clicked.value.title, clicked.value.matches], [true, "first", 2]);
    assert.equal((await agent.ok("browser_type", { selector: "input", text: " tea" })).value.typed, true);
    assert.equal((await agent.ok("browser_press", { key: "Enter" })).value.pressed, "Enter");
    assert.equal((await agent.ok("browser_read")).value.text, "Thank you");
    assert.equal(site.hits(done)[0].query.get("q"), "green tea");

    const shot = await agent.ok("browser_screenshot");
    assert.equal((await readFile(shot.value.path)).toString("base64"), shot.images[0].data);

    const [first] = await idsOf(agent);
    const { value: created } = await agent.ok("browser_tabs", { action: "create" });
    assert.equal(created.activeViewId, created.views[1].viewId);
    assert.equal((await agent.ok("browser_tabs", { action: "select", viewId: first })).value.activeViewId, first);
    assert.equal((await agent.ok("browser_tabs", { action: "close" })).value.views[0].url, "about:blank");
  });

  test("what a page stores and sends as its tab closes arrives", async ({ agent, site }) => {
    const farewell = site.page("");
    const staying = await agent.open(site.page("Stays"));
    await agent.open(
      site.page(
        `<script>onpagehide = () => { localStorage.left = "yes"; navigator.sendBeacon("${farewell}") }</script>`,
      ),
    );
    await agent.browser("close");
    await until("the farewell", () => site.hits(farewell).length === 1);
    await agent.browser("focus", { tabId: staying });
    await until("what it stored", async () => (await agent.js("localStorage.left")) === "yes");
  });

  test("allowedHosts holds for addresses, redirects, links, popups, frames and downloads", async (context) => {
    const { app, agent, site, viewer } = context;
    const outside = site.other.page("<title>Outside</title>");
    const redirect = site.page("", { status: 302, headers: { location: outside } });
    await viewer.set("allowedHosts", ["127.0.0.1"]);
    for (const url of [outside, redirect]) {
      const reply = await agent.fails("denied", "sidebar_browser", { action: "open", url });
      assert.match(reply.text, /allowedHosts/);
    }
    const page = site.page(`<a id=link href="${outside}">a</a> <a id=popup target=_blank href="${outside}">b</a>
      <iframe src="${outside}"></iframe>`);
    const tabId = await agent.open(page);
    assert.match((await agent.page("click", { selector: "#link" })).text, /allowedHosts/);
    await agent.page("click", { selector: "#popup" });
    await agent.page("click", { tabId, selector: "#link", modifiers: ["Ctrl"] });
    const worker = site.page(Buffer.from(`onfetch = (event) => event.respondWith(Response.redirect("${outside}"))`), {
      headers: { "content-type": "text/javascript" },
    });
    const registered = `navigator.serviceWorker.register("${worker}", { scope: "/away/" })`;
    if (context.engine === "native") {
      assert.equal(await agent.js(`"serviceWorker" in navigator`), false);
    } else {
      await agent.js(`${registered}.then(({ installing }) => new Promise((done) => {
        installing.onstatechange = () => installing.state === "activated" && done(true);
      }))`);
      await agent.fails("denied", "sidebar_browser", { action: "navigate", tabId, url: `${site.origin}/away/` });
    }
    for (const url of [outside, redirect]) await agent.refused("denied", "download", { tabId, url });
    assert.equal(await agent.js("location.href"), page);
    await until("the refused popup to go", async () => (await idsOf(agent)).length === 1);
    assert.deepEqual(site.other.hits(outside), []);
    assert.deepEqual(await readdir(app.downloads), []);

    const diary = site.other.page(`<script>console.error("Dear diary")</script><title>Diary</title>`, {
      path: "/diary",
    });
    viewer.send("selectTab", { tab: tabId });
    viewer.send("navigate", { tab: tabId, address: diary });
    await viewer.sees("the diary", ({ tabs }) => tabs[0]?.title === "Diary");
    const [{ url, title }] = await tabsOf(agent);
    assert.deepEqual([url, title], [site.other.origin, ""]);
    for (const action of ["snapshot", "screenshot", "network"]) await agent.refused("denied", action);
    await agent.fails("denied", "sidebar_browser", { action: "reload" });
    const replies = [await agent.browser("back"), await agent.page("network"), await agent.page("console")];
    assert.doesNotMatch(JSON.stringify(replies), /diary/i);
  });

  test("each switch refuses its actions, in a batch too, and names itself", async ({ agent, site, viewer }) => {
    await agent.open(site.page(`<button onclick="document.title='hit'">Go</button><input type=file>`));
    const click = { action: "click", selector: "button" };
    for (const [setting, call] of [
      ["allowEval", { action: "batch", batch: [click, { action: "eval", code: "1" }] }],
      ["allowUploads", { action: "upload", selector: "input", paths: ["a.txt"] }],
      ["allowNativeInput", click],
    ]) {
      await viewer.set(setting, false);
      assert.match((await agent.fails("denied", "sidebar_page", call)).text, new RegExp(setting));
    }
    await agent.fails("denied", "browser_press", { key: "a" });
    assert.equal((await agent.page("snapshot")).value.title, "");
  });

  test("no tab loads our own port, whoever asks", async ({ app, agent, site, viewer }) => {
    const own = `http://localhost:${new URL(app.url).port}/v1/tools`;
    const redirect = site.page("", { status: 302, headers: { location: own } });
    for (const url of [own, redirect]) await agent.fails("denied", "sidebar_browser", { action: "open", url });
    const tab = await agent.open(site.page("<title>Safe</title>"));
    viewer.send("selectTab", { tab });
    viewer.send("navigate", { tab, address: own });
    assert.match((await until("the refusal", () => viewer.failures[0])).message, /own port/);
    viewer.send("navigate", { tab, address: redirect });
    await viewer.sees("the error page", ({ tabs }) => tabs[0]?.problem?.kind === "blocked");
    viewer.send("back", { tab });
    await viewer.sees("the page again", ({ tabs }) => tabs[0]?.problem === null && tabs[0]?.title === "Safe");
  });
});
