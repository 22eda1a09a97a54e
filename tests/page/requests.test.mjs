import assert from "node:assert/strict";
import { onEachEngine, refOf, until } from "../rig/index.mjs";
import { visit } from "./pages.mjs";

const json = (site, status, body, headers = {}) =>
  site.route((_, response) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body)),
  );
const seqIn = (text) => Number(text.match(/failed request seq=(\d+)/)?.[1] ?? assert.fail(text));

/** Buttons that show what a call to `api` gave. */
const caller = (api) => `<p id=out>idle</p>
  <button onclick="fetch('${api}').then(async (r) => out.textContent = r.status + ' ' + await r.text(), () => out.textContent = 'unreachable')">Fetch</button>
  <button onclick="const x = new XMLHttpRequest(); x.open('POST', '${api}'); x.responseType = 'json';
    x.setRequestHeader('content-type', 'application/json');
    x.onload = () => out.textContent = x.status + ' xhr ' + x.response.n; x.onerror = () => out.textContent = 'xhr unreachable'; x.send('{}')">Post</button>`;

onEachEngine("requests", (test, engine) => {
  test("a failed request is in the result, and network has all of it but its credentials", async (t) => {
    const { agent, site } = t;
    const headers = { "set-cookie": "sid=SECRET-1; HttpOnly", "x-trace": "t-7", "cache-control": "no-store" };
    const api = json(site, 422, { error: "quantity must be a number", refresh_token: "SECRET-2" }, headers);
    const snapshot = await visit(
      t,
      `<button onclick="order()">Order</button><script>
      document.cookie = "theme=SECRET-3";
      async function order() {
        const headers = { authorization: "Bearer SECRET-4", "content-type": "application/json" };
        const body = JSON.stringify({ quantity: "2", password: "SECRET-5" });
        const answer = await fetch("${api}?api_key=SECRET-6", { method: "POST", headers, body });
        if (!answer.ok) throw new Error("order refused");
      }</script>`,
    );
    const clicked = await agent.page("click", { ref: refOf(snapshot, "Order") });
    assert.match(clicked.text, /failed request seq=\d+: POST http:\S+api_key=••• 422/);
    assert.match(clicked.text, /page error: ".*order refused at order \(http:\/\/127.0.0.1:\d+\/r\d+:\d+:\d+\)/);
    assert.equal(clicked.value.observed.status, "complete", clicked.text);
    const { text, value } = await agent.page("network", { seq: seqIn(clicked.text) });
    assert.deepEqual(JSON.parse(value.request.body.text), { quantity: "2", password: "•••" });
    assert.deepEqual(JSON.parse(value.response.body.text), {
      error: "quantity must be a number",
      refresh_token: "•••",
    });
    assert.match(text, /\| authorization: Bearer •••\n[\s\S]*\| x-trace: t-7/);
    assert.match(
      text,
      engine === "chromium" ? /cookie: theme=•••[\s\S]*set-cookie: sid=•••; HttpOnly/ : /leaves cookies out/,
    );
    assert.ok(value.responseMs <= value.totalMs);
    assert.doesNotMatch(JSON.stringify([clicked, text, value, await agent.page("network")]), /SECRET/);
    await agent.refused("no-match", "network", { seq: 999 });
  });

  test("calls to one address keep their own bodies, and a long one is cut", async (t) => {
    const { agent, site } = t;
    const api = site.route(({ body }, response) =>
      setTimeout(
        () => response.writeHead(200, { "content-type": "application/json" }).end(`"${String(body).repeat(300)}"`),
        String(body) === "a" ? 150 : 0,
      ),
    );
    await visit(t, "<p>Shop");
    await agent.js(`Promise.all([
      fetch("${api}", { method: "POST", body: "a" }).then((r) => r.text()),
      fetch(new Request("${api}", { method: "POST", body: "b" })).then((r) => r.text()),
      new Promise((done) => { const x = new XMLHttpRequest(); x.open("POST", "${api}"); x.onload = () => done(1); x.send("c"); }),
    ])`);
    const { entries } = (await agent.page("network", { contains: "POST" })).value;
    const seen = [];
    for (const { seq } of entries) {
      const { request, response } = (await agent.page("network", { seq, maxChars: 200 })).value;
      assert.deepEqual(response.body, { kind: "text", text: `"${request.body.text.repeat(199)}…`, truncated: true });
      seen.push(request.body.text);
    }
    assert.deepEqual(seen, ["a", "b", "c"]);
    assert.match((await agent.page("network", { seq: 1 })).text, /response body:\n[\s\S]*<p>Shop/);
  });

  test("a route answers, fails and delays, until it is cleared", async (t) => {
    const { agent, site } = t;
    const api = json(site.other, 200, { n: 1 }, { "access-control-allow-origin": "*" });
    const snapshot = await visit(t, caller(api));
    const click = async (name) => (await agent.page("click", { ref: refOf(snapshot, name) })).text;
    const url = `localhost:*${new URL(api).pathname}`;

    await agent.page("route", { url, status: 503, body: { n: 7 } });
    assert.match(await click("Fetch"), /GET \S+ 503 \(by a route\)[\s\S]*503 \{\\"n\\":7\}/);
    const posted = await click("Post");
    assert.match(posted, /503 xhr 7/);
    assert.match(
      (await agent.page("network", { seq: seqIn(posted) })).text,
      /request body:\n\| \{\}[\s\S]*\| \{"n":7\}/,
    );
    await agent.page("route", { options: JSON.stringify({ url, method: "post", fail: true }) });
    await agent.browser("reload", { waitUntil: "load" });
    assert.match((await agent.page("click", { contains: "Post" })).text, /xhr unreachable/);
    assert.match((await agent.page("click", { contains: "Fetch" })).text, /503/);
    assert.deepEqual(site.other.hits(api), []);

    assert.deepEqual((await agent.page("route", { clear: true })).value.routes, []);
    await agent.page("route", { url, delayMs: 2500 });
    const delayed = await agent.page("click", { contains: "Fetch" });
    assert.equal(delayed.value.observed.status, "partial", delayed.text);
    assert.deepEqual(site.other.hits(api), []);
    assert.ok((await agent.page("wait", { contains: '200 {"n":1}' })).value.matched);
    const { entries } = (await agent.page("network", { contains: "GET http://localhost" })).value;
    assert.deepEqual(
      entries.map((entry) => entry.status),
      [503, 503, 200],
    );
    await agent.refused("no-match", "route", { url: "/other", clear: true });
    await agent.refused("bad-args", "route", { url, status: 200, headers: ["no colon"] });
  });

  test("storage lists the site's data without credentials, and clears it", async (t) => {
    const { agent, site } = t;
    await visit(t, "<p>Shop", { headers: { "set-cookie": "sid=SECRET-1; HttpOnly" } });
    await agent.js(`(localStorage.cart = "[1]", localStorage.authToken = "SECRET-2", sessionStorage.step = 2,
      new Promise((done) => { indexedDB.open("orders").onsuccess = ({ target }) => done(target.result.close()); }))`);
    const { text } = await agent.page("storage");
    assert.match(
      text,
      /cookie "sid" "[^"]*HttpOnly[\s\S]*local "authToken" "•••"\nlocal "cart" "\[1\]"\nsession "step" "2"\ndatabase "orders"/,
    );
    assert.doesNotMatch(text, /SECRET/);
    await agent.page("storage", { clear: true });
    const probe = site.page("");
    const left = `fetch("${probe}").then(() => indexedDB.databases()).then((all) => all.length + localStorage.length + sessionStorage.length)`;
    assert.equal(await agent.js(left), 0);
    assert.equal(site.hits(probe)[0].headers.cookie, undefined);
  });

  test("emulate changes what the page and the server see, or names the engine that can", async (t) => {
    const { agent, site } = t;
    const url = site.page(
      `<meta name=viewport content="width=device-width"><button style="margin:200px" onclick="this.textContent='Tapped'">Tap</button>`,
    );
    await agent.open(url);
    if (engine === "native")
      return assert.match((await agent.refused("unsupported", "emulate", { phone: true })).text, /chromium/);
    const facts = `[matchMedia("(prefers-color-scheme: dark)").matches, matchMedia("(prefers-reduced-motion)").matches,
      navigator.language, (1234.5).toLocaleString(), new Date(0).getHours(), matchMedia("(width: 390px)").matches, navigator.maxTouchPoints > 0]`;
    const usual = await agent.js(facts);
    await agent.page("emulate", {
      colorScheme: "dark",
      reducedMotion: true,
      locale: "de_DE",
      timezone: "Asia/Tokyo",
      phone: true,
    });
    await agent.refused("bad-args", "emulate", { timeZone: "Mars/Olympus" });
    await agent.browser("reload", { waitUntil: "load" });
    assert.deepEqual(await agent.js(facts), [true, true, "de-DE", "1.234,5", 9, true, true]);
    assert.match(
      `${site.hits(url).at(-1).headers["accept-language"]} ${site.hits(url).at(-1).headers["user-agent"]}`,
      /^de-DE.*Mobile/,
    );
    assert.match((await agent.page("click", { contains: "Tap" })).text, /Tapped/);
    // A page without a viewport tag is laid out wide and scaled down.
    await agent.browser("navigate", {
      url: site.page(`<button style="margin:600px" onclick="this.textContent='Tapped'">Tap</button>`),
      waitUntil: "load",
    });
    assert.match((await agent.page("click", { contains: "Tap" })).text, /Tapped/);
    await agent.page("screenshot");
    const online = `fetch("${url}", { cache: "no-store" }).then(() => true, () => false).then((reached) => [reached, navigator.onLine])`;
    await agent.page("emulate", { offline: true });
    assert.deepEqual(await agent.js(online), [false, false]);
    await agent.page("emulate", { reset: true });
    await agent.browser("reload", { waitUntil: "load" });
    assert.deepEqual([await agent.js(facts), await agent.js(online)], [usual, [true, true]]);
  });

  test("a poll that keeps failing between calls is news once", async (t) => {
    const { agent, site } = t;
    const api = json(site, 500, {});
    await agent.open(
      site.page(
        `<script>(async () => { for (let n = 0; n < 6; n++) { await new Promise((go) => setTimeout(go, 200)); await fetch("${api}?" + n); } })()</script>`,
      ),
    );
    await until("six polls", () => site.hits(api).length === 6);
    assert.equal((await agent.page("snapshot")).text.match(/failed request/g).length, 1);
  });
});
