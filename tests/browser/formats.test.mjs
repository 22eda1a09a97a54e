// A data folder that a release wrote opens whole. `formats/1.tar.gz` is from commit e71acc4, without its caches and keys.
// Only the dates of Chromium's cookies were changed, to ones that do not pass.
// Its pages are on shop.test, which the tests' own proxy serves, so that their address does not depend on a port.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { fileURLToPath } from "node:url";
import { ENGINES, makeHome, startApp, startDisplay, startSite } from "../rig/index.mjs";
import { tabsOf, viewerOf } from "./support.mjs";

const ARCHIVE = fileURLToPath(new URL("formats/1.tar.gz", import.meta.url));

it("a data folder of format 1 has its tabs, marks, kept logins, cookies and settings", async (t) => {
  const [display, site, folders] = await Promise.all([startDisplay(), startSite(), makeHome()]);
  await mkdir(folders.dataDir, { mode: 0o700 });
  execFileSync("tar", ["-xzf", ARCHIVE, "--no-same-owner", "-C", folders.dataDir]);
  // A session ends a day after its last call.
  const state = join(folders.dataDir, "state.json");
  await writeFile(state, (await readFile(state, "utf8")).replace(/"seenMs": \d+/g, `"seenMs": ${Date.now()}`));
  site.route(({ headers }, response) => {
    response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
    response.end(`<title>Orders</title>${(headers.cookie ?? "").split("; ").sort().join(" ")}`);
  }, "/orders");
  const app = await startApp({ display, folders, env: { http_proxy: site.origin } });
  t.after(async () => {
    site.stop();
    await app.stop();
    display.stop();
  });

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
  assert.deepEqual(
    (await readdir(app.dataDir)).filter((name) => name.includes("damaged")),
    [],
  );
});
