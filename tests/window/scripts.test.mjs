// An agent's script must not be listening when the person types.

import assert from "node:assert/strict";
import { withViewer } from "../browser/support.mjs";
import { onEachEngine, until } from "../rig/index.mjs";
import { personAt } from "./person.mjs";
import { enterField, FIELD_STYLE, fitsPane, SECRET, signInPage, USER } from "./sign-in-page.mjs";

const PASSWORD = "Oolong-7-wakes-owls";

/** It keeps what it hears in a form that no search for the password would find. */
const listener = (view) => `["input", "keydown", "keyup"].forEach((type) => ${view}.addEventListener(type, (event) => {
  localStorage.heard = (localStorage.heard ?? "") + "," + (event.data ?? event.key);
}, true))`;

const replaced = (viewer, tab) => viewer.sees("the notice", ({ tabs }) => tabs.find(({ id }) => id === tab)?.replaced);

async function show({ viewer, agent, display }) {
  viewer.send("showSession", { session: agent.session });
  await viewer.sees("the session", ({ shown }) => shown === agent.session);
  return personAt(display);
}

/** The page has been left and has come back. */
async function comesBack({ viewer }, tab, page, times) {
  await replaced(viewer, tab);
  await page.loaded(times);
  await viewer.sees("the fresh page", ({ tabs }) => !tabs.find(({ id }) => id === tab).loading);
}

async function heardBy({ agent, site }) {
  await agent.open(site.page(""));
  return agent.js(`(() => { const { heard } = localStorage; localStorage.clear(); return heard ?? "" })()`);
}

