// What an agent has set up in a tab outlasts a restart, and bringing tabs back sends nothing.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { ENGINES, startApp, startDisplay, startSite } from "../rig/index.mjs";

it("routes, a local page's storage and what was downloaded are kept, and no form is sent again", async (t) => {
  const [display, site] = await Promise.all([startDisplay(), startSite()]);
  let app = await startApp({ display });
  t.after(async () => {
    site.stop();
    await app.stop();
    display.stop();
  });
  const [api, shop] = [site.page(Buffer.from("real")), site.page("<title>Thanks</title>")];
  await writeFile(join(app.workspace, "notes.html"), "<title>Notes</title>");
  let agent = app.agent({ session: "maker" });
  const open = async (url, engine) => (await agent.browser("open", { url, engine, waitUntil: "load" })).value.tabId;
  const tabs = [];
  for (const engine of ENGINES) {
    const local = await open("notes.html", engine);
    await agent.js(`localStorage.note = "${engine}"`);
    const ordered = await open(site.page(`<form action="${shop}" method=post><button>Order</button></form>`), engine);
    await agent.page("click", { selector: "button" });
    await agent.page("route", { url: api, body: "routed" });
    tabs.push({ engine, local, ordered });
  }
  await agent.page("download", { url: site.page("<title>Theirs</title>"), path: "theirs.html" });
  await app.quit();

  app = await startApp({ display, folders: app.folders });
  agent = app.agent({ session: "maker" });
  for (const { engine, local, ordered } of tabs) {
    await agent.page("read", { tabId: local });
    assert.equal(await agent.js("localStorage.note"), engine);
    await open("notes.html", engine);
    assert.equal(await agent.js("localStorage.note"), engine);
    await agent.browser("reload", { tabId: ordered, waitUntil: "load" });
    assert.equal(await agent.js(`fetch("${api}").then((response) => response.text())`), "routed");
  }
  assert.equal(site.hits(api).length, 0);
  assert.equal(site.hits(shop).filter(({ method }) => method === "POST").length, ENGINES.length);
  await open("theirs.html");
  assert.equal(await agent.js(`fetch("notes.html").then((response) => response.status)`), 404);
});
