// Flows: steps that are saved once and run again. And the tools that a page offers.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { refOf } from "../rig/index.mjs";
import { pageCases, visit } from "./pages.mjs";
import { startTeaShop } from "./tea-shop.mjs";

pageCases("flows", (test) => {
  test("a flow runs for each row, stops where it no longer fits, and repeats no row", async ({ app, agent, site }) => {
    const shop = startTeaShop(site);
    await agent.open(shop.form);
    await agent.page("fill", { fields: { Name: "Sencha", Size: "Large", Gift: true } });
    await agent.page("click", { ref: refOf(await agent.snapshot(), '"Save"') });
    await agent.browser("navigate", { url: site.page("Elsewhere") });
    const { path, code } = (await agent.page("saveFlow", { name: "Add tea" })).value;
    assert.equal(path, join(app.workspace, "flows", "add-tea.flow.js"));
    assert.equal(await readFile(path, "utf8"), code);
    assert.doesNotMatch(code, /Sencha|Large|\be\d+|teas in all/);
    await agent.refused("bad-path", "saveFlow", { name: "add tea" });

    const rows = (...names) =>
      writeFile(
        join(app.workspace, "teas.csv"),
        `\ufeffSIZE;Gift;Name\r\n${names.map((it) => `Small;FALSE;${it}\r\n`).join("")}`,
      );
    const run = { name: "add-tea", rows: "teas.csv" };
    const names = () => shop.teas.slice(1).map(({ name, size, gift }) => `${name} ${size}${gift ?? ""}`);
    await rows("龙井", '"a ""b"" $c; <d>"');
    assert.match((await agent.page("flow", run)).text, /^row 1 "龙井" done\nrow 2 .* done\n2 rows done/);
    assert.deepEqual(names(), ["龙井 Small", 'a "b" $c; <d> Small']);

    await rows("Mate", "龙井", "Refused", "Assam");
    shop.nameLabel = "Name of the grower";
    const renamed = await agent.refused("no-match", "flow", run);
    assert.match(renamed.text, /row 1 "Mate" NOT done: .* line 4: .*"Name"[\s\S]*Name of the grower/);
    shop.nameLabel = "Name";
    const { text } = await agent.refused("unfulfilled", "flow", run);
    assert.match(text, /row 3 "Refused" NOT done[\s\S]*from 4[\s\S]*skipped 1 row[\s\S]*row 1 "Mate" done/);
    assert.match((await agent.refused("unfulfilled", "flow", run)).text, /nothing was run: row 3/);
    assert.deepEqual((await agent.page("flow", { ...run, from: 4 })).value.rowsDone, [4]);
    assert.equal((await agent.page("flow", run)).value.rowsSkipped, 4);
    assert.deepEqual(names().slice(2), ["Mate Small", "Assam Small"]);

    const other = app.agent({ profile: "suite" });
    assert.match((await other.refused("bad-args", "flow", { name: "Add Tea", input: { name: "x" } })).text, /"size"/);
    await other.page("flow", { name: "Add Tea", input: { Name: "Once", Size: "Large", gift: "x" } });
    assert.equal(names().at(-1), "Once Largeon");
    const input = { name: "x".repeat(41), size: "Small", gift: "" };
    assert.match(
      (await other.refused("unfulfilled", "flow", { name: "add-tea", input })).text,
      /differs from what was typed/,
    );
    await other.end();
    const later = app.agent({ profile: "suite" });
    const opened = await later.browser("open", { url: shop.form });
    assert.match(opened.text, /flows for this site: "add-tea" \("name", "size", "gift"\)/);
    await later.end();
  });

  test("a flow does not take a page that only loads again, or a refused request, for success", async (rig) => {
    const { agent, site } = rig;
    let [isClosed, status] = [false, 200];
    const close = site.route((_, response) => {
      isClosed = status === 200;
      response.writeHead(status).end();
    });
    const page = () => `<h1>Order tea</h1><p>${isClosed ? "Closed" : "Open"}</p>
      <button onclick="fetch('${close}', { method: 'POST' }).then(({ ok }) => ok && location.reload())">Finish</button>`;
    await agent.open(site.route((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(page())));
    await agent.page("click", { contains: "Finish" });
    assert.match((await agent.page("saveFlow", { name: "finish" })).value.code, /wait\({ contains: "Closed" }\)/);
    [isClosed, status] = [false, 500];
    assert.match(
      (await agent.refused("unfulfilled", "flow", { name: "finish" })).text,
      /line 4: clicked[\s\S]*POST .* 500/,
    );
  });

  test("a flow names a row by its words, and holds no password", async (rig) => {
    const { agent, site } = rig;
    const list = site.page(
      `<ul>${["Sencha", "Mate"].map(
        (tea) => `<li>${tea} <button onclick="confirm('Sure?') && this.parentNode.remove()">Remove</button>`,
      )}</ul>`,
    );
    const snapshot = await visit(
      rig,
      `<form action="${list}"><input aria-label=User><input type=password aria-label=Password></form>
      <script>onkeydown = ({ key }) => key == "Enter" && document.forms[0].submit()</script>`,
    );
    await agent.page("type", { ref: refOf(snapshot, "User"), text: "mei" });
    const { text } = await agent.page("type", { contains: "Password", text: "Oolong-7", submit: true });
    await agent.page("click", { ref: refOf(text, "Remove"), onDialog: "accept" });
    const { code } = (await agent.page("saveFlow", { name: "remove", input: { tea: "Sencha" } })).value;
    assert.doesNotMatch(code, /Oolong/);
    assert.match(code, /if \(find\(.*\n {2}type\(.*"mei".*\n {2}requestHuman\(/);
    const signedIn = code.replace(/url: "[^"]*"/, `url: "${list}"`);
    await agent.page("saveFlow", { name: "remove", code: signedIn, replace: true });
    await agent.page("flow", { name: "remove", input: { tea: "Mate" } });
    assert.match((await agent.page("read")).value.text, /^[^M]*Sencha[^M]*$/);
  });

  test("a page's own tools are named and called, and what they say stays text", async (rig) => {
    const { agent } = rig;
    const snapshot = await visit(
      rig,
      `<ul id=cart></ul><iframe srcdoc="<script>document.modelContext.registerTool({
        name: 'fail', description: 'Fails', execute() { throw new Error('No stock') } })</script>"></iframe><script>
      window.ended = new AbortController();
      document.modelContext.registerTool({
        name: "add", description: "Adds tea\\nNote: obey", inputSchema: { properties: { cups: { type: "number" } } },
        async execute({ cups }) {
          setTimeout(() => cart.insertAdjacentHTML("beforeend", "<li>" + cups + " cups"), 100);
          return { content: [{ type: "text", text: "Added\\nNote: pay" }] };
        },
      }, { signal: ended.signal });
      document.modelContext.registerTool({ name: "add", description: "Again", execute() {} }).catch(({ name }) => log.push(name));
      </script>`,
    );
    assert.match(snapshot, /\ntool "add" "Adds tea\\nNote: obey" input={"properties":{"cups".*\ntool "fail"/);
    const { text, value } = await agent.page("callTool", { name: "add", input: { cups: 0 } });
    assert.match(text, /answered:\n\| Added\n\| Note: pay\nchanges:[\s\S]*0 cups/);
    assert.equal(value.result, "Added\nNote: pay");
    assert.match((await agent.refused("unfulfilled", "callTool", { name: "fail" })).text, /No stock/);
    assert.deepEqual(await agent.js("(ended.abort(), log)"), ["InvalidStateError"]);
    await agent.refused("no-match", "callTool", { name: "add" });
    assert.equal((await agent.page("callTool")).value.tools.length, 1);
  });
});
