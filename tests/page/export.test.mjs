// A run becomes a test, which the real Playwright runs, and a report.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CHROMIUM, OFFLINE, onEachEngine, refOf, until } from "../rig/index.mjs";
import { startViewer } from "../rig/viewer.mjs";

const MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));
const PASSWORD = "Oolong-7-wakes-owls";

async function project({ workspace }) {
  const folder = await mkdtemp(join(workspace, "project-"));
  await symlink(MODULES, join(folder, "node_modules"));
  const use = { launchOptions: { executablePath: CHROMIUM, args: OFFLINE } };
  await writeFile(
    join(folder, "playwright.config.mjs"),
    `export default ${JSON.stringify({ use, expect: { timeout: 3000 } })}`,
  );
  const command = [join(MODULES, "@playwright/test/cli.js"), "test", "--reporter=line"];
  const run = (env) =>
    new Promise((resolve) =>
      execFile(
        process.execPath,
        command,
        { cwd: folder, env: { PATH: process.env.PATH, HOME: folder, ...env } },
        (failure, output, errors) => resolve({ passed: !failure, output: output + errors }),
      ),
    );
  return { folder, run };
}

function startShop(site) {
  const shop = { price: 4, orders: 0 };
  const api = site.route(({ body }, response) =>
    response.end(JSON.stringify({ total: shop.price * Number(body), id: ++shop.orders })),
  );
  const orders = site.page(`<title>Orders</title><h1>Orders</h1>
    <label>Cups <input id=cups></label><label>Size <select><option>Small<option value=l>Large</select></label>
    <label><input type=checkbox>Gift</label><span style="cursor:pointer" onclick="hint.hidden = false">Why?</span><p id=hint hidden>Say "\${tea}" \`now\`</p>
    <ul><li>Green tea <button onclick="this.parentNode.remove()">Remove</button><li>Black tea <button onclick="confirm('Sure?') && this.parentNode.remove()">Remove</button></ul>
    <iframe srcdoc="<button onclick='parent.hint.remove()'>Hide</button>"></iframe>
    <a href="${site.page("<button onclick=\"this.textContent='Agreed'\">Agree</button>")}" target=_blank>Terms</a>
    <button onclick="order()">Order</button><p role=status id=out></p><script>
    async function order() {
      const answer = await fetch("${api}", { method: "POST", body: cups.value });
      if (!answer.ok) return out.textContent = "The shop is closed";
      const { total, id } = await answer.json();
      out.innerHTML = "Total: <b>" + total + " euros</b>";
      location.hash = "/order/" + id;
    }</script>`);
  const signIn = site.route(({ body }, response) =>
    response.writeHead(303, { location: String(body).includes(PASSWORD) ? orders : "/" }).end(),
  );
  const url = site.page(
    `<title>Sign in</title><form method=post action="${signIn}"><input name=user placeholder=User><label>Password <input name=password type=password></label><button>Go</button></form>`,
  );
  return Object.assign(shop, { url, api });
}