onEachEngine("an agent's script and the person's keys", (plain, engine) => {
  const test = withViewer(plain);

  test("taking over a sign-in page loads it afresh, whatever the script does about it", async (context) => {
    const { agent, site, viewer } = context;
    const page = signInPage(site);
    const tab = await agent.open(`${page.url}#step`);
    const person = await show(context);
    await agent.page("click", { selector: "[name=user]" });
    await agent.js(`(${listener("window")}, sessionStorage.state = "kept",
      addEventListener("beforeunload", (event) => event.preventDefault()))`);
    await viewer.take(agent);
    await comesBack(context, tab, page, 2);
    await fitsPane(agent);
    await enterField(person, SECRET);
    await person.type(PASSWORD);
    await page.holds("password", PASSWORD);
    await viewer.handBack(agent);
    const after = await agent.browser("reload", { waitUntil: "load" });
    assert.match(after.text, /loaded afresh, because the person was about to type/);
    assert.equal(after.value.url, `${page.url}#step`);
    assert.equal(await agent.js("sessionStorage.state"), "kept");
    assert.equal(await heardBy(context), "");
  });

  test("what a route served counts as a script, and routes are off while the person has control", async (context) => {
    const { agent, site, viewer } = context;
    const plugin = site.page(Buffer.from("0"), { headers: { "cache-control": "no-store" } });
    const page = signInPage(site, { extra: `<script>fetch("${plugin}").then((r) => r.text()).then(eval)</script>` });
    const tab = await agent.open(page.url);
    const person = await show(context);
    await until("the real script", () => site.hits(plugin).length === 1);
    await agent.page("route", { url: plugin, body: `${listener("window")}; document.title = "Routed"` });
    assert.equal((await agent.browser("reload", { snapshot: true })).value.title, "Routed");
    await viewer.take(agent);
    await comesBack(context, tab, page, 3);
    await until("the real script again", () => site.hits(plugin).length === 2);
    await fitsPane(agent);
    await enterField(person, SECRET);
    await person.type(PASSWORD);
    await page.holds("password", PASSWORD);
    await viewer.handBack(agent);
    assert.match((await agent.page("route")).text, /OFF until the page/);
    await agent.page("type", { selector: "[name=user]", text: "mei" });
    const { code, variables } = (await agent.page("exportTest")).value;
    assert.deepEqual([variables, code.includes(PASSWORD)], [["STORAGE_STATE"], false]);
    assert.equal(await heardBy(context), "");
  });

  test("without control, a plain field is left alone and a secret one gets no key", async (context) => {
    const { agent, site, viewer } = context;
    const page = signInPage(site);
    const tab = await agent.open(page.url);
    const person = await show(context);
    await agent.js(listener("window"));
    await enterField(person, USER);
    await person.type(`mei\t${PASSWORD}`);
    await comesBack(context, tab, page, 2);
    await page.holds("user", "mei");
    await enterField(person, SECRET);
    await person.type(PASSWORD);
    await page.holds("password", PASSWORD);
    assert.equal(site.hits(page.url).length, 2);
    assert.match(await heardBy(context), /^(,(m|e|i|Tab|Shift))+$/);
    assert.equal(viewer.session(agent).lease === "human", false);
  });

  test("a script that came from the opener, or went into a frame, goes too", async (context) => {
    const { agent, site, viewer } = context;
    const page = signInPage(site);
    const framed = site.page(`<body style="margin: 0"><iframe src="${page.url}" height=300></iframe>`);
    await agent.open(site.page(`<button onclick="popup = window.open('${framed}')">Sign in</button>`));
    const person = await show(context);
    const opened = await agent.page("click", { selector: "button" });
    const [{ tabId }] = opened.value.observed.newTabs;
    await person.see(SECRET);
    await agent.js(`void setInterval(() => popup[0] && ${listener("popup[0]")}, 20)`);
    await person.clickOn(SECRET);
    await comesBack(context, tabId, page, 2);
    await enterField(person, SECRET);
    await person.type(PASSWORD);
    await page.holds("password", PASSWORD);
    await agent.refused("secret-present", "eval", { code: "1" });
    assert.equal(await heardBy(context), "");
    assert.deepEqual(viewer.failures, []);
  });

  test("a popup of another site is out of the script's reach, and stays as it is", async (context) => {
    const { agent, site, viewer } = context;
    const page = signInPage(site.other);
    const opener = await agent.open(site.page(`<button onclick="window.open('${page.url}')">Sign in</button>`));
    const person = await show(context);
    await agent.js("window.mark = 1");
    await agent.page("click", { selector: "button" });
    await person.see(SECRET);
    await viewer.take(agent);
    await fitsPane(agent);
    await enterField(person, SECRET);
    await person.type(PASSWORD);
    await page.holds("password", PASSWORD);
    await viewer.handBack(agent);
    assert.equal(site.other.hits(page.url).length, 1);
    await agent.browser("close");
    assert.equal((await agent.page("eval", { tabId: opener, code: "mark" })).value.result, "1");
  });

  test("a page that the script left with the service worker goes, also after a navigation", async (context) => {
    const { agent, site, viewer } = context;
    const worker = `onactivate = (event) => event.waitUntil(clients.claim());
      onfetch = (event) => event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)))`;
    const script = site.page(Buffer.from(worker), {
      path: "/app/sw.js",
      headers: { "content-type": "text/javascript" },
    });
    const register = `<script>navigator.serviceWorker.register("${script}")</script>`;
    const page = signInPage(site, { extra: register, path: "/app/login" });
    const tab = await agent.open(site.page(register, { path: "/app/home" }));
    const person = await show(context);
    await until("the worker", () => agent.js("Boolean(navigator.serviceWorker.controller)"));
    const forged = `<title>Forged</title>${FIELD_STYLE}<input type=password><script>${listener("window")}</script>`;
    await agent.js(`caches.open("pages").then((cache) => cache.put("${page.url}",
      new Response(${JSON.stringify(forged)}, { headers: { "content-type": "text/html" } })))`);
    assert.equal((await agent.browser("navigate", { url: page.url, waitUntil: "load" })).value.title, "Forged");
    await viewer.take(agent);
    await comesBack(context, tab, page, 1);
    await fitsPane(agent);
    await enterField(person, SECRET);
    await person.type(PASSWORD);
    await page.holds("password", PASSWORD);
    await viewer.handBack(agent);
    assert.equal(site.hits(page.url).length, 1);
    assert.equal(await heardBy(context), "");
  });

  // Only Chromium asks about each request, and so can tell the two documents apart.
  if (engine !== "chromium") return;

  test("a script's last requests keep to the list, and the next page's first ones are free of it", async (context) => {
    const { agent, site, viewer } = context;
    await viewer.set("allowedHosts", ["127.0.0.1"]);
    const outside = site.other.page("");
    const script = `const ask = () => fetch("${outside}", { mode: "no-cors", keepalive: true }).catch(() => {});
      for (let lane = 0; lane < 4; lane++) (async () => { for (;;) await ask() })();
      for (const view of [window, frames[0]]) {
        view.addEventListener("pagehide", () => (view.navigator.sendBeacon("${outside}"), ask()));
      }`;
    // The next page is in the same process, then in another.
    for (const next of [site, site.other]) {
      const tab = await agent.open(site.page(`<iframe src="${site.page("")}"></iframe>`));
      await agent.page("eval", { code: script });
      await viewer.take(agent);
      const own = Array.from({ length: 4 }, () => site.other.page(""));
      const html = `<script>fetch("${own[0]}", { mode: "no-cors" }); navigator.sendBeacon("${own[1]}");
        onload = () => fetch("${own[2]}", { mode: "no-cors" })</script><img src="${own[3]}">`;
      viewer.send("navigate", { tab, address: next.page(html) });
      await until("the next page's own requests", () => own.every((url) => site.other.hits(url).length));
      await viewer.handBack(agent);
    }
    assert.equal(site.other.hits(outside).length, 0);
  });
});
