import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { onEachEngine, refOf, until } from "../rig/index.mjs";
import { visit } from "./pages.mjs";

const decode = (image) => PNG.sync.read(Buffer.from(image.data, "base64"));
const pixel = ({ data, width }, x, y) => [...data.subarray((Math.round(y) * width + Math.round(x)) * 4).subarray(0, 3)];
const RED = [255, 0, 0];

onEachEngine("reading", (test) => {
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

  test("eval gives JSON, awaits, and names what was thrown", async (rig) => {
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
      [long.value.result.length, long.value.truncated, Buffer.byteLength(long.text) < 48_000],
      [100_000, true, true],
    );
    assert.match((await agent.refused("script-error", "eval", { code: "missing()" })).text, /missing/);
    assert.match((await agent.refused("script-error", "eval", { code: "1 +" })).text, /SyntaxError/);
    for (let times = 0; times < 10; times++) {
      assert.equal((await agent.page("eval", { code: "location.reload(); 7" })).value.result, "7");
      await agent.page("waitForNavigation");
    }
  });

  test("a screenshot shows the page as it is now, also in a background tab, and its pixels map to points", async (rig) => {
    const { agent, site, app } = rig;
    await visit(
      rig,
      '<div id=spot style="position:absolute;left:100px;top:50px;width:20px;height:20px"></div><div style="height:4500px"></div>',
    );
    const { tabId } = (await agent.page("eval", { code: "spot.style.background = 'red'" })).value;
    await agent.open(site.page("front"));
    for (const zoomFactor of [2, 1]) {
      await agent.browser("zoom", { tabId, zoomFactor });
      const { value, images } = await agent.page("screenshot", { tabId });
      assert.equal(Math.round(value.scale), zoomFactor);
      assert.deepEqual(pixel(decode(images[0]), 110 * value.scale, 60 * value.scale), RED);
    }
    const clipped = decode(
      (await agent.page("screenshot", { clip: { x: 100, y: 50, width: 20, height: 10 } })).images[0],
    );
    assert.deepEqual([clipped.width, clipped.height, pixel(clipped, 0, 0), pixel(clipped, 19, 9)], [20, 10, RED, RED]);
    const { value, images } = await agent.page("screenshot", { fullPage: true, path: "page.png" });
    assert.deepEqual(
      images.map((image) => decode(image).height),
      [2000, 2000, value.height - 4000],
    );
    assert.equal(value.path, `${app.workspace}/page.png`);
    assert.equal(PNG.sync.read(await readFile(value.path)).height, value.height);
  });

  test("a screenshot has what the next frame draws, and leaves no trace in the page", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<div id=box style="position: fixed; inset: calc(50% - 20px); background: lime; transition: background-color 9s"></div>
       <script>ontransitionrun = ({ type }) => log.push(type);
       new MutationObserver(() => log.push("mutation")).observe(box, { attributes: true })</script>`,
    );
    const middle = async () => {
      const { data, width, height } = PNG.sync.read(
        Buffer.from((await agent.page("screenshot")).images[0].data, "base64"),
      );
      return [...data.subarray(4 * ((height >> 1) * width + (width >> 1))).subarray(0, 3)];
    };
    for (const _ of "12") assert.deepEqual(await middle(), [0, 255, 0]);
    assert.deepEqual(await agent.js("[log, document.getAnimations().length]"), [[], 0]);
    await agent.js(`requestAnimationFrame(() => (box.style.backgroundImage = "linear-gradient(blue, blue)"))`);
    assert.deepEqual(await middle(), [0, 0, 255]);
  });

  test("a screenshot paints over no secret that is shut away, and over one among sections that are put off", async (rig) => {
    const secret = (left) =>
      `<input autocomplete=current-password value=hunter22 style="position:absolute;top:40px;left:${left}px;width:90px;height:30px">`;
    const sections = `<section style="content-visibility:auto;height:2000px">${secret(0)}</section>`.repeat(2000);
    await visit(
      rig,
      `<body style="background:red;margin:0"><details style="position:absolute"><summary></summary>${secret(200)}</details>
      <div hidden=until-found style="position:absolute">${secret(400)}</div>${sections}`,
    );
    const shot = async () => {
      const picture = decode((await rig.agent.page("screenshot")).images[0]);
      return [50, 250, 450].map((x) => pixel(picture, x, 55));
    };
    assert.deepEqual(await shot(), [[64, 64, 64], RED, RED]);
    await rig.agent.js("scrollTo(0, 2000 * 1500)");
    assert.deepEqual((await shot())[0], [64, 64, 64]);
  });

  test("a screenshot paints over a secret where CSS zoom has put it", async (rig) => {
    const place = "position:absolute;left:100px;top:100px;width:50px;height:20px;border:0;padding:0;background:red";
    await visit(
      rig,
      `<body style="zoom:2;height:2000px"><input autocomplete=current-password value=hunter22 style="${place}">`,
    );
    await rig.agent.js("scrollTo(0, 100)");
    const picture = decode((await rig.agent.page("screenshot")).images[0]);
    for (const [x, y] of [
      [202, 102],
      [297, 137],
    ])
      assert.deepEqual(pixel(picture, x, y), [64, 64, 64]);
  });

  test("a screenshot paints over a revealed secret, and labels refs when asked", async (rig) => {
    const place = "position:absolute;width:100px;height:30px;border:0;padding:0;background:red;top:40px";
    await visit(
      rig,
      `<input autocomplete=current-password value=hunter22 style="${place};left:0"><button style="${place};left:200px"></button>`,
    );
    const picture = decode((await rig.agent.page("screenshot", { annotate: true })).images[0]);
    assert.deepEqual(
      [pixel(picture, 90, 55), pixel(picture, 250, 55), pixel(picture, 200, 27)],
      [[64, 64, 64], RED, [214, 24, 96]],
    );
  });

  test("console and network keep their entries across navigations, and results carry page errors", async (rig) => {
    const { agent, site } = rig;
    await visit(rig, `<button onclick="console.log('brewing', 3); fetch('/absent'); spill()">Go</button>`);
    assert.match((await agent.page("console")).text, /recording since/);
    assert.match((await agent.page("click", { contains: "Go" })).value.observed.pageErrors[0], /spill/);
    await agent.browser("navigate", { url: site.page("<script>console.warn('second')</script>"), waitUntil: "load" });
    await until("the message", async () => (await agent.page("console", { contains: "second" })).value.entries.length);
    const { entries } = (await agent.page("console")).value;
    assert.deepEqual([entries[0].level, entries[0].text], ["log", "brewing 3"]);
    assert.doesNotMatch(
      (await agent.page("console", { errorsOnly: true, since: entries[0].seq })).text,
      /brewing|second/,
    );
    assert.match((await agent.page("network", { errorsOnly: true })).text, /GET http:\S+\/absent 404/);
  });
});
