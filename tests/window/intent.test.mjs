// What the person is in the middle of holds while agents work. The UI runs in an ordinary browser, 360 px wide.

import assert from "node:assert/strict";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { startApp, startSite, until } from "../rig/index.mjs";
import { startViewer } from "../rig/viewer.mjs";
import { HELD_SECONDS, LONG_PAUSE_MS } from "./person.mjs";

describe("the person beside several agents", { timeout: 300_000 }, () => {
  let app, site, viewer, ui, agents;
  let made = 0;
  const button = (name) => ui.getByRole("button", { name, exact: true });
  const press = (target) =>
    (typeof target === "string" ? button(target) : target).click({ delay: HELD_SECONDS * 1000 });
  const titled = (title, body = "") => site.page(`<title>${title}</title>${body}`);
  const shows = (agent) => ui.locator(".dock-session", { hasText: agent.name }).waitFor();
  const openSessions = () => press(ui.locator(".dock-session"));
  const choose = async (agent) => {
    await press(ui.locator(".session", { hasText: agent.name }));
    await shows(agent);
  };
  const ask = async (agent, reason) => {
    const answer = agent.ok("browser_request_human", { reason });
    await ui.getByText(reason).waitFor();
    return { answer };
  };
  const config = () => readFile(join(app.dataDir, "config.toml"), "utf8").catch(() => "");

  async function agentAt(title, workspaceOf) {
    const name = workspaceOf?.name ?? `project-${++made}-`;
    const workspace = join(app.home, name);
    await mkdir(workspace, { recursive: true });
    const agent = Object.assign(app.agent({ workspace }), { name });
    agents.push(agent);
    await agent.open(title.startsWith("http") ? title : titled(title, "<button>Pay</button>"));
    return agent;
  }

  async function showAlone(title) {
    const agent = await agentAt(title);
    await openSessions();
    await choose(agent);
    await ui.keyboard.press("Escape");
    return agent;
  }

  before(async () => {
    [app, site] = await Promise.all([startApp({ settings: { humanIdleMs: 8000 } }), startSite()]);
    viewer = await startViewer(app);
  });
  beforeEach(async () => {
    agents = [];
    ui = await viewer.open({ viewport: { width: 360, height: 700 }, locale: "en-GB" });
  });
  afterEach(async () => {
    await ui.close();
    for (const agent of agents) await agent.end();
  });
  after(async () => {
    site?.stop();
    await viewer?.stop();
    await app?.stop();
  });

  it("Take control and End session reach the chosen agent, and that one stays out until it is let back in", async () => {
    const [first, second] = [await agentAt("Tea"), await agentAt("Coffee")];
    await openSessions();
    await ui.locator(".session", { hasText: second.name }).getByText("Coffee", { exact: true }).waitFor();
    await second.page("click", { selector: "button" });
    await ui
      .locator(".session", { hasText: second.name })
      .getByText(/Click .*Pay/)
      .waitFor();
    await choose(first);
    await setTimeout(LONG_PAUSE_MS);
    await second.open(titled("Cocoa"));
    await press("Take control");
    await button("Done — hand back").waitFor();
    await first.refused("human-control", "snapshot");
    await second.snapshot();
    await press("Done — hand back");

    await press("End session");
    await second.open(titled("Milk"));
    await press("Stop it and close its tabs?");
    await button("Let back in").waitFor();
    const refusal = await first.fails("human-control", "browser_open", { url: titled("Again") });
    assert.match(refusal.text, /ended|stopped/);
    assert.equal((await second.status()).views.length, 3);
    await press("Let back in");
    await button("Let back in").waitFor({ state: "detached" });
    await first.open(titled("Again"));
  });

  it("an unsent address outlasts a pause and an agent's new tab", async () => {
    const target = titled("Mine");
    await ui.locator("#address").click();
    await ui.keyboard.type(target.slice(0, 12));
    await setTimeout(LONG_PAUSE_MS);
    const agent = await agentAt("Tea");
    await ui.keyboard.type(`${target.slice(12)}\n`);
    const own = app.agent({ session: "default" });
    agents.push(own);
    await until("the person's tab", async () => (await own.status()).views[0]?.url === target);
    assert.equal((await agent.status()).views[0].title, "Tea");
  });

  it("a request says who asks, and can be declined or answered with a note", async () => {
    const other = await agentAt("Coffee");
    const agent = await showAlone("Tea");
    const { answer } = await ask(agent, "Sign in to the shop");
    await ui.getByRole("heading", { name: `Needs you: ${agent.name}` }).waitFor();
    assert.match(await ui.title(), new RegExp(`^Needs you: ${agent.name}`));
    await ui.getByLabel("Note for the agent").fill("Not this account");
    const waiting = await ask(other, "Solve the puzzle");
    await ui.locator(".waiting", { hasText: other.name }).getByText("Solve the puzzle").waitFor();
    await press("Decline");
    assert.equal((await answer).value.outcome, "declined");
    assert.match((await answer).text, /Not this account/);

    await ui.locator(".waiting button, .hand-over h2", { hasText: new RegExp(`Show|${other.name}`) }).click();
    await shows(other);
    await ui.getByLabel("Note for the agent").fill("It was a bus");
    await press("Done — hand back");
    assert.equal((await waiting.answer).value.outcome, "released");
    assert.match((await waiting.answer).text, /It was a bus/);
    await until("the plain title", async () => (await ui.title()) === "Sidebar Browser");
  });

  it("Use my logins shows while it holds, and can be undone", async () => {
    const own = app.agent({ session: "default" });
    agents.push(own);
    await own.open(site.page("", { headers: { "set-cookie": "user=mei; Max-Age=600" } }));
    const account = titled("Account");
    const agent = await showAlone(account);
    const cookie = async () => {
      await agent.browser("navigate", { url: account });
      return site.hits(account).at(-1).headers.cookie;
    };
    await openSessions();
    await press("Use my logins");
    await press("Share all my logins?");
    await ui.locator(".dock-logins").waitFor();
    assert.equal(await cookie(), "user=mei");
    await press("Stop using my logins");
    await ui.locator(".dock-logins").waitFor({ state: "detached" });
    assert.equal(await cookie(), undefined);
  });

  it("Keep these logins holds over a reload of the viewer, and when the idle timer hands back", async () => {
    const agent = await showAlone(site.page("", { headers: { "set-cookie": "user=lin; Max-Age=600" } }));
    const answer = agent.call("browser_request_human", { reason: "Sign in" });
    await press(ui.getByLabel("Keep these logins"));
    await ui.locator(".hand-over input:checked").waitFor();
    await ui.reload();
    await ui.locator(".hand-over input:checked").waitFor();
    assert.equal((await answer).value.outcome, "timeout");
    await agent.end();
    const account = titled("Account");
    await agentAt(account, agent);
    assert.equal(site.hits(account)[0].headers.cookie, "user=lin");
  });

  it("the click after Ctrl+Shift+C picks, and the pick goes with Send tab", async () => {
    const agent = await agentAt("Tea");
    const own = app.agent({ session: "default" });
    agents.push(own);
    await own.open(titled("Shop", `<button style="position: fixed; inset: 0" onclick="paid = 1">Pay</button>`));
    await own.js("document.querySelector('button').style.cssText += 'width: 100%; height: 100%'");
    await openSessions();
    await choose({ name: "My tabs" });
    await ui.keyboard.press("Escape");
    await ui.getByRole("tab", { name: "Shop" }).waitFor();
    await press(ui.locator("#address"));
    await ui.keyboard.press("Control+Shift+C");
    await press(ui.locator(".mirror canvas"));
    await ui.getByText("You pointed at “Pay”").waitFor();
    await openSessions();
    await press(ui.locator("li", { hasText: agent.name }).getByRole("button", { name: "Send tab" }));
    await until("the tab", async () => (await agent.status()).views.length === 2);
    assert.match((await agent.page("picked")).text, /button "Pay"/);
    assert.equal(await agent.js("typeof paid"), "undefined");
  });

  it("a double click on Send tab, or Enter held on it, sends one tab", async () => {
    const agent = await agentAt("Tea");
    const own = app.agent({ session: "default" });
    agents.push(own);
    for (const title of ["Mail", "Bank", "Shop", "News"]) await own.open(titled(title));
    await openSessions();
    await choose({ name: "My tabs" });
    const send = ui.locator("li", { hasText: agent.name }).getByRole("button", { name: "Send tab" });
    const sent = (title) => ui.getByRole("tab", { name: title }).waitFor({ state: "detached" });
    await ui.getByRole("tab", { name: "News" }).waitFor();
    await send.hover();
    for (const clickCount of [1, 2]) {
      await ui.mouse.down({ clickCount });
      await setTimeout(HELD_SECONDS * 1000);
      await ui.mouse.up({ clickCount });
      await sent("News");
    }
    await send.focus();
    for (let repeats = 0; repeats < 2; repeats++) {
      await ui.keyboard.down("Enter");
      await sent("Shop");
    }
    await ui.keyboard.up("Enter");
    // Commands take effect in order.
    await choose(agent);
    assert.deepEqual(
      (await agent.status()).views.map(({ title }) => title),
      ["Tea", "News", "Shop"],
    );
  });

  it("Activity names a field by its label, and shows a dismissed dialog", async () => {
    const agent = await showAlone(
      titled("Tea", `<label>Street <input id=f1></label><button onclick="confirm('Sure?')">Pay</button>`),
    );
    await agent.page("type", { selector: "#f1", text: "Elm" });
    await agent.page("click", { selector: "button" });
    await press(ui.locator(".dock-status"));
    await ui
      .locator(".steps")
      .getByText(/Type in .*Street/)
      .waitFor();
    await ui
      .locator(".steps")
      .getByText(/Dismissed the dialog .*Sure\?/)
      .waitFor();
  });

  it("a wrong setting is explained at its field in the UI's language, and moves nothing that is being clicked", async () => {
    await ui.close();
    ui = await viewer.open({ viewport: { width: 360, height: 700 }, locale: "zh-CN" });
    await ui.locator("#address").waitFor();
    await ui.keyboard.press("Control+,");
    const fault = (key) => ui.locator(`.setting:has(#setting-${key}) .fault`);
    await ui.locator("#setting-fileRoots").fill("/no/such/folder");
    await press(ui.locator("#setting-persistentProfile"));
    assert.match(await fault("fileRoots").textContent(), /^[^a-z]+\/no\/such\/folder[^a-z]+$/i);
    await until("the switch", async () => (await config()).includes("persistentProfile = false"));
    await ui.locator("#setting-fileRoots").fill(app.home);
    await ui.locator("#setting-executablePath").fill("/no/such/program");
    await ui.keyboard.press("Enter");
    await fault("executablePath").waitFor();
    assert.equal(await fault("fileRoots").count(), 0);

    await ui.locator("#setting-cdpEndpoint").fill("foo bar");
    await ui.keyboard.press("Enter");
    await fault("cdpEndpoint").waitFor();
    await press(ui.locator(".setting:has(#setting-cdpEndpoint) button"));
    await fault("cdpEndpoint").waitFor({ state: "detached" });
    assert.equal(await ui.locator("#setting-cdpEndpoint").inputValue(), "");

    await ui.locator("#setting-allowedHosts").fill("tea.test");
    await ui.goto("about:blank");
    await until("the list that was still being typed", async () => (await config()).includes("tea.test"));
    assert.doesNotMatch(await config(), /no\/such/);
  });
});
