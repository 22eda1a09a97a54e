import assert from "node:assert/strict";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { ENGINES, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { account, filesHolding, tabsOf, viewerOf } from "./support.mjs";

for (const engine of ENGINES) {
  describe(`profiles (${engine})`, { timeout: 300_000 }, () => {
    let display, site, app, viewer, signIn, home, who;
    const start = async (settings) => {
      // Chromium needs no window, and starts sooner without one.
      app = await startApp({ display, engine, folders: app?.folders, settings: { maxSessions: 4, ...settings } });
      viewer = await viewerOf(app);
    };
    const folders = () => readdir(join(app.dataDir, "profiles"));
    const mei = () => app.agent({ session: "../Mei: *" });

    before(async () => {
      [display, site] = await Promise.all([engine === "native" ? startDisplay() : undefined, startSite()]);
      ({ signIn, home, who } = account(site));
      await start();
    });
    after(async () => {
      viewer?.close();
      site?.stop();
      await app?.stop();
      display?.stop();
    });

    it("keeps two agents' logins apart, and drops a profile that stored nothing", async () => {
      const other = app.agent({ session: "../mei: *" });
      await mei().open(signIn);
      assert.deepEqual(await Promise.all([who(mei()), who(other)]), ["mei", "nobody"]);
      assert.equal((await folders()).length, 2);
      await other.end();
      const [folder, ...rest] = await folders();
      assert.deepEqual(rest, []);
      assert.equal((await stat(join(app.dataDir, "profiles", folder))).mode & 0o777, 0o700);
    });

    it("starts later sessions of a workspace on the logins that the person kept", async () => {
      await viewer.take(mei());
      await viewer.handBack(mei(), true);
      assert.equal(viewer.session(mei()).logins, "workspace");
      const [later, stranger] = [app.agent(), app.agent({ workspace: app.downloads })];
      const subagent = app.agent({ workspace: app.downloads, profile: later.session });
      assert.deepEqual([await who(later), await who(subagent)], ["mei", "mei"]);
      await stranger.browser("list");
      assert.equal((await stranger.status()).profile, stranger.session);
      await Promise.all([later, stranger, subagent].map((agent) => agent.end()));
    });

    it("brings back tabs, marks and logins after a quit, and loads a tab only on demand", async () => {
      const [first] = await tabsOf(mei());
      await mei().browser("finalize", { tabId: first.tabId, mark: "deliverable" });
      const summary = async () => (await tabsOf(mei())).map(({ tabId, url, title, mark }) => [tabId, url, title, mark]);
      const earlier = await summary();
      await app.quit();
      await start();
      assert.deepEqual(await summary(), earlier);
      assert.equal((await mei().page("snapshot")).value.title, "mei");
      assert.equal(site.hits(signIn).length, 1);
    });

    it("brings back a long address whole, and of a huge one the origin", async () => {
      const [long, huge] = [20_000, 70_000].map((length) => `${home}#${"a".repeat(length)}`);
      const [first, second] = [await mei().open(long), await mei().open(huge)];
      await app.quit();
      await start();
      await mei().browser("focus", { tabId: first });
      assert.equal(await mei().js("location.href"), long);
      assert.equal((await tabsOf(mei())).find(({ tabId }) => tabId === second).url, `${site.origin}/`);
      for (const tabId of [first, second]) await mei().browser("close", { tabId });
    });

    it("after a kill, has its marks and settings, uses no tab id or ref twice and leaves no part of a download", async () => {
      const tabId = await mei().open(site.page("<button>Go</button>"));
      const highestRef = async () => Number((await mei().page("snapshot", { tabId })).text.match(/\[e(\d+)/)[1]);
      const earlier = await highestRef();
      await mei().browser("finalize", { tabId, mark: "handoff" });
      await viewer.set("quality", 41);
      const url = site.route((_, response) => {
        response.writeHead(200, { "content-disposition": "attachment", "content-length": 2 ** 30 });
        const trickle = setInterval(() => response.write(Buffer.alloc(2 ** 16)), 20);
        response.on("close", () => clearInterval(trickle));
      });
      const cutOff = assert.rejects(mei().call("sidebar_page", { action: "download", url, path: "part.bin" }));
      await until("the download to begin", async () => (await readdir(app.workspace)).length);
      await viewer.sees("its first bytes", ({ downloads }) => downloads[0]?.bytes);
      await app.quit("SIGKILL");
      await cutOff;
      await start();
      assert.deepEqual(await readdir(app.workspace), []);
      assert.equal((await tabsOf(mei())).find((tab) => tab.tabId === tabId).mark, "handoff");
      assert.equal(viewer.state.settings.quality, 41);
      assert.ok((await highestRef()) > earlier);
      assert.ok(Number((await mei().open("about:blank")).slice(1)) > Number(tabId.slice(1)));
    });

    it("clears a profile, and moves a session to the person's logins", async () => {
      await mei().open(home);
      const { id } = viewer.state.profiles.find(({ name }) => name === mei().session);
      viewer.send("clearProfile", { profile: id });
      await viewer.sees("no kept logins", () => viewer.session(mei()).logins === "own");
      assert.equal((await mei().page("snapshot")).value.title, "nobody");

      await app.agent({ session: "default" }).open(signIn);
      viewer.send("useMyLogins", { session: mei().session });
      await viewer.sees("the person's logins", () => viewer.session(mei()).logins === "person");
      assert.equal((await mei().page("snapshot")).value.title, "mei");
      await until("the empty profile to go", async () => !(await folders()).includes(id));
    });

    it("leaves nothing behind when persistentProfile is off", async () => {
      const earlier = await folders();
      await viewer.set("persistentProfile", false);
      const guest = app.agent({ session: "passing-guest" });
      await guest.open(site.page("<title>Fleeting</title>", { headers: { "set-cookie": "user=guest; Max-Age=99" } }));
      assert.equal(await who(guest), "guest");
      await guest.ok("browser_screenshot");
      await app.quit();
      assert.deepEqual(await folders(), earlier);
      assert.ok(!(await readdir(app.dataDir)).includes("screenshots"));
      for (const trace of ["Fleeting", "passing-guest"]) assert.deepEqual(await filesHolding(app.home, trace), []);
    });
  });
}
