// Input as a hand gives it, on controls that pages build themselves.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { refOf } from "../rig/index.mjs";
import { pageCases, slow, visit } from "./pages.mjs";

pageCases("widgets", (test, engine) => {
  test("type sends keys to a field that listens for them, unless told to fill", async (rig) => {
    await visit(rig, `<input id=a><script>a.addEventListener("keyup", ({ key }) => log.push(key))</script>`);
    await rig.agent.page("type", { selector: "#a", text: "42" });
    await rig.agent.page("type", { selector: "#a", text: "7", inputMode: "fill" });
    assert.deepEqual(await rig.agent.js("[log, a.value]"), [["4", "2"], "7"]);
  });

  test("a code goes into its boxes, a digit each", async (rig) => {
    await visit(rig, `<p oninput="event.target.nextSibling?.focus()">${"<input maxlength=1>".repeat(3)}</p>`);
    const { text } = await rig.agent.page("type", { selector: "input", index: 0, text: "907" });
    assert.match(text, /moved the focus on/);
    assert.deepEqual(await rig.agent.js(`[...document.querySelectorAll("input")].map((box) => box.value)`), [
      "9",
      "0",
      "7",
    ]);
  });

  test("an editor's hidden textarea takes text", async (rig) => {
    await visit(
      rig,
      `<div style="position:relative"><textarea id=keys style="position:absolute;width:1px;height:1em;z-index:-1"></textarea>
      <div style="height:200px;background:#eee"></div></div>`,
    );
    await rig.agent.page("type", { selector: "#keys", text: "x = 1" });
    assert.equal(await rig.agent.js("keys.value"), "x = 1");
  });

  test("holdMs keeps a button and a key down", async (rig) => {
    await visit(
      rig,
      `<button id=b>Hold</button><script>let since; window.spans = [];
      b.onpointerdown = b.onkeydown = () => { since = performance.now() };
      b.onpointerup = b.onkeyup = () => { spans.push(performance.now() - since >= 290) }</script>`,
    );
    await rig.agent.page("click", { selector: "#b", holdMs: 300 });
    await rig.agent.page("press", { selector: "#b", key: "a", holdMs: 300 });
    assert.deepEqual(await rig.agent.js("spans"), [true, true]);
  });

  test("drag follows a path, however it is written", async (rig) => {
    await visit(rig, `<body style="height:400px" onpointermove="event.buttons && log.push(event.x + ',' + event.y)">`);
    const points = [
      [20, 20],
      [200, 40],
      [60, 180],
    ];
    for (const path of [points, points.map(([x, y]) => ({ y, x })), "20,20 200,40 60,180"]) {
      await rig.agent.page("drag", { path });
      assert.match((await rig.agent.js("log.splice(0)")).join(" "), /200,40 .*60,180/);
    }
    await rig.agent.refused("bad-args", "drag", { path: "20,20 30", x: 1, y: 1 });
  });

  test("scroll turns the wheel over what listens for it", async (rig) => {
    await visit(
      rig,
      `<div id=map style="height:300px">Zoom 5</div><div style="height:3000px"></div><script>
      map.addEventListener("wheel", (event) => { event.preventDefault(); map.textContent = event.deltaY < 0 ? "Zoom 6" : "Zoom 4" })</script>`,
    );
    assert.match((await rig.agent.page("scroll", { selector: "#map", dy: -100 })).text, /Zoom 6/);
  });

  test("options of one label are ambiguous, and find reaches into a long list", async (rig) => {
    const many = Array.from({ length: 300 }, (_, n) => `<option>Shelf ${n}`).join("");
    await visit(
      rig,
      `<select><optgroup label=Green><option value=1>House</optgroup><optgroup label=Black><option value=2>House</optgroup>${many}</select>`,
    );
    const refusal = await rig.agent.refused("ambiguous", "selectOption", { selector: "select", label: "House" });
    assert.match(refusal.text, /"Green" \(optionIndex 0\).*"Black" \(optionIndex 1\)/);
    const { text } = await rig.agent.page("find", { contains: "shelf 271" });
    await rig.agent.page("selectOption", { ref: refOf(text, "combobox"), label: "Shelf 271" });
    assert.match(text, /option "Shelf 271"/);
  });

  test("selectOption fails on a listbox that ignores the click", async (rig) => {
    await visit(rig, "<ul role=listbox id=list><li role=option>Green<li role=option>Black</ul>");
    await rig.agent.refused("unfulfilled", "selectOption", { selector: "#list", label: "Black" });
    assert.match(
      (await rig.agent.refused("no-match", "selectOption", { selector: "#list", label: "Red" })).text,
      /"Green","Black"/,
    );
  });

  test("collect gives each row of a virtual list once, also rows that read alike", async (rig) => {
    await visit(
      rig,
      `<div id=pane style="height:200px;overflow:auto"><div id=rows style="position:relative;height:3000px"></div></div><script>
      const draw = () => { const first = Math.floor(pane.scrollTop / 25);
        rows.innerHTML = Array.from({ length: Math.min(10, 120 - first) }, (_, n) => first + n)
          .map((n) => '<div style="position:absolute;top:' + n * 25 + 'px">Box ' + (n >> 1) + "</div>").join("") };
      pane.onscroll = draw; pane.scrollTop = 500; draw()</script>`,
    );
    const { items, reachedEnd } = (await rig.agent.page("collect", { selector: "#pane" })).value;
    assert.deepEqual(
      items,
      Array.from({ length: 120 }, (_, n) => `Box ${n >> 1}`),
    );
    assert.deepEqual([reachedEnd, await rig.agent.js("pane.scrollTop")], [true, 500]);
    assert.match((await rig.agent.page("collect", { selector: "#pane", maxChars: 200 })).text, /stopped at maxChars/);
  });

  test("collect waits for rows that are drawn after a pause, and over several frames", async (rig) => {
    await visit(
      rig,
      `<div id=pane style="height:200px;overflow:auto"><div id=rows style="position:relative;height:750px"></div></div><script>
      const draw = async () => { const first = Math.floor(pane.scrollTop / 25); rows.innerHTML = "";
        for (let n = Math.min(30, first + 9); n-- > first; await new Promise(requestAnimationFrame))
          rows.insertAdjacentHTML("beforeend", '<div style="position:absolute;height:25px;top:' + n * 25 + 'px">Box ' + n + "</div>") };
      pane.onscroll = () => setTimeout(draw, 100); draw()</script>`,
    );
    const { items } = (await rig.agent.page("collect", { selector: "#pane" })).value;
    assert.deepEqual(
      items,
      Array.from({ length: 30 }, (_, n) => `Box ${n}`),
    );
  });

  test("collect keeps each value in its column", async (rig) => {
    await visit(
      rig,
      `<table><tr><th>Date<th>Text<th hidden>Id<th>Debit<th>Credit
      <tr><td rowspan=2>2 Jan<td>Rent<br>in|out<td hidden>1<td>40<td><tr><td>Salary<td hidden>2<td><td>900<tr><td colspan=3>Sum<td>860</table>`,
    );
    assert.deepEqual((await rig.agent.page("collect")).value.items, [
      "Date | Text | Debit | Credit",
      "2 Jan | Rent in\\|out | 40 | ",
      " | Salary |  | 900",
      "Sum |  |  | 860",
    ]);
  });

  test("selectOption waits for a list whose options come late", async (rig) => {
    await visit(
      rig,
      `<button id=town role=combobox aria-controls=list onclick="setTimeout(() => list.hidden = false, 2000)">Town</button>
      <ul id=list role=listbox hidden><li role=option onclick="town.textContent = 'Oslo'; list.hidden = true">Oslo</ul>`,
    );
    await rig.agent.page("selectOption", { selector: "#town", label: "Oslo" });
    assert.equal(await rig.agent.js("town.textContent"), "Oslo");
  });

  test("collect waits for a feed's next page", async (rig) => {
    await visit(
      rig,
      `<main id=feed></main><p id=more>More</p><script>let n = 0;
      const add = () => { for (let i = 0; i < 10; i++) feed.insertAdjacentHTML("beforeend", '<article style="height:200px">Post ' + ++n) };
      add(); new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && n < 30 && fetch("${slow(rig.site, 150, "")}").then(add)).observe(more)</script>`,
    );
    const { items, reachedEnd } = (await rig.agent.page("collect")).value;
    assert.deepEqual([items.length, items.at(-1), reachedEnd], [30, "Post 30", true]);
  });

  test("a scroll without a target moves a text area only if that fills the page", async (rig) => {
    for (const [size, top] of [
      ["width:300px;height:80px", 0],
      ["width:90vw;height:90vh", 200],
    ]) {
      await visit(rig, `<textarea id=notes style="${size}">${"Tea\n".repeat(200)}</textarea>`);
      const { moved } = (await rig.agent.page("scroll", { dy: 200 })).value;
      assert.deepEqual([moved.y, await rig.agent.js("notes.scrollTop")], [top, top]);
    }
  });

  test("a full-page screenshot unrolls an app's main pane, and puts it back", async (rig) => {
    await visit(
      rig,
      `<body style="margin:0"><div style="position:fixed;inset:0;display:flex;flex-direction:column"><header style="height:40px;flex:none">Top</header>
      <main style="overflow:auto"><div style="height:1800px"></div></main></div><script>document.querySelector("main").scrollTop = 70</script>`,
    );
    const state = `[document.querySelector("main").scrollTop, document.querySelector("main").outerHTML, document.documentElement.scrollHeight]`;
    const before = await rig.agent.js(state);
    const { height, scale } = (await rig.agent.page("screenshot", { fullPage: true })).value;
    assert.equal(Math.round(height / scale), 1840);
    assert.deepEqual(await rig.agent.js(state), before);
  });

  test("download saves a form's answer that the engine could show, with one request", async (rig) => {
    const report = rig.site.page(Buffer.from("%PDF-1.4"), { headers: { "content-type": "application/pdf" } });
    await visit(rig, `<form method=post action="${report}"><button>Statement</button></form>`);
    const { path } = (await rig.agent.page("download", { contains: "Statement" })).value;
    assert.equal(await readFile(path, "utf8"), "%PDF-1.4");
    assert.deepEqual(
      rig.site.hits(report).map(({ method }) => method),
      ["POST"],
    );
  });

  test("a page that prints is saved as a PDF, unless it may show a secret", async (rig) => {
    await visit(rig, `<title>Bill</title><button onclick="print()">Print</button>`);
    const { text } = await rig.agent.page("click", { contains: "Print" });
    const path = JSON.parse(text.match(/saved as (".*Bill.*\.pdf")/)?.[1] ?? assert.fail(text));
    assert.match(await readFile(path, "latin1"), /^%PDF.*%%EOF/s);
    await visit(rig, `<input type=password><button onclick="print()">Print</button>`);
    assert.match((await rig.agent.page("click", { contains: "Print" })).text, /not saved: it may show a secret/);
  });

  test("help has topics", async ({ agent }) => {
    assert.match((await agent.page("help", { topic: "typing" })).text, /inputMode/);
  });

  // WebKit has neither API.
  if (engine !== "chromium") return;

  test("an EditContext editor takes text", async (rig) => {
    await visit(
      rig,
      `<div id=code role=textbox tabindex=0 style="height:50px"></div><script>code.editContext = new EditContext()</script>`,
    );
    await rig.agent.page("type", { selector: "#code", text: "let y" });
    assert.equal(await rig.agent.js("code.editContext.text"), "let y");
  });

  test("upload answers showOpenFilePicker", async (rig) => {
    await writeFile(join(rig.app.workspace, "list.txt"), "Oolong");
    await visit(
      rig,
      `<button onclick="showOpenFilePicker().then(([one]) => one.getFile()).then((file) => file.text()).then((text) => this.after(text))">Import</button>`,
    );
    await rig.agent.page("upload", { contains: "Import", paths: ["list.txt"] });
    assert.ok((await rig.agent.page("wait", { contains: "Oolong" })).value.matched);
  });
});
