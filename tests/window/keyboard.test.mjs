// Keys go where the person sees the caret, and only the person moves them away from a field. At the real window.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, before, describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { viewerOf } from "../browser/support.mjs";
import { ENGINES, isRunning, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { LONG_PAUSE_MS, personAt, UI } from "./person.mjs";
import { enterField, FOCUSED, SECRET, signInPage, USER } from "./sign-in-page.mjs";

const [BUTTON, POPUP] = ["#ff0000", "#0000ff"];
const block = (colour, more = "") => `<div style="background: ${colour}; width: 300px; height: 60px" ${more}></div>`;

for (const engine of ENGINES) {
  describe(`the person's keyboard (${engine})`, { timeout: 240_000 }, () => {
    let display, site, app, person, viewer;
    const agents = [];
    const agentAt = async (url, identity) => {
      agents.push(app.agent(identity));
      await agents.at(-1).open(url);
      viewer.send("showSession", { session: agents.at(-1).session });
      return agents.at(-1);
    };
    const keyboardIs = (wanted) =>
      viewer.sees(
        `the keyboard ${wanted}`,
        ({ tabs, front }) => tabs.find(({ id }) => id === front)?.keyboard === wanted,
      );
    const start = async (folders) => {
      app = await startApp({ display, engine, folders, settings: { theme: "light" } });
      [person, viewer] = await Promise.all([personAt(display), viewerOf(app)]);
    };

    before(async () => {
      [display, site] = await Promise.all([startDisplay(), startSite()]);
      await start();
    });
    afterEach(async () => {
      for (const agent of agents.splice(0)) {
        // A session that is ended in the person's turn leaves its tabs to them, and so to the next case.
        if (viewer.session(agent)?.lease === "human") await viewer.handBack(agent);
        await agent.end();
      }
      await person.seeNo(USER);
    });
    after(async () => {
      viewer?.close();
      site?.stop();
      await app?.stop();
      display?.stop();
    });

    it("a page shows no focus while the keyboard is in another program, and has it back with the keyboard", async (t) => {
      const page = signInPage(site);
      const agent = await agentAt(page.url);
      const other = spawn("display", ["-title", "Editor", "-geometry", "+1400+800", "-size", "80x80", "xc:gray"], {
        env: { ...process.env, DISPLAY: display.name },
      });
      t.after(() => other.kill());
      const editor = await display.xdotool("search", "--sync", "--onlyvisible", "--name", "^Editor$");
      await display.xdotool("windowactivate", "--sync", editor);
      await agent.page("click", { selector: "[type=password]" });
      await person.see(FOCUSED);
      const request = agent.ok("browser_request_human", { reason: "Sign in" });
      await person.see(SECRET);
      await keyboardIs("needsClick");
      await person.see(UI.hint);
      assert.ok((await person.see(USER)).height > 55, "the hint below the page takes nothing from its top");
      await display.xdotool("windowactivate", "--sync", person.window);
      await person.see(FOCUSED);
      await person.typeByHand("Tea-1");
      await page.holds("password", "Tea-1");
      await person.press("ctrl+shift+h");
      await request;
    });

    it("a sign-in popup gets the keyboard, and its opener gets it back", async () => {
      const popup = signInPage(site, {
        form: `onsubmit="window.close(); return false"`,
        extra: `${block(POPUP)}<script>document.forms[0].user.focus()</script>`,
      });
      const opens = `onmousedown="return false" onclick="window.open('${popup.url}', 'in', 'width=400,height=400')"`;
      const opener = signInPage(site, { extra: block(BUTTON, opens) });
      const agent = await agentAt(opener.url);
      const request = agent.ok("browser_request_human", { reason: "Sign in" });
      await person.see(UI.personDock);
      await until("the page at its own size", async () => (await person.look(USER)).width > 290);
      await enterField(person, USER);
      await person.clickOn(BUTTON);
      await person.see(POPUP);
      await person.see(FOCUSED);
      await keyboardIs("here");
      await person.typeByHand("mei\tTea-2");
      await popup.holds("user", "mei");
      await popup.holds("password", "Tea-2");
      await person.typeByHand("\n");
      await until("the opener with its caret", async () => (await person.lookFor(BUTTON, FOCUSED)).every(Boolean));
      await viewer.sees("the popup gone", ({ tabs }) => tabs.length === 1);
      await keyboardIs("here");
      await person.typeByHand("lin");
      await opener.holds("user", "lin");
      await person.press("ctrl+shift+h");
      assert.doesNotMatch((await request).text, /declined|says/);
    });

    it("while the person's caret rests in a field, no agent takes the window, the tab or the field", async () => {
      const [own, theirs] = [signInPage(site, { extra: block(BUTTON) }), signInPage(site)];
      const asker = await agentAt(theirs.url);
      await asker.page("click", { selector: "[name=user]" });
      const beside = await agentAt(own.url, { session: "default" });
      await person.see(BUTTON);
      await enterField(person, SECRET);
      const refused = beside.refused("human-control", "click", { selector: "[name=user]" });
      await setTimeout(LONG_PAUSE_MS);
      const request = asker.ok("browser_request_human", { reason: "Sign in" });
      await viewer.lease(asker, "human");
      assert.match((await beside.browser("open", { url: site.page("Tea") })).text, /stays behind/);
      await beside.fails("human-control", "sidebar_browser", { action: "hide" });
      assert.match((await refused).text, /caret in a password field/);
      assert.equal(viewer.state.shown, "default");
      await person.typeByHand("Tea-3");
      await own.holds("password", "Tea-3");
      await viewer.handBack(asker);
      await request;
    });

    it("keys do not follow a focus that the agent has moved from the person's field, until they click", async () => {
      const page = signInPage(site);
      const agent = await agentAt(page.url);
      await enterField(person, USER);
      await agent.page("click", { selector: "[type=password]" });
      await keyboardIs("needsClick");
      await person.typeByHand("x");
      await person.clickOn(USER);
      await keyboardIs("here");
      await person.see(SECRET);
      await person.typeByHand("mei");
      await page.holds("user", "mei");
      assert.deepEqual(new Set(page.values("password")), new Set([""]));
    });

    it("what the person erased is no secret, and stored hashes can be forgotten", async () => {
      const next = site.page("<p>Password reset: Password-9 or Password-7");
      const page = signInPage(site, { form: `method=post action=${next}` });
      const agent = await agentAt(page.url);
      const stored = () => readFile(join(app.dataDir, "secrets.json"), "utf8").then(JSON.parse, () => undefined);
      await enterField(person, SECRET);
      await person.typeByHand(`Password-9${"\b".repeat(10)}Password-7\n`);
      const { body } = await until("the next page", () => site.hits(next)[0]);
      assert.equal(new URLSearchParams(String(body)).get("password"), "Password-7");
      await agent.page("wait", { contains: "reset" });
      assert.match((await agent.page("read")).text, /Password reset: Password-9 or •••/);
      const { fingerprints } = await until("the hashes", stored);
      assert.deepEqual(new Set(fingerprints.entries.map(([length]) => length)), new Set([10]));
      viewer.send("forgetSecrets");
      await until("the hashes to go", async () => !(await stored()));
    });

    it("an agent that was at work when the person quit stays stopped until they let it back in", async () => {
      const pay = site.page("");
      const agent = await agentAt(site.page(`<button onclick="fetch('${pay}')">Pay</button>`), { session: "payer" });
      const waiting = agent.call("sidebar_page", { action: "wait", contains: "Never", timeoutMs: 20_000 });
      await person.press("alt+F4");
      await person.clickOn(UI.danger);
      assert.match((await waiting).text, /the person quit/);
      await until("the app to quit", async () => !(await isRunning(app.pid)));

      await start(app.folders);
      agents.splice(0, 1, app.agent({ session: "payer" }));
      const [again, helper] = [agents[0], app.agent({ profile: "payer" })];
      for (const caller of [again, helper])
        assert.match((await caller.refused("human-control", "click", { contains: "Pay" })).text, /the person quit/);
      assert.equal(site.hits(pay).length, 0);
      await app.agent().page("help");
      viewer.send("letBackIn", { session: "payer" });
      await viewer.sees("the agent back in", ({ stopped }) => stopped.every(({ id }) => id !== "payer"));
      assert.match((await again.page("click", { contains: "Pay" })).text, /let you back in/);
      assert.equal(site.hits(pay).length, 1);
    });
  });
}
