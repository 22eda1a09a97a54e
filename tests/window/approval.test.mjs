// What the person sees and presses when an agent works under their login.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { startApp, startSite } from "../rig/index.mjs";
import { startViewer } from "../rig/viewer.mjs";

describe("approval in the UI", { timeout: 120_000 }, () => {
  let app, site, viewer, ui, agent;
  const button = (name) => ui.getByRole("button", { name, exact: true });

  before(async () => {
    [app, site] = await Promise.all([startApp({ settings: { approval: undefined, shareLogins: true } }), startSite()]);
    agent = app.agent();
    viewer = await startViewer(app);
    ui = await viewer.open({ viewport: { width: 360, height: 700 }, locale: "en-GB" });
  });
  after(async () => {
    site?.stop();
    await viewer?.stop();
    await app?.stop();
  });

  it("a request shows the site, the button and the values, and waits for a press", async () => {
    const pay = site.page("<title>Paid</title>");
    await agent.open(
      site.page(`<title>Bank</title><form method=post action="${pay}"><label>Amount <input name=amount></label>
        <button>Send money</button></form>`),
    );
    await ui.getByRole("tab", { name: "Bank" }).waitFor();
    const request = ui.getByRole("region", { name: "Approval" });
    const refused = agent.refused("refused", "fill", { fields: { Amount: "<b>500</b>" }, submit: true });
    await request.getByText("Amount → Send money").waitFor();
    assert.equal(await request.locator("dd").innerText(), "<b>500</b>");
    const [heading, host] = await Promise.all(["h2", "h2 bdi"].map((part) => request.locator(part).boundingBox()));
    assert.ok(host.y >= heading.y - 2 && host.height <= heading.height + 2, "the site is in the heading");
    await request.getByRole("textbox").fill("Only 50");
    await button("Refuse").click();
    assert.match((await refused).text, /The person says: "Only 50"/);
    assert.equal(site.hits(pay).length, 0);

    const paid = agent.page("fill", { fields: { Amount: "50" }, submit: true });
    await request.locator("dd").getByText("50", { exact: true }).waitFor();
    await button("Allow once").click();
    await paid;
    assert.deepEqual(
      site.hits(pay).map(({ body }) => String(body)),
      ["amount=50"],
    );
    await ui.locator("#address").press("Control+Shift+A");
    await ui.locator(".steps li", { hasText: /Refused.*Send money.*Only 50.*Amount: <b>500/s }).waitFor();
  });

  it("a key stops all agents, until the person lets them back", async () => {
    await agent.open(site.page("<title>At work</title>"));
    await ui.getByRole("tab", { name: "At work" }).waitFor();
    await ui.locator("#address").press("Control+Shift+X");
    const letBack = button("Let agents go on");
    await letBack.waitFor();
    for (const one of [agent, app.agent()]) assert.match((await one.call("browser_snapshot", {})).text, /stopped/);
    await letBack.click();
    await letBack.waitFor({ state: "detached" });
    assert.match(await agent.snapshot(), /At work/);
  });
});
