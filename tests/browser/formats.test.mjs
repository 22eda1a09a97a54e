// A data folder that a release wrote opens whole. `formats/1.tar.gz` is from commit e71acc4 and `2.tar.gz` from 42e0c2a,
// without their caches and keys. Only the dates of cookies were changed, to ones that do not pass.
// Their pages are on shop.test, which the tests' own proxy serves, so that their address does not depend on a port.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { fileURLToPath } from "node:url";
import { ENGINES, makeHome, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { tabsOf, viewerOf } from "./support.mjs";

async function open(t, format) {
  const [display, site, folders] = await Promise.all([startDisplay(), startSite(), makeHome()]);
  await mkdir(folders.dataDir, { mode: 0o700 });
  const archive = fileURLToPath(new URL(`formats/${format}.tar.gz`, import.meta.url));
  execFileSync("tar", ["-xzf", archive, "--no-same-owner", "-C", folders.dataDir]);
  // A session ends a day after its last call.
  const state = join(folders.dataDir, "state.json");
  const saved = (await readFile(state, "utf8")).replace(/"seenMs": \d+/g, `"seenMs": ${Date.now()}`);
  // In format 1 the engines' cookies differ, and the last to start wins. A tab in the window would race the test's.
  await writeFile(state, format === 1 ? saved.replace('"shown": "shopper"', '"shown": "default"') : saved);
  site.route(({ headers }, response) => {
    response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
    response.end(`<title>Orders</title>${(headers.cookie ?? "").split("; ").sort().join(" ")}`);
  }, "/orders");
  let app;
  t.after(async () => {
    site.stop();
    await app?.stop();
    display.stop();
  });
  return async ({ window = true } = {}) => {
    await app?.quit();
    app = await startApp({ display: window ? display : undefined, folders, env: { http_proxy: site.origin } });
    return app;
  };
}

const damagedIn = async (app) =>
  (await readdir(app.dataDir, { recursive: true })).filter((name) => name.includes("damaged"));

it("a data folder of format 1 has its tabs, marks, kept logins, cookies and settings", async (t) => {
  const app = await (await open(t, 1))();
  const viewer = await viewerOf(app);
  const { theme, quality, allowedHosts, allowUploads } = viewer.state.settings;
  assert.deepEqual([theme, quality, allowedHosts, allowUploads], ["dark", 70, ["shop.test"], false]);
  viewer.close();
  const agent = app.agent({ session: "shopper", workspace: "/projects/shop" });
  assert.deepEqual(
    (await tabsOf(agent)).map(({ tabId, url, title, mark, engine }) => [tabId, url, title, mark, engine]),
    [
      ["t1", "http://shop.test/orders", "Orders", "deliverable", "native"],
      ["t2", "http://shop.test/orders", "Orders", "handoff", "chromium"],
    ],
  );
  const later = app.agent({ workspace: "/projects/shop" });
  for (const engine of ENGINES) {
    const tabId = engine === "native" ? "t1" : "t2";
    assert.match((await agent.page("read", { tabId })).text, new RegExp(`lasting=${engine} session=${engine}`));
    assert.equal(await agent.js("localStorage.basket"), engine);
    await later.browser("open", { url: "http://shop.test/orders", engine });
    assert.match((await later.page("read")).text, new RegExp(`session=${engine}`));
  }
  assert.deepEqual(await damagedIn(app), []);
});

it("one of format 2 has its bookmarks, history and shared cookies too, also after a run without a window", async (t) => {
  const start = await open(t, 2);
  const shopper = (app) => app.agent({ session: "shopper", workspace: "/projects/shop" });
  // `sid` was changed and `out` deleted in a native tab while Chromium was stopped, so its store has the old ones.
  const cookies = /^\| cart=chromium sid=new step=chromium visit=native$/m;

  const substituted = (await shopper(await start({ window: false })).page("read", { tabId: "t1" })).text;
  assert.match(substituted, cookies);
  assert.match(substituted, /no native engine, so chromium loads its tabs \(t1\)/);

  const app = await start();
  const agent = shopper(app);
  assert.deepEqual(
    (await tabsOf(agent)).map(({ tabId, mark, engine }) => [tabId, mark, engine]),
    [
      ["t1", "deliverable", "native"],
      ["t2", "handoff", "chromium"],
    ],
  );
  const [later, person] = [app.agent({ workspace: "/projects/shop" }), app.agent({ session: "default" })];
  for (const engine of ENGINES) {
    assert.match((await agent.page("read", { tabId: engine === "native" ? "t1" : "t2" })).text, cookies);
    assert.equal(await agent.js("localStorage.basket"), engine);
    for (const each of [later, person]) await each.browser("open", { url: "http://shop.test/orders", engine });
    assert.match((await later.page("read")).text, cookies);
    assert.match((await person.page("read")).text, /^\| person=mei$/m);
  }

  const viewer = await viewerOf(app);
  t.after(viewer.close);
  assert.deepEqual([viewer.state.settings.theme, viewer.state.settings.quality], ["dark", 70]);
  const suggested = async (text) => {
    viewer.send("suggest", { text });
    const { places } = await until("suggestions", () => viewer.suggestions?.text === text && viewer.suggestions);
    return places.map(({ url, title, bookmarked }) => [url, title, bookmarked]);
  };
  assert.deepEqual(await suggested(""), [["http://shop.test/green", "Green tea", true]]);
  assert.deepEqual(await suggested("account"), [["http://shop.test/me", "Account", false]]);
  assert.deepEqual(await damagedIn(app), []);
});
