// Many steps in one call: `run`, and `collect` over pages into a file.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { pageCases, visit } from "./pages.mjs";

const html = (site, page) =>
  site.route((request, response) =>
    response.writeHead(200, { "content-type": "text/html;charset=utf-8" }).end(page(request)),
  );

pageCases("programs", (test) => {
  test("run takes the same steps for each row, and tells what happened beside them", async (rig) => {
    const { agent, site } = rig;
    const save = html(site, ({ query }) => `<h1>Saved ${query.get("name")}</h1><script>alert("Thanks")</script>`);
    const form = site.page(`<form action="${save}"><input name=name aria-label=Name></form>`);
    await visit(rig, "Start");
    const code = `for (const name of ["Mei", "龙井"]) {
      await navigate({ url: "${form}" });
      fill({ fields: { Name: name }, submit: true });
      console.log(find({ role: "heading" }).matches[0].name);
    }`;
    const { text, value } = await agent.page("run", { code });
    assert.deepEqual([value.printed, value.steps], [["Saved Mei", "Saved 龙井"], 6]);
    assert.deepEqual(
      site.hits(save).map(({ query }) => query.get("name")),
      ["Mei", "龙井"],
    );
    assert.match(
      text,
      /dialog: alert "Thanks" \(2 times\)\nit printed:\n\| Saved Mei\n\| Saved 龙井\n# .*http.*\n\| Saved 龙井/,
    );
  });

  test("a program that fails gives the line, the cause, what was done and the page", async (rig) => {
    const { agent } = rig;
    await visit(rig, `<button id=a>Add</button>`);
    const code = `click({ contains: "Add" });\nprint("one");\nwait({ contains: "Added", timeoutMs: 100 });\nclick({ contains: "Add" })`;
    const { text } = await agent.refused("unfulfilled", "run", { code });
    assert.match(
      text,
      /stopped at line 3: .*"Added"[\s\S]*1 step done; the last:\n1\. \(line 1\) clicked[\s\S]*\| one\n# snapshot/,
    );
    assert.deepEqual(await agent.js("log"), ["a"]);
    assert.match(
      (await agent.refused("script-error", "run", { code: "\ndocument.title" })).text,
      /line 2: .*document is not defined/,
    );
    await agent.refused("bad-args", "run", { code: `click("Add")` });
    await agent.refused("bad-args", "run", { code: `eval({ code: "1", options: { action: "run" } })` });
    const caught = await agent.page("run", {
      code: `try { click({ ref: "e99999" }) } catch ({ code }) { return code }`,
    });
    assert.match(caught.text, /^0 steps done, and 1 failed\nit printed:\n\| stale-ref/);
  });

  test("collect saves all pages of a table, with its links, ticks and empty cells, as text", async ({
    agent,
    site,
  }) => {
    const rows = [
      ["=1+1", "-4.50"],
      [`Tea, "green"`, ""],
      ["龙井", "9"],
    ];
    const list = html(site, ({ query }) => {
      const at = Number(query.get("page"));
      const [name, sum] = rows[at];
      return `<table><tr><th>Paid<th>Item<th>Sum<tr><td><input type=checkbox ${at ? "" : "checked"}><td><a href=/i/${at}>${name}</a><td>${sum}</table>
        <a ${at < 2 ? `href="?page=${at + 1}"` : ""}>Next</a>`;
    });
    await agent.open(list);
    const { value } = await agent.page("collect", { role: "table", path: "orders.csv" });
    assert.deepEqual([value.count, value.pages, value.reachedEnd], [3, 3, true]);
    const link = `${site.origin}/i`;
    assert.equal(
      await readFile(value.path, "utf8"),
      `\ufeffPaid,Item,Item link,Sum\ntrue,'=1+1,${link}/0,-4.50\nfalse,"Tea, ""green""",${link}/1,\nfalse,龙井,${link}/2,9\n`,
    );
    await agent.refused("bad-path", "collect", { path: "orders.xlsx" });
  });

  test("collect follows a pager of numbers, and keeps the header and a cell's picture", async ({ agent, site }) => {
    const list = html(site, ({ query }) => {
      const at = Number(query.get("p") ?? 1);
      const rows = [1, 2, 3].map((row) => `<tr><td>Tea ${at}.${row} of the hills<td><img alt=True src="data:,">`);
      const pager = [1, 2, 3].map((page) =>
        page === at ? `<span>${page}</span>` : `<a href="?p=${page}">${page}</a>`,
      );
      return `<nav>Home and all the other places of this site</nav><div><table><thead><tr><th>Name<th>Organic</thead>
        ${rows.join("")}</table><p class=paginator>${pager.join(" ")} 9 teas</div>`;
    });
    await agent.open(list);
    const rows = JSON.parse(await readFile((await agent.page("collect", { path: "teas.json" })).value.path, "utf8"));
    assert.deepEqual([rows.length, rows[8]], [9, { Name: "Tea 3.3 of the hills", Organic: "True" }]);
  });

  test("collect presses load more, as far as it is told, and never a form's Next", async (rig) => {
    const { agent, site } = rig;
    const send = site.page("Sent");
    await visit(
      rig,
      `<ul id=list aria-label=Teas></ul><button id=more>Load more</button><form method=post action="${send}"><button>Next</button></form>
      <script>let count = 0; (more.onclick = () => setTimeout(() => {
        for (const _ of "ab") list.insertAdjacentHTML("beforeend", "<li>Tea " + ++count + "<p>In stock");
        more.hidden = count == 8;
      }))()</script>`,
    );
    await agent.page("wait", { contains: "Tea 2" });
    const some = await agent.page("collect", { role: "list", pages: 2 });
    assert.match(some.text, /^# 4 items .* on 2 pages; .*"Load more" may lead to more/);
    const { path } = (await agent.page("collect", { role: "list", path: "teas.JSON" })).value;
    const all = Array.from({ length: 8 }, (_, at) => ({ text: `Tea ${at + 1}`, details: "In stock" }));
    assert.deepEqual(JSON.parse(await readFile(path, "utf8")), all);
    assert.deepEqual(site.hits(send), []);
  });
});
