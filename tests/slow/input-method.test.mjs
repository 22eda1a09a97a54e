// Chinese through a real input method: IBus with libpinyin, on a session bus of the test's own.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { after, before, describe, it } from "node:test";
import { promisify } from "node:util";
import { startBus } from "../rig/bus.mjs";
import { ENGINES, environment, makeHome, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { personAt, UI } from "../window/person.mjs";
import { enterField, FIELD_STYLE, USER } from "../window/sign-in-page.mjs";

const run = promisify(execFile);

for (const engine of ENGINES) {
  describe(`pinyin (${engine})`, { timeout: 180_000 }, () => {
    let display, site, bus, ibus, app, person, agent, search;
    before(async () => {
      [display, site, bus] = await Promise.all([startDisplay(), startSite(), startBus()]);
      const folders = await makeHome();
      const own = { DBUS_SESSION_BUS_ADDRESS: bus.address, GTK_IM_MODULE: "ibus" };
      const env = { ...environment(folders.home, display), ...own };
      ibus = spawn("ibus-daemon", ["--panel=disable", "--emoji-extension=disable"], { env, stdio: "ignore" });
      await until("the input method", async () => {
        await run("ibus", ["engine", "libpinyin"], { env }).catch(() => {});
        return /libpinyin/.test(await run("ibus", ["engine"], { env }).then(({ stdout }) => stdout, String));
      });
      search = site.page("");
      app = await startApp({
        display,
        engine,
        folders,
        env: own,
        settings: { theme: "light", searchUrl: `${search}?q=%s` },
      });
      person = await personAt(display);
      agent = app.agent({ session: "default" });
    });
    after(async () => {
      site?.stop();
      await app?.stop();
      ibus?.kill();
      bus?.stop();
      display?.stop();
    });

    for (const [layout, width] of [
      ["whole", 400],
      ["scaled", 1000],
    ]) {
      it(`in a ${layout} page, where the agent's keys then pass it by`, async () => {
        await agent.open(site.page(`${FIELD_STYLE}<input id=tea>`));
        await agent.browser("viewport", { width, height: 400 });
        await until("the page's size", async () => (await person.look(USER)).width > 290 === (layout === "whole"));
        await enterField(person, USER);
        await person.type("nihao ");
        await until("the text", () => agent.js("tea.value === '你好'"));
        await agent.page("press", { key: "a" });
        assert.equal(await agent.js("tea.value"), "你好a");
        await agent.browser("close");
      });
    }

    it("in the address bar", async () => {
      await person.see(UI.well);
      await person.press("ctrl+l");
      await person.seeNo(UI.well);
      await person.type("nihao ");
      await until("the search", async () => {
        await person.press("Return");
        return site.hits(search).length;
      });
      assert.equal(site.hits(search)[0].query.get("q"), "你好");
    });
  });
}
