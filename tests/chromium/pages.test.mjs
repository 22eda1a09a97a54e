// Where Chromium needs care that the native engine does not. The cases for both engines are in tests/page.

import assert from "node:assert/strict";
import { access, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { assertUsable } from "../hostile/support.mjs";
import { makeHome, memory, OFFLINE, refOf, startApp, startSite, until } from "../rig/index.mjs";

describe("pages in Chromium", { timeout: 300_000 }, () => {
  let app, site, agent, launched;
  const tabs = async () => (await agent.browser("list")).value.tabs;
  const redirect = (location) => site.route((_, response) => response.writeHead(302, { location }).end());
  /** An address on the same server, whose host is not allowed. */
  const forbidden = (html = "") => site.page(html).replace("127.0.0.1", "127.0.0.1.nowhere.localhost");

  before(async () => {
    const folders = await makeHome();
    const bin = join(folders.home, "bin");
    launched = join(folders.home, "launched");
    await mkdir(bin);
    for (const name of ["xdg-open", "xdg-email"]) {
      await writeFile(join(bin, name), `#!/bin/sh\ntouch ${launched}\n`, { mode: 0o755 });
    }
    const options = { folders, env: { PATH: `${bin}:${process.env.PATH}` } };
    const settings = {
      allowedHosts: ["127.0.0.1", "other.localhost"],
      chromiumArgs: [...OFFLINE, "--js-flags=--expose-gc"],
    };
    [app, site] = await Promise.all([startApp({ engine: "chromium", settings, ...options }), startSite()]);
    site.other.origin = site.other.origin.replace("localhost", "other.localhost");
    await app.agent({ profile: "suite" }).open("about:blank");
  });
  beforeEach(() => {
    agent = app.agent({ profile: "suite" });
  });
  afterEach(() => agent.end());
  after(async () => {
    site?.stop();
    await app?.stop();
  });

  it("stops a caret's blinking until the next key, with no change to the document", async () => {
    await agent.open(
      site.page(`<input id=field autofocus><script>
        changes = 0;
        field.oninput = () => (whileTyping = getComputedStyle(field).caretAnimation);
        onload = () => new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true });
      </script>`),
    );
    const blinking = () => agent.js("getComputedStyle(field).caretAnimation");
    await until("the caret to rest", async () => (await blinking()) === "manual");
    await agent.page("press", { key: "a" });
    assert.deepEqual(await agent.js("[whileTyping, changes]"), ["auto", 0]);
  });

  it("a page sees an ordinary desktop Chrome, and nothing of ours", async () => {
    await agent.open(site.page(""));
    const facts = `[/Headless/.test(navigator.userAgent + JSON.stringify(navigator.userAgentData.brands)),
      navigator.webdriver, matchMedia("(hover: hover)").matches, typeof sidebar, typeof engine, typeof notifyEngine]`;
    assert.deepEqual(await agent.js(facts), [false, false, true, "undefined", "undefined", "undefined"]);
    await agent.fails("no-history", "sidebar_browser", { action: "back" });
  });

  it("a tab behind another is visible, focused and drawn, and its workers run", async () => {
    const worker = site.page(Buffer.from("self.postMessage?.('ran')"), {
      headers: { "content-type": "text/javascript" },
    });
    const tabId = await agent.open(site.page(""));
    await agent.open(site.page(""));
    const code = `await new Promise(requestAnimationFrame);
      await navigator.serviceWorker.register("${worker}", { scope: "/unused/" }).then((made) => made.unregister());
      const { data } = await new Promise((done) => { new Worker("${worker}").onmessage = done });
      [document.visibilityState, document.hasFocus(), data].join()`;
    assert.match((await agent.page("eval", { tabId, code })).value.result, /visible,true,ran/);
  });

  it("a site behind a service worker loads, with navigation preload too", async () => {
    const code = `onactivate = (event) => event.waitUntil(registration.navigationPreload.enable());
      onfetch = (event) => event.respondWith((async () => {
        const response = await (event.request.url.endsWith("preloaded") ? event.preloadResponse : fetch(event.request));
        return new Response(await response.text() + " through the worker", { headers: { "content-type": "text/html" } });
      })());`;
    const worker = site.page(Buffer.from(code), {
      path: "/app/worker.js",
      headers: { "content-type": "text/javascript" },
    });
    const url = site.page("Served", { path: "/app/" });
    await agent.open(url);
    await agent.js(
      `navigator.serviceWorker.register("${worker}").then(() => navigator.serviceWorker.ready).then(() => 1)`,
    );
    for (const query of ["?fetched", "?preloaded"]) {
      await agent.browser("navigate", { url: url + query, waitUntil: "load" });
      assert.match(await agent.snapshot(), /Served through the worker/);
    }
  });

  it("a frame is read whose parent touched its blank document after it had left for another process", async () => {
    const begun = site.other.page("");
    const inner = site.other.page(`<button>Pay</button><script>fetch("${begun}")</script>`);
    const gate = site.route(async (_, response) => {
      await until("the frame", () => site.other.hits(begun).length);
      response.end();
    });
    await agent.open(
      site.page(`<iframe src=${inner}></iframe><script>
        const wait = new XMLHttpRequest();
        wait.open("GET", "${gate}", false);
        wait.send();
        frames[0].document;
      </script>`),
    );
    assert.match(await agent.snapshot(), /button "Pay"/);
  });

  it("a click right after a scroll reaches a frame in another process, at any zoom", async () => {
    const inner = site.other.page(`<button onclick="parent.postMessage(1, '*')">Inner</button>`);
    await agent.open(
      site.page(`<script>clicks = 0; onmessage = () => clicks++</script>
        <div style="height: 3000px"></div><iframe src=${inner}></iframe>
        <div style="margin: -40px 250px; height: 30px; width: 30px; background: red; will-change: transform"></div>`),
    );
    for (const [turn, zoomFactor] of [1, 1, 1, 2, 0.5].entries()) {
      await agent.browser("zoom", { zoomFactor });
      assert.deepEqual(await agent.js("(scrollTo(0, 0), [innerWidth, devicePixelRatio])"), [
        1280 / zoomFactor,
        zoomFactor,
      ]);
      await agent.page("click", { ref: refOf(await agent.snapshot(), "Inner") });
      await until("the click", async () => (await agent.js("clicks")) === turn + 1);
    }
  });

  it("no list, picker or menu stays open after a click", async () => {
    await agent.open(
      site.page("<select><option>a<option>b</select><input type=color><p>text</p><textarea></textarea>"),
    );
    for (const selector of ["select", "input"]) {
      await agent.page("click", { selector });
      await until("it to close", () => agent.js("!document.querySelector(':open')"));
      assert.equal(await agent.js("document.activeElement.localName"), selector);
    }
    await agent.page("rightClick", { selector: "p" });
    await agent.page("type", { selector: "textarea", text: "ok", inputMode: "keyboard" });
    assert.equal(await agent.js("document.querySelector('textarea').value"), "ok");
  });

  it("the browser's own shortcuts do nothing", async () => {
    await agent.open(site.page("<script>mark = Math.random()</script>"));
    const mark = await agent.js("mark");
    await agent.page("press", { keys: ["Ctrl+T", "Ctrl+N", "Ctrl+P", "Ctrl+U", "F12", "Ctrl+W", "Ctrl+Shift+W"] });
    assert.deepEqual([(await tabs()).length, await agent.js("mark")], [1, mark]);
  });

  it("no way of loading a document gets round allowedHosts", async () => {
    const target = forbidden();
    const rules = JSON.stringify({ prefetch: [{ urls: [target] }], prerender: [{ urls: [target] }] });
    const tabId = await agent.open(
      site.page(`<a href=${target}>Plain</a> <a href=${target} target=_blank>Blank</a>
        <a href=${redirect(target)} download>Save</a> <script type=speculationrules>${rules}</script>
        <iframe src=${site.other.page(`<iframe src=${redirect(target)}></iframe>`)}></iframe>`),
    );
    for (const click of [{ modifiers: ["Ctrl"] }, {}, { contains: "Blank" }, { contains: "Save" }]) {
      await agent.page("click", { tabId, contains: "Plain", ...click });
    }
    await agent.refused("denied", "download", { tabId, url: redirect(target) });
    assert.match(await agent.snapshot({ tabId }), /Plain/);
    assert.deepEqual(site.hits(target), []);
  });

  it("a link to another program starts none, and the page stays", async () => {
    const links = [`href=mailto:a@a.test`, `href=${redirect("mailto:a@a.test")}`, "href=foo:bar target=_blank"];
    const tabId = await agent.open(site.page(links.map((link) => `<a ${link}>Write</a>`).join(" ")));
    for (const index of links.keys()) {
      let { text } = await agent.page("click", { tabId, selector: "a", index });
      text += (await agent.page("snapshot", { tabId })).text;
      assert.match(text, /link "Write"/);
      assert.match(text, /another program/);
    }
    assert.equal((await tabs()).length, 1);
    await assert.rejects(access(launched));
  });

  it("permissions, and passwords that any request asks for, are refused without a wait", async () => {
    const locked = site.route((_, response) => response.writeHead(401, { "www-authenticate": "Basic realm=a" }).end());
    await agent.open(site.page(`<img src=${locked}>`));
    const asks = `Promise.all([
      fetch("${locked}").then((response) => response.status),
      Notification.requestPermission(),
      new Promise((done) => navigator.geolocation.getCurrentPosition(done, (error) => done(error.code))),
      navigator.clipboard.readText().catch((error) => error.name),
      navigator.mediaDevices.getDisplayMedia().catch((error) => error.name),
    ])`;
    assert.deepEqual(await agent.js(asks), [401, "denied", 1, "NotAllowedError", "NotAllowedError"]);
  });

  it("an error without a body has its status, and one with no content keeps the page", async () => {
    const answer = (status) => site.route((_, response) => response.writeHead(status).end());
    await agent.open(site.page(`<a href=${answer(204)}>Nothing</a>`));
    const { observed } = (await agent.page("click", { selector: "a" })).value;
    assert.deepEqual([observed.navigated, observed.navigating], [undefined, undefined]);
    assert.match((await agent.browser("navigate", { url: answer(503) })).text, /503/);
  });

  it("a navigation replaces one that never answers, and a page that hangs again and again", async () => {
    await agent.open(site.page(""));
    await agent.call("sidebar_browser", { action: "navigate", url: site.route(() => {}), timeoutMs: 100 });
    const hanging = site.route(() => {});
    const loop = `navigator.sendBeacon("${hanging}"); for (;;);`;
    const first = site.page(`<script>onload = () => setInterval(() => { ${loop} }, 50)</script>`);
    await agent.browser("navigate", { url: first });
    await until("the loop", () => site.hits(hanging).length);
    await agent.browser("navigate", { url: site.page("free"), waitUntil: "load", timeoutMs: 20_000 });
    assert.match(await agent.snapshot(), /free/);
  });

  it("a navigation right after one that was cancelled arrives", async () => {
    await agent.open(site.page(""));
    const [never, url] = [site.route(() => {}), site.page("")];
    for (let turn = 0; turn < 12; turn++) {
      const signal = AbortSignal.timeout(2 + turn * 2);
      await assert.rejects(agent.call("sidebar_browser", { action: "navigate", url: never }, { signal }));
      assert.equal((await agent.browser("navigate", { url: `${url}?${turn}` })).value.url, `${url}?${turn}`);
    }
  });

  it("a download sends strict cookies, keeps the site's name, and leaves nothing when it is cut short", async () => {
    const file = site.route(({ headers }, response) =>
      response.writeHead(200, { "content-disposition": 'inline; filename="named.txt"' }).end(headers.cookie),
    );
    const short = site.route((_, response) => {
      response.writeHead(200, { "content-length": 9000 }).write("a".repeat(3000), () => response.destroy());
    });
    const headers = { "content-security-policy": "default-src 'none'", "set-cookie": "a=1; SameSite=Strict; HttpOnly" };
    await agent.open(site.page("", { headers }));
    const { path } = (await agent.page("download", { url: file })).value;
    assert.equal(await readFile(path, "utf8"), "a=1");
    await agent.refused("download-failed", "download", { url: short });
    assert.match((await agent.refused("download-failed", "download", { url: `${site.origin}/none` })).text, /404/);
    assert.deepEqual([await readdir(app.downloads), (await tabs()).length], [["named.txt"], 1]);
  });

  for (const [how, flood] of [
    ["in one task", `for (let n = 0; n < 30000; n++) send(); for (;;);`],
    ["from a timer", `setInterval(() => { for (let n = 0; n < 100; n++) send() })`],
  ]) {
    it(`a page that starts fetches without end ${how} leaves other tabs working`, async () => {
      const sink = site.page("");
      await agent.open(site.page(""));
      await agent.js(
        `void setTimeout(() => { const send = () => fetch("${sink}?" + "x".repeat(5000)); ${flood} }, 100)`,
      );
      await until("the flood", () => site.hits(sink).length >= 100, 60_000);
      await assertUsable(agent, site);
    });
  }

  it("a fetch that waits for its turn keeps its arguments, and can be aborted", async () => {
    let release;
    const released = new Promise((done) => {
      release = done;
    });
    const echo = site.route(({ body }, response) => released.then(() => response.end(body)));
    await agent.open(site.page(""));
    const failures = await agent.js(`(() => {
      const [options, stop] = [{ method: "POST" }, new AbortController()];
      window.all = Array.from({ length: 300 }, (_, n) => fetch("${echo}", Object.assign(options, { body: n })));
      const failing = [fetch("${echo}", { signal: stop.signal }), fetch("http://")];
      stop.abort();
      return Promise.all(failing.map((response) => response.catch((error) => error.name)));
    })()`);
    assert.deepEqual(failures, ["AbortError", "TypeError"]);
    release();
    const echoed = await agent.js("Promise.all(all.map(async (response) => (await response).text())).then(String)");
    assert.equal(echoed, String(Array.from({ length: 300 }, (_, n) => n)));
  });

  it("a page hears of a failed fetch that it did not handle, and of no other", async () => {
    const broken = site.route((_, response) => response.destroy());
    await agent.open(
      site.page(`<script>heard = []; onunhandledrejection = ({ reason }) => heard.push(reason.name);
        fetch("${broken}", { signal: AbortSignal.abort() }).catch(() => { fetch("${broken}") })</script>`),
    );
    await until("the rejection", () => agent.js("heard.length"));
    assert.deepEqual(await agent.js("heard"), ["TypeError"]);
  });

  it("a download keeps its name under any disposition, and comes with any status of success", async () => {
    await agent.open(site.page(""));
    for (const [status, disposition, name] of [
      [200, "Attachment; ", "upper.txt"],
      [200, 'form-data; name="a"; ', "form.txt"],
      [200, "", "bare.txt"],
      [207, "attachment; ", "status.txt"],
    ]) {
      const headers = { "content-type": "text/plain", "content-disposition": `${disposition}filename="${name}"` };
      const { path } = (await agent.page("download", { url: site.page("tea", { status, headers }) })).value;
      await rm(path);
      assert.equal(basename(path), name);
    }
  });

  it("the console has a failed assertion, and no line for the end of a group", async () => {
    await agent.open(site.page(""));
    await agent.page("console");
    await agent.js(`(console.groupEnd(), console.clear(), console.assert(false, "no %s", "tea"))`);
    const { text } = await agent.page("console");
    assert.match(text, /Assertion failed: no tea/);
    assert.doesNotMatch(text, /console\.(groupEnd|clear)/);
  });

  it("what a page logs, or an eval throws, can be collected", async () => {
    await agent.open(
      site.page("<script>refs = []; noted = (value) => (refs.push(new WeakRef(value)), value)</script>"),
    );
    await agent.js("console.log(noted({}))");
    await agent.call("sidebar_page", { action: "eval", code: "throw noted(new Error())" });
    // Chromium's own console keeps its latest messages.
    await agent.js("console.clear()");
    assert.equal(await agent.js("refs.length"), 2);
    await until("both to go", () => agent.js("(gc(), refs.every((ref) => !ref.deref()))"));
  });

  it("the body of a script's request arrives whole, and is not kept in our process", async () => {
    const inbox = site.page("");
    await agent.open(site.page(""));
    // Resets the peak.
    await writeFile(`/proc/${app.pid}/clear_refs`, "5");
    const before = await memory(app.pid, "VmRSS");
    const line = `${"x".repeat(1000)}"\\`;
    await agent.js(`void fetch("${inbox}", { method: "POST", body: ${JSON.stringify(line)}.repeat(32000) })`);
    const { body } = await until("the request", () => site.hits(inbox)[0], 100_000);
    assert.ok(body.equals(Buffer.from(line.repeat(32000))));
    const added = ((await memory(app.pid, "VmHWM")) - before) / 2 ** 20;
    assert.ok(added < 16, `${added} MiB`);
  });

  it("a sandboxed document, and one that was rewritten, can be read", async () => {
    const sandboxed = `<iframe sandbox src=${site.page("<p>Boxed frame")}></iframe><p>Boxed page`;
    await agent.open(site.page(sandboxed, { headers: { "content-security-policy": "sandbox" } }));
    assert.match(await agent.snapshot(), /Boxed frame[\s\S]*Boxed page/);
    await agent.open(site.page(""));
    await agent.js(`(document.write("<title>New \\ud83d</title><p>Rewritten"), document.close(), 1)`);
    assert.match(await agent.snapshot(), /"New \uFFFD"[\s\S]*Rewritten/);
  });
});