onEachEngine("exports", (test, engine) => {
  test("the exported test passes, has no password, and fails once the app is broken", async ({ app, agent, site }) => {
    const [shop, { folder, run }] = [startShop(site), await project(app)];
    await agent.browser("open", { url: site.page("<title>Elsewhere</title>"), snapshot: true });
    const tabId = (await agent.browser("navigate", { url: shop.url, snapshot: true })).value.tabId;
    const { text } = await agent.page("fill", { fields: { User: "mei", Password: PASSWORD }, submit: true });
    await agent.page("type", { ref: refOf(text, '"Cups"'), text: "3" });
    await agent.page("fill", { fields: { Size: "Large", Gift: true } });
    await agent.page("click", { contains: "Why?" });
    await agent.page("click", { contains: "Remove", index: 1, onDialog: "accept" });
    await agent.page("click", { contains: "Hide" });
    const [terms] = (await agent.page("click", { contains: "Terms" })).value.observed.newTabs;
    await agent.page("click", { tabId: terms.tabId, contains: "Agree" });
    await agent.page("route", { tabId, url: shop.api, status: 500 });
    await agent.page("click", { role: "button", contains: "Order" });
    await agent.page("route", { clear: true });
    await agent.page("click", { role: "button", contains: "Order" });
    const { value } = await agent.page("exportTest", { path: join(folder, "order.spec.ts"), since: 1 });
    assert.equal(await readFile(value.path, "utf8"), value.code);
    assert.deepEqual(value.variables, ["PASSWORD"]);
    assert.doesNotMatch(value.code, /Oolong|Elsewhere/);
    for (const part of [
      'getByRole("button", { name: "Remove", exact: true }).nth(1)',
      "Total: 12 euros",
      "The shop is closed",
      'getByText("Black tea")',
    ])
      assert.ok(value.code.includes(part), `${part} is not in:\n${value.code}`);

    const good = await run({ PASSWORD });
    assert.ok(good.passed, good.output + value.code);
    shop.price = 5;
    const broken = await run({ PASSWORD });
    assert.deepEqual([broken.passed, /Total: 12 euros/.test(broken.output)], [false, true], broken.output);
  });

  if (engine === "chromium") {
    test("a generated id is not asserted, and a page error fails the test", async ({ app, agent, site }) => {
      const { folder, run } = await project(app);
      let saved = 0;
      const page = (extra) =>
        `<button onclick="location.hash = '/e/' + ${++saved}; out.append('Expense ${saved} saved'); ${extra}">Save</button><p id=out>`;
      const headers = { "content-type": "text/html" };
      await agent.open(
        site.route((_, response) => response.writeHead(200, headers).end(page(saved < 2 ? "" : "missing()"))),
      );
      await agent.page("click", { contains: "Save" });
      await agent.page("exportTest", { path: `${folder}/` });
      const [unchanged, broken] = [await run(), await run()];
      assert.ok(unchanged.passed, unchanged.output);
      assert.deepEqual([broken.passed, /missing is not defined/.test(broken.output)], [false, true], broken.output);
    });

    test("a test of a local file serves its folder", async ({ app, agent }) => {
      const { folder, run } = await project(app);
      await writeFile(join(folder, "index.html"), "<button>Count</button><script type=module src=main.js></script>");
      await writeFile(
        join(folder, "main.js"),
        `document.querySelector("button").onclick = () => document.body.append("One " + navigator.language)`,
      );
      await agent.open(folder);
      await agent.page("emulate", { locale: "de-DE" });
      await agent.page("click", { contains: "Count" });
      const { code } = (await agent.page("exportTest", { path: `${folder}/` })).value;
      assert.match(code, /One de-DE/);
      const { passed, output } = await run();
      assert.ok(passed, output + code);
    });
  }

  test("the person saves a report with each step, its result and a picture", async ({ app, agent, site }, t) => {
    const viewer = await startViewer(app);
    t.after(viewer.stop);
    const ui = await viewer.open();
    await agent.open(
      site.page(
        `<body bgcolor=#00ff00><button onclick="this.after('<script>alert(1)</' + 'script>')">Add &lt;b&gt;</button>`,
      ),
    );
    await agent.refused("bad-selector", "click", { selector: "[" });
    await agent.page("click", { contains: "Add" });
    await ui.locator(".dock-status").click();
    const report = await viewer.browser.newPage();
    await until("a report with a picture", async () => {
      const before = await readdir(app.downloads);
      await ui.getByRole("button", { name: "Save report" }).click();
      const isNew = (name) => name.endsWith(".html") && !before.includes(name);
      await report.goto(
        `file://${join(app.downloads, await until("the file", async () => (await readdir(app.downloads)).find(isNew)))}`,
      );
      return report.locator("li:last-child img").count();
    });
    const headings = (await report.locator("h2").allTextContents()).map((text) =>
      text.replace(/ [\d:]+$|“http.*/g, ""),
    );
    assert.deepEqual(headings, ["1. Open ", "2. Click in the page", "3. Click “Add <b>”"]);
    assert.match(await report.locator("h1 + p").textContent(), /^work.* · \d{4}-\d\d-\d\d$/);
    assert.match(await report.locator("li.failed pre").textContent(), /bad-selector/);
    assert.match(await report.locator("li:last-child pre").textContent(), /<script>alert\(1\)/);
    const green = await report.locator("li:last-child img").evaluate((image) => {
      const canvas = new OffscreenCanvas(200, 200).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(150, 150, 1, 1).data[1];
    });
    assert.ok(green > 240);
  });
});
