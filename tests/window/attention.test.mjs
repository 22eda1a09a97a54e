// How the real window calls for the person, and keeps what they type.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { startBus } from "../rig/bus.mjs";
import { ENGINES, isRunning, processesBelow, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { personAt, UI } from "./person.mjs";
import { signInPage } from "./sign-in-page.mjs";

const RED = "#ff0000";
const SELECTION = "#c2daf7";

for (const engine of ENGINES) {
  describe(`the window's calls for the person (${engine})`, { timeout: 240_000 }, () => {
    let display, site, bus, app, person;
    before(async () => {
      [display, site, bus] = await Promise.all([startDisplay(), startSite(), startBus()]);
      app = await startApp({
        display,
        engine,
        settings: { theme: "light" },
        env: { DBUS_SESSION_BUS_ADDRESS: bus.address },
      });
      person = await personAt(display);
      await person.see(UI.well);
    });
    after(async () => {
      site?.stop();
      await app?.stop();
      bus?.stop();
      display?.stop();
    });

    /** What `act` presses comes before the UI has heard of any of it. */
    async function whileUiStandsStill(act) {
      const ui = (await processesBelow(app.pid)).find(({ name }) => name.startsWith("WebKitWeb")).pid;
      process.kill(ui, "SIGSTOP");
      await act().finally(() => process.kill(ui, "SIGCONT"));
    }

    it("a request is in the title and in a notification, and the page has the keyboard at once", async () => {
      const agent = app.agent();
      const page = signInPage(site);
      await agent.open(page.url);
      await agent.page("click", { selector: "[name=user]" });
      const request = agent.ok("browser_request_human", { reason: "Sign in to the shop" });
      await until("the title", async () =>
        /^Needs you: work/.test(await display.xdotool("getwindowname", person.window)),
      );
      await until("the notification", () => /member=Notify.*Needs you: work.*Sign in to the shop/s.test(bus.heard));
      await person.see(UI.personDock);
      await person.type("mei");
      await page.holds("user", "mei");
      await person.press("ctrl+shift+h");
      assert.equal((await request).value.outcome, "released");
      await agent.end();
    });

    it("keys typed right after Ctrl+T are kept, also while the UI's process stands still", async () => {
      const agent = app.agent({ session: "default" });
      const pressed = site.page("");
      await agent.open(site.page(`<html style="background: ${RED}; height: 100%" onmousedown="fetch('${pressed}')">`));
      await person.clickOn(RED);
      await until("the press", () => site.hits(pressed).length);
      const target = site.page("<title>Target</title>");
      await whileUiStandsStill(async () => {
        await person.press("ctrl+t");
        await person.type(`${target}\n`);
      });
      await until("the page", () => site.hits(target).length);
      await until("two tabs", async () => (await agent.status()).views.length === 2);
    });

    it("closing under a working agent asks first, and a list that is still being typed is saved", async () => {
      const agent = app.agent();
      await agent.open(site.page("Tea"));
      await person.press("alt+F4");
      await person.see(UI.danger);
      await person.press("Escape");
      await person.seeNo(UI.danger);
      await agent.snapshot();

      // The stops of the Tab key before the list of hosts.
      const stops = Array(engine === "native" ? 13 : 14).fill("Tab");
      await whileUiStandsStill(() => person.press("ctrl+comma", ...stops));
      await person.type("tea.test".padEnd(16));
      // The selected spaces show that the window has taken every key.
      await person.press("ctrl+a");
      await person.see(SELECTION);
      await agent.snapshot();
      await person.press("alt+F4");
      await person.clickOn(UI.danger);
      await until("the app to quit", async () => !(await isRunning(app.pid)));
      assert.match(await readFile(join(app.dataDir, "config.toml"), "utf8"), /allowedHosts = \["tea.test"\]/);
    });
  });
}
