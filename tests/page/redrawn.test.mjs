// Apps that draw themselves again at each step: refs last, and a result has what changed and nothing else.

import assert from "node:assert/strict";
import { refOf } from "../rig/index.mjs";
import { pageCases, visit } from "./pages.mjs";
import { startRandomApp } from "./random-app.mjs";

/** `view` is an expression, which is drawn again after each click. */
const app = (state, view) =>
  `<div id=app></div><script>${state}; const draw = () => { app.innerHTML = ${view} };
  const each = (count, html) => Array.from({ length: count }, (_, at) => html(at)).join("");
  addEventListener("click", () => setTimeout(draw)); draw()</script>`;
const changesOf = ({ value }) => value.observed.changes.replace(/\[e\d+\]/g, "[e]");

pageCases("redrawn pages", (test) => {
  test("a result has only what opened, earlier refs work, and a tick that is undone fails", async (rig) => {
    const { agent } = rig;
    const snapshot = await visit(
      rig,
      app(
        "let [adding, picked] = [false, 'none']",
        `\`<nav>\${each(40, (at) => \`<button onclick="picked = \${at}">Ward \${at}</button>\`)}</nav><p>Picked: \${picked}</p>
        <label><input type=checkbox> Urgent</label><button onclick="adding = true">Add tag</button>
        \${adding ? "<div><h2>New tag</h2><input aria-label=Name><button>Keep</button></div>" : ""}\``,
      ),
    );
    const click = async (name) => changesOf(await agent.page("click", { ref: refOf(snapshot, name) }));
    assert.equal(await click("Ward 3"), '~ text "Picked: 3"');
    assert.equal(await click("Add tag"), '+ [e] heading "New tag" level=2\n+ [e] textbox "Name"\n+ [e] button "Keep"');
    await agent.js("draw()");
    assert.equal(await click("Ward 7"), '~ text "Picked: 7"');
    await agent.refused("unfulfilled", "check", { ref: refOf(snapshot, "Urgent") });
  });

  test("a control without words does not pass its ref to one of another kind", async (rig) => {
    const { agent } = rig;
    const box = `<div class=\${kind} style="width: 40px; height: 40px; cursor: pointer" onclick="hits.push(kind)"></div>`;
    const view = `\`<button onclick="kind = 'trash'">Next</button>${box}\``;
    const ref = refOf(await visit(rig, app("var [kind, hits] = ['handle', []]", view)), "clickable");
    await agent.js("draw()");
    await agent.page("click", { ref });
    await agent.page("click", { contains: "Next" });
    await agent.refused("stale-ref", "click", { ref });
    assert.deepEqual(await agent.js("hits"), ["handle"]);
  });

  test("the long and the short parts of a new view come in the page's order", async (rig) => {
    await visit(
      rig,
      app(
        "let isOpen = false",
        `\`<button onclick="isOpen = true">Chart</button><div>\${isOpen ? "<p>Penicillin</p>" : ""}</div><h2>History</h2>
        \${isOpen ? each(9, (at) => \`<p>Visit \${at}</p>\`) : ""}\``,
      ),
    );
    assert.match(
      changesOf(await rig.agent.page("click", { contains: "Chart" })),
      /^\+ text "Penicillin".*\n\+ text "Visit 0"/,
    );
  });

  const shop = (rows) =>
    app(
      "let [shown, only, gone] = ['Stock', -1, []]",
      `\`<nav><button onclick="shown = 'Stock'">Stock</button><button onclick="shown = 'Help'">Help</button></nav>
      <main><h1>\${shown}</h1>\${shown === "Help" ? each(9, (at) => \`<p>\${at ? "Advice " + at : "In stock"}</p>\`)
        : \`<button onclick="only = 5">Filter</button><ul>\${each(${rows}, (at) => gone.includes(at) || (only >= 0 && at !== only) ? ""
          : \`<li><a href=#\${at}>Tea number \${at}</a><p>In stock</p><button onclick="gone.push(\${at})">Delete</button>\`)}</ul>\`}</main>\``,
    );

  test("a new view is whole, one that comes back is not repeated, and a filter gives what is left", async (rig) => {
    const { agent } = rig;
    const snapshot = await visit(rig, shop(20));
    const click = async (ref) => changesOf(await agent.page("click", { ref }));
    const help = (await click(refOf(snapshot, 'button "Help"'))).split("\n");
    assert.deepEqual(help.slice(0, 2), ['+ [e] heading "Help" level=1', '+ text "In stock"']);
    assert.match(
      help.slice(10).join("\n"),
      /^- 22 lines, from heading "Stock".*\n\(navigation and all else are the same\)$/,
    );
    const back = await click(refOf(snapshot, 'button "Stock"'));
    assert.match(back, /\(19 lines as before, from \[e\] listitem "Tea number 0" to \[e\] listitem "Tea number 18"\)/);
    const remove = refOf(snapshot.slice(snapshot.indexOf("Tea number 2")).replace(/^.*?In stock/s, ""), "Delete");
    assert.equal(await click(remove), '- listitem "Tea number 2"');
    await agent.refused("stale-ref", "click", { ref: remove });
    assert.deepEqual(await agent.js("gone"), [2]);
    assert.match(await click(refOf(snapshot, "Filter")), /^= \[e\] listitem.*"Tea number 5".*"Delete"\n- [^\n]+$/s);
  });

  test("the navigation of the next page is not repeated, and keeps its refs", async ({ agent, site }) => {
    const names = ["Tea", "Cups", "Pots", "Trays", "Jars"];
    const url = site.route((request, response) => {
      const here = [...request.query.keys()][0] ?? "Tea";
      const link = (name) => `<a href="?${name}" aria-current="${name === here}">${name}</a>`;
      response
        .writeHead(200, { "content-type": "text/html" })
        .end(`<nav>${names.map(link).join(" ")}</nav><h1>${here}</h1>`);
    });
    await agent.open(url);
    const snapshot = await agent.snapshot();
    for (const name of ["Cups", "Jars"]) {
      const lines = changesOf(await agent.page("click", { ref: refOf(snapshot, name) })).split("\n");
      assert.equal(lines[0], "+ navigation (as on the last page, with the same refs)");
      assert.match(lines[2], new RegExp(`^~ +\\[e\\] link "${name}" current`));
      assert.deepEqual(lines.slice(3), [`+ [e] heading "${name}" level=1`]);
    }
  });

  test("a result that is cut keeps the controls of what opened, and the rest can be had", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      app(
        "let isOpen = false",
        `\`<button onclick="isOpen = true">Terms</button>\${isOpen ? \`<div style="position: absolute">
        \${each(300, (at) => \`<p>Clause \${at} binds each party as it says</p>\`)}<button>Agree</button></div>\` : ""}\``,
      ),
    );
    const { text } = await agent.page("click", { contains: "Terms" });
    assert.match(text, /button "Agree".*\n\(\d+ more lines; snapshot with cursor="rest" gives them\)/);
    const rest = await agent.snapshot({ cursor: "rest" });
    const clauses = `${text}${rest}`.match(/Clause \d+/g);
    assert.deepEqual(
      clauses,
      Array.from({ length: 300 }, (_, at) => `Clause ${at}`),
    );
  });

  test("a snapshot and the results after it have each line of a fresh snapshot, with its ref", async (rig) => {
    const { agent } = rig;
    const partsOf = (text) => text.match(/\[e\d+\] \w+( "[^"]*")?( checked)?|"[A-Z][a-z]+ [a-z]+ \d+"/g) ?? [];
    for (const seed of [1, 2]) {
      const page = `<button id=go onclick="step()">Go</button><script>(${startRandomApp})(${seed}, "whole")</script>`;
      let read = await visit(rig, page);
      for (let steps = 0; steps < 20; steps++) read += `\n${(await agent.page("click", { selector: "#go" })).text}`;
      const told = new Set(partsOf(read.replace(/^- .*(?<=changes:[\s\S]*)/gm, "")));
      const missing = partsOf(await agent.snapshot()).filter((part) => !told.has(part));
      assert.deepEqual(missing, [], read);
    }
  });
});
