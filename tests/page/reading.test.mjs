import assert from "node:assert/strict";
import { refOf, until } from "../rig/index.mjs";
import { pageCases, visit } from "./pages.mjs";

pageCases("reading", (test) => {
  test("read gives text, Markdown and markup, in stretches", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<h2>Tea</h2><p>Brew <b>hot</b>, see <a href="/how">how</a>.<span hidden>no</span></p>
      <ol><li>Boil<li>Pour<ul><li>slowly</ul></ol><pre>if x:\n  go()</pre>
      <table><tr><th>Kind<th>Min<tr><td>Green<td>2</table><iframe srcdoc="<p>Framed"></iframe><p id=long>${"茶".repeat(300)}</p>`,
    );
    const read = async (args) => (await agent.page("read", args)).value;
    const start =
      "Tea\n\nBrew hot, see how.\n\nBoil\nPour\nslowly\n\nif x:\n  go()\n\nKind\tMin\nGreen\t2\n\nFramed\n\n";
    assert.equal((await read()).text, start + "茶".repeat(300));
    assert.equal(
      (await read({ mode: "markdown" })).text.split("\n\nFramed")[0],
      "## Tea\n\nBrew **hot**, see [how](/how).\n\n1. Boil\n2. Pour\n   - slowly\n\n```\nif x:\n  go()\n```\n\n| Kind | Min |\n| --- | --- |\n| Green | 2 |",
    );
    const rest = await read({ selector: "#long", maxChars: 200, offset: 200 });
    assert.deepEqual([rest.text.length, rest.totalChars, rest.truncated], [100, 300, false]);
    assert.equal((await read({ mode: "html", selector: "h2" })).html, "<h2>Tea</h2>");
  });

  test("Markdown keeps the page's text from passing for marks, and each cell and number in its place", async (rig) => {
    const cases = {
      "<p>*a* _b_ snake_case [c](d) &lt;e> 1 &lt; 2 - C:\\f":
        "\\*a\\* \\_b\\_ snake_case \\[c\\](d) \\<e> 1 < 2 - C:\\f",
      "<p># a<br>1. b<br>- c<br>> d<br>#5 <b>e</b> - f": "\\# a\n1\\. b\n\\- c\n\\> d\n#5 **e** - f",
      "<p><code>a`b*</code></p><pre>```\n# c</pre>": "`` a`b* ``\n\n````\n```\n# c\n````",
      "<ol reversed><li>a<li>b<li value=9>c</ol>": "3. a\n2. b\n9. c",
      "<table><tr><th rowspan=2>a<th>b|<tr><td>c</table>": "| a | b\\| |\n| --- | --- |\n| | c |",
      "<p><ruby>茶<rt>cha</rt></ruby> 10<sup>2</sup>": "茶(cha) 10^2",
    };
    const parts = Object.keys(cases).map((html) => `<section>${html}</section>`);
    await visit(rig, parts.join(""));
    for (const [index, markdown] of Object.values(cases).entries())
      assert.equal(
        (await rig.agent.page("read", { mode: "markdown", selector: "section", index })).value.text,
        markdown,
      );
  });

  test("a field that CSS masks is a secret", async (rig) => {
    const snapshot = await visit(rig, `<input aria-label=PIN value=739104 style="-webkit-text-security: disc">`);
    assert.match(snapshot, /"PIN" secret filled/);
    assert.doesNotMatch(snapshot + (await rig.agent.page("read", { mode: "html" })).text, /739104/);
  });

  test("text is found as a keyboard types it", async (rig) => {
    await visit(rig, "<button>Don’t save “cafe\u0301” – 9…</button>");
    assert.match((await rig.agent.page("find", { contains: `don't save "café" - 9...` })).text, /1 match/);
  });

  test("raised digits do not join the number before them", async (rig) => {
    assert.match(await visit(rig, "<p>Now $12<sup>99</sup> on the 1<sup>st</sup>"), /"Now \$12\^99 on the 1st"/);
    for (const contains of ["$12^99", "$1299"])
      assert.match((await rig.agent.page("find", { contains })).text, /1 match/);
  });

  test("read numbers a long list, also after it has changed", async (rig) => {
    const { agent } = rig;
    await visit(rig, `<ol id=list start=3 style="list-style: none">${"<li>a".repeat(30_000)}</ol>`);
    const end = async () => (await agent.page("read", { mode: "markdown", maxChars: 1_000_000 })).value.text.slice(-17);
    assert.equal(await end(), "30001. a\n30002. a");
    await agent.js("list.firstChild.remove()");
    assert.equal(await end(), "30000. a\n30001. a");
  });

  test("read gives state, attributes, boxes and controls, and never a secret", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<label>Gift <input id=gift type=checkbox checked required style="position:fixed;left:10px;top:20px;width:30px;height:40px;margin:0"></label>
      <input id=secret type=password value=hunter22><input id=code autocomplete=one-time-code value=739104>
      <button onclick="secret.type='text'">Show</button>`,
    );
    const read = async (mode, selector) => (await agent.page("read", { mode, selector })).value;
    const { role, name, checked, required, enabled, visible, box } = await read("state", "#gift");
    assert.deepEqual([role, name, checked, required, enabled, visible], ["checkbox", "Gift", true, true, true, true]);
    assert.deepEqual(box, { x: 10, y: 20, width: 30, height: 40 });
    assert.equal((await read("box", "#gift")).inViewport, true);
    assert.equal((await read("attrs", "#gift")).attrs.type, "checkbox");
    assert.deepEqual(
      (await read("interactive")).elements.map(({ role }) => role),
      ["checkbox", "textbox", "textbox", "button"],
    );
    const replies = [await agent.page("click", { contains: "Show" }), await agent.page("snapshot")];
    for (const mode of ["text", "html", "markdown", "interactive"]) replies.push(await read(mode));
    for (const mode of ["state", "attrs", "html"]) replies.push(await read(mode, "#secret"), await read(mode, "#code"));
    replies.push(await agent.page("eval", { code: "[secret.value, code.value]" }));
    assert.doesNotMatch(JSON.stringify(replies), /hunter22|739104/);
  });

  test("names follow accname", async (rig) => {
    await visit(
      rig,
      `<style>.new::before { content: "★" / "New: " }</style>
      <span id=hidden hidden>Hidden <b>label</b></span>
      <button data-name="Hidden label" aria-labelledby="hidden missing" aria-label=loses>loses</button>
      <label><input data-name="Brew for 3 min" type=radio> Brew for <input type=number value=3> min</label>
      <a data-name="New: Cup of tea" class=new href=#><img alt=Cup> of<div>tea</div><i aria-hidden=true>→</i></a>
      <input data-name=Search placeholder=Search><input data-name=Submit type=submit>
      <fieldset data-name=Size><legend>Size</legend></fieldset><nav data-name=Tip title=Tip>not its name</nav>`,
    );
    for (const [index, name] of (
      await rig.agent.js(`[...document.querySelectorAll("[data-name]")].map((one) => one.dataset.name)`)
    ).entries()) {
      assert.equal((await rig.agent.page("read", { mode: "state", selector: "[data-name]", index })).value.name, name);
    }
  });

  test("find gives usable refs, with what tells the matches apart", async (rig) => {
    const { agent } = rig;
    const snapshot = await visit(
      rig,
      "<h1>Shop</h1><ul><li>Tea <button id=tea>Buy</button><li>Cups <button id=cups>Buy</button></ul><p hidden>Buy",
    );
    const { value } = await agent.page("find", { contains: "buy", role: "button" });
    assert.deepEqual([value.total, value.matches.map(({ context }) => context)], [2, ["Tea Buy", "Cups Buy"]]);
    assert.equal((await agent.page("find", { contains: "BUY", max: 1 })).value.total, 2);
    await agent.page("click", { ref: value.matches[1].ref });
    await agent.page("click", { ref: refOf(snapshot, "Buy") });
    assert.deepEqual(await agent.js("log"), ["cups", "tea"]);
  });

  test.alone("eval gives JSON, awaits, and names what was thrown", async (rig) => {
    const { agent } = rig;
    await visit(rig, "");
    const results = {
      "const a = 2; a * 3": "6",
      "const a = 'x\"\\n\\x01\\ud800'; a": '"x\\"\\n\\u0001\ufffd"',
      "await Promise.resolve({ list: [1, undefined], when: new Date(0) })":
        '{"list":[1,null],"when":"1970-01-01T00:00:00.000Z"}',
      "const loop = { body: document.body }; loop.self = loop; return loop": '{"body":"<body>","self":"[circular]"}',
      undefined: "undefined",
    };
    for (const [code, result] of Object.entries(results))
      assert.equal((await agent.page("eval", { code })).value.result, result);
    const long = await agent.page("eval", { code: "'茶'.repeat(200000)" });
    assert.deepEqual(
      [long.value.result.length, long.value.truncated, Buffer.byteLength(long.text) < 40_000],
      [100_000, true, true],
    );
    assert.match((await agent.refused("script-error", "eval", { code: "missing()" })).text, /missing/);
    assert.match((await agent.refused("script-error", "eval", { code: "1 +" })).text, /SyntaxError/);
    for (let times = 0; times < 10; times++) {
      assert.equal((await agent.page("eval", { code: "location.reload(); 7" })).value.result, "7");
      await agent.page("waitForNavigation");
    }
  });

  test.alone(
    "console and network keep their entries across navigations, and results carry page errors",
    async (rig) => {
      const { agent, site } = rig;
      await visit(rig, `<button onclick="console.log('brewing', 3); fetch('/absent'); spill()">Go</button>`);
      assert.match((await agent.page("console")).text, /recording since/);
      assert.match((await agent.page("click", { contains: "Go" })).value.observed.pageErrors[0], /spill/);
      await agent.browser("navigate", { url: site.page("<script>console.warn('second')</script>"), waitUntil: "load" });
      await until(
        "the message",
        async () => (await agent.page("console", { contains: "second" })).value.entries.length,
      );
      const { entries } = (await agent.page("console")).value;
      assert.deepEqual([entries[0].level, entries[0].text], ["log", "brewing 3"]);
      assert.doesNotMatch(
        (await agent.page("console", { errorsOnly: true, since: entries[0].seq })).text,
        /brewing|second/,
      );
      assert.match((await agent.page("network", { errorsOnly: true })).text, /GET http:\S+\/absent 404/);
    },
  );
});
