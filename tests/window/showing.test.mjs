// The person shows the agent a job at the real window.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { promisify } from "node:util";
import { viewerOf } from "../browser/support.mjs";
import { GIFT_BOX, NAME_FIELD, SAVE_BUTTON, startTeaShop } from "../page/tea-shop.mjs";
import { BINARY, ENGINES, environment, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { personAt } from "./person.mjs";

for (const engine of ENGINES) {
  it(`a job that was shown once runs from the command line after a restart (${engine})`, async (t) => {
    const [display, site] = await Promise.all([startDisplay(), startSite()]);
    let app = await startApp({ display, engine });
    t.after(async () => {
      site.stop();
      await app.stop();
      display.stop();
    });
    const [shop, agent, person, viewer] = [
      startTeaShop(site),
      app.agent(),
      await personAt(display),
      await viewerOf(app),
    ];
    const shown = (steps) => viewer.sees(`${steps} shown steps`, () => viewer.session(agent).shownSteps === steps);
    await agent.open(shop.form);
    const request = agent.ok("browser_request_human", { reason: "Show me" });
    await viewer.lease(agent, "human");
    viewer.send("showAgent", { session: agent.session });
    await shown(0);
    await until("the page at its own size", async () => (await person.look(NAME_FIELD)).width > 190);
    await person.clickOn(GIFT_BOX);
    await shown(1);
    await person.clickOn(NAME_FIELD);
    await person.typeByHand("Sencha");
    await shown(2);
    await person.clickOn(SAVE_BUTTON);
    await person.seeNo(SAVE_BUTTON);
    await viewer.sees("the saved tea", ({ tabs: [tab] }) => tab.url.endsWith("/1") && !tab.loading);
    await viewer.handBack(agent);
    const { text } = await request;
    const [, name] = text.match(/saved as the flow "(.*?)"/) ?? assert.fail(text);
    assert.match(text, /\| fill\(.*Gift.*\n\| type\(.*input\.name.*\n\| click\(.*"Save".*\n\| waitForURL.*\n\| wait/);
    viewer.close();

    await app.quit();
    app = await startApp({ display, engine, folders: app.folders });
    await writeFile(join(app.workspace, "teas.csv"), "name,gift\nMate,yes\nAssam,no\n");
    const command = ["flow", name, "--rows", "teas.csv", "--data-dir", app.dataDir];
    const { stdout } = await promisify(execFile)(BINARY, command, { cwd: app.workspace, env: environment(app.home) });
    assert.match(stdout, /^row 1 "Mate" done\nrow 2 "Assam" done/);
    assert.deepEqual(
      shop.teas.map(({ name, gift }) => `${name} ${gift}`),
      ["Sencha on", "Mate on", "Assam undefined"],
    );
  });
}
