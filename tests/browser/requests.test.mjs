// `allowedHosts` holds for every request of an agent's tab.

import assert from "node:assert/strict";
import { onEachEngine, until } from "../rig/index.mjs";
import { withViewer } from "./support.mjs";

const IN_ANY_SCOPE = `const ask = (origin, who) => Promise.allSettled([
  fetch(origin + "/" + who + "-fetch", { mode: "no-cors" }),
  new Promise((ended) => (new WebSocket(origin.replace("http", "ws") + "/" + who + "-socket").onerror = ended)),
]);`;

const KINDS = `beacon css frame image page-fetch page-socket redirect script service-fetch service-socket shared-fetch
  shared-socket worker-fetch worker-socket xhr`.split(/\s+/);

/** A page that asks `target` for something in each way, and takes the title "done" when all have ended. */
function askingPage(site, target, folder) {
  const to = `${target.origin}/${folder}`;
  const script = (name, source) =>
    site.page(Buffer.from(IN_ANY_SCOPE + source), {
      path: `/${folder}/${name}.js`,
      headers: { "content-type": "text/javascript" },
    });
  const worker = script("worker", `ask("${to}", "worker").then(() => postMessage(0))`);
  const shared = script(
    "shared",
    `onconnect = ({ ports }) => ask("${to}", "shared").then(() => ports[0].postMessage(0))`,
  );
  const service = script("service", `oninstall = (event) => event.waitUntil(ask("${to}", "service"))`);
  const redirect = site.page("", { status: 302, headers: { location: `${to}/redirect` } });
  const html = `<img src=${to}/image><img src=${redirect}><script src=${to}/script></script>
    <link rel=stylesheet href=${to}/css><iframe src=${to}/frame></iframe>
    <script>${IN_ANY_SCOPE}
    navigator.sendBeacon("${to}/beacon");
    navigator.serviceWorker?.register("${service}");
    const heard = (port, name = "onmessage") => new Promise((done) => (port[name] = done));
    const request = new XMLHttpRequest();
    request.open("GET", "${to}/xhr");
    request.send();
    Promise.all([
      ask("${to}", "page"), heard(request, "onloadend"), heard(new Worker("${worker}")),
      window.SharedWorker && heard(new SharedWorker("${shared}").port), navigator.serviceWorker?.ready,
    ]).then(() => document.body.append("all ended"))</script>`;
  const seen = () => {
    const paths = target.requests.map(({ path }) => path.match(`^/${folder}/([a-z-]+)$`)?.[1]);
    return [...new Set(paths.filter(Boolean))].sort();
  };
  return { url: site.page(html, { path: `/${folder}/index.html` }), seen };
}

const allEnded = async (agent) => {
  const waited = await agent.page("wait", { contains: "all ended", timeoutMs: 30_000 });
  assert.ok(waited.value.matched);
  return waited.text;
};

onEachEngine("allowedHosts and requests", (plain) => {
  const test = withViewer(plain);

  test("no request leaves the list, the result names the host, and allowing it lets all through", async (context) => {
    const { agent, site, viewer } = context;
    const other = new URL(site.other.origin).host;
    await viewer.set("allowedHosts", ["127.0.0.1"]);
    const blocked = askingPage(site, site.other, "blocked");
    const opened = await agent.browser("open", { url: blocked.url, waitUntil: "load" });
    assert.match(opened.text + (await allEnded(agent)), new RegExp(`allowedHosts blocked requests to "${other}"`));
    assert.deepEqual(blocked.seen(), []);
    viewer.send("showSession", { session: agent.session });
    await viewer.sees("the blocked host", ({ tabs }) => tabs[0]?.blockedHosts.join() === other);

    await viewer.set("allowedHosts", ["127.0.0.1", other]);
    assert.deepEqual(viewer.state.tabs[0].blockedHosts, []);
    const allowed = askingPage(site, site.other, "allowed");
    await agent.browser("navigate", { url: allowed.url });
    await allEnded(agent);
    // The native engine could not keep shared and service workers to the list, so a restricted tab has none.
    const kinds = KINDS.filter((kind) => context.engine === "chromium" || !/^(shared|service)/.test(kind));
    await until("every kind of request", () => allowed.seen().length >= kinds.length);
    assert.deepEqual([allowed.seen(), blocked.seen()], [kinds, []]);
  });

  test("a list that is set later holds for a page that is open, its popups and eval", async (context) => {
    const { agent, site, viewer } = context;
    const popup = askingPage(site, site.other, "popup");
    await agent.open(site.page(`<a href=${popup.url} target=_blank>Open</a>`));
    await viewer.set("allowedHosts", [new URL(site.origin).host]);
    const code = `${IN_ANY_SCOPE} await ask("${site.other.origin}/popup", "eval")`;
    assert.match((await agent.page("eval", { code })).text, /allowedHosts blocked requests to "localhost/);
    const [{ tabId }] = (await agent.page("click", { selector: "a" })).value.observed.newTabs;
    await agent.browser("focus", { tabId });
    await allEnded(agent);
    assert.deepEqual(popup.seen(), []);
  });

  test("the person in control is free of the list, unless the agent has left a script", async (context) => {
    const { agent, site, viewer } = context;
    await viewer.set("allowedHosts", ["127.0.0.1"]);
    const [tried, outside, byScript] = [site.page(""), site.other.page(""), site.other.page("")];
    const repeat = (url) => `setInterval(() => fetch("${url}").catch(() => {}).then(() => fetch("${tried}")), 30)`;
    const tab = await agent.open(site.page(`<script>${repeat(outside)}</script>`));
    await until("some tries", () => site.hits(tried).length > 2);
    assert.equal(site.other.hits(outside).length, 0);
    await viewer.take(agent);
    await until("a request to pass", () => site.other.hits(outside).length);
    await viewer.handBack(agent);

    await agent.browser("navigate", { tabId: tab, url: site.page("") });
    await agent.js(repeat(byScript));
    await viewer.take(agent);
    const before = site.hits(tried).length;
    await until("more tries", () => site.hits(tried).length > before + 10);
    assert.equal(site.other.hits(byScript).length, 0);

    const image = site.other.page("");
    viewer.send("navigate", { tab, address: site.other.page(`<img src=${image}>`) });
    await until("the person's own page to load whole", () => site.other.hits(image).length);
  });
});
