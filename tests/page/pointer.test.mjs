import assert from "node:assert/strict";
import { refOf, until } from "../rig/index.mjs";
import { bundled, pageCases, visit } from "./pages.mjs";

pageCases("pointer", (test) => {
  test("each kind of click is trusted, and two clicks are no double click", async (rig) => {
    const { agent } = rig;
    const note = "log.push(event.type + (event.shiftKey ? ' with shift' : ''))";
    await visit(
      rig,
      `<button id=b ondblclick="${note}" oncontextmenu="${note}" onmousedown="event.shiftKey && ${note}">B</button>`,
    );
    for (const action of ["click", "click", "dblclick", "rightClick"]) await agent.page(action, { selector: "#b" });
    await agent.page("click", { selector: "#b", modifiers: ["shift"] });
    assert.deepEqual(await agent.js("log"), [
      "b",
      "b",
      "b",
      "b",
      "dblclick",
      "contextmenu",
      "mousedown with shift",
      "b",
    ]);
  });

  test("a banner over the target is named, with a ref, and nothing is clicked", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<button id=buy>Buy</button>
      <div id=banner style="position:fixed;inset:0;background:white" onclick="this.remove()"><p>We use <b>cookies</b></p></div>`,
    );
    const { text } = await agent.refused("covered", "click", { selector: "#buy" });
    assert.deepEqual(await agent.js("log"), []);
    await agent.page("click", { ref: text.match(/covered by \[(e\d+)\] clickable "We use cookies"/)[1] });
    await agent.page("click", { selector: "#buy" });
    assert.deepEqual(await agent.js("log"), ["banner", "buy"]);
  });

  test("a label or a child is no cover, a sticky header is scrolled clear, and a card's own button is avoided", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<header id=header style="position:fixed;inset:0 0 40% 0;background:gray"></header><div style="height:2000px"></div>
      <p style="position:relative"><input id=box type=checkbox><label id=label for=box style="position:absolute;inset:0"></label></p>
      <button id=under><span>Under</span></button>
      <div id=card onclick="" style="display:grid;place-items:center;height:80px"><button id=remove>Remove</button></div>
      <div style="height:2000px"></div>`,
    );
    await agent.page("check", { selector: "#box" });
    await agent.js("under.scrollIntoView()");
    await agent.page("click", { selector: "#under" });
    await agent.page("click", { selector: "#card" });
    assert.deepEqual(await agent.js("log"), ["label", "box", "under", "card"]);
  });

  test("a click on a row keeps clear of its labels, unless it is aimed at their words", async (rig) => {
    await visit(
      rig,
      `<div id=row style="cursor: pointer; display: grid; place-items: center; height: 60px">
      <span id=chip style="background: gold; padding: 4px">Urgent</span></div>`,
    );
    await rig.agent.page("click", { selector: "#row" });
    await rig.agent.page("click", { contains: "Urgent" });
    assert.deepEqual(await rig.agent.js("log"), ["row", "chip"]);
  });

  test("a press that a hover diverts is kept from the page", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<button id=b onpointerover="trap.hidden = false">B</button><div id=trap hidden style="position:fixed;inset:0" onmousedown="log.push('down')">Trap</div>`,
    );
    await agent.refused("covered", "click", { selector: "#b" });
    assert.deepEqual(await agent.js("log"), []);
  });

  test("a target that moves between press and release is not called clicked", async (rig) => {
    await visit(
      rig,
      `<div id=gap></div><button id=b onmousedown="gap.style.height = '200px'" onclick="log.push('hit')">B</button>`,
    );
    await rig.agent.refused("unfulfilled", "click", { selector: "#b" });
    assert.ok(!(await rig.agent.js("log")).includes("hit"));
  });

  test("waits for a target to stop and to be enabled, and refuses one that is not there", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<button id=go onclick="setTimeout(() => { b.disabled = false; b.animate({ translate: ['300px', '0px'] }, 300) }, 100)">Go</button>
      <button id=b disabled onclick="log.push(b.getAnimations().length)">B</button>
      <div aria-disabled=true><button id=off>Off</button></div><button id=gone hidden>Gone</button>`,
    );
    await agent.page("click", { selector: "#go" });
    await agent.page("click", { selector: "#b" });
    await agent.refused("disabled", "click", { selector: "#off" });
    await agent.refused("not-visible", "click", { selector: "#gone" });
    await agent.refused("no-match", "click", { contains: "Gone" });
    await agent.refused("bad-selector", "click", { selector: "text=Go" });
    await agent.refused("bad-index", "click", { selector: "button", index: 4 });
    await agent.refused("bad-target", "click", { x: 9000, y: 10 });
    assert.deepEqual(await agent.js("log"), ["go", 0, "b"]);
  });

  test("several matches are listed with refs, and the innermost text counts", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      "<div><p>Tea <button id=tea>Add</button><p>Cups <button id=cups><b>Add</b></button></div><label>Notes <input id=notes></label>",
    );
    const { text } = await agent.refused("ambiguous", "click", { contains: "add" });
    await agent.page("click", { ref: refOf(text, 'in "Cups Add"') });
    await agent.page("click", { contains: "add", index: 0, x: 0, y: 0 });
    await agent.page("click", { contains: "notes" });
    assert.deepEqual(await agent.js("log"), ["cups", "tea", "notes"]);
  });

  test("a ref follows its item when a row is inserted, or its node is recycled, and is stale when the item goes", async (rig) => {
    const { agent, site } = rig;
    const script = await bundled(
      site,
      `import React from "react"; import { createRoot } from "react-dom/client"; import { flushSync } from "react-dom";
      const root = createRoot(document.getElementById("app"));
      const row = (key) => (item, index) => <div key={key ? item : index}>Item {item} <button onClick={() => log.push(item)}>Delete</button></div>;
      window.show = (items, keyed) => flushSync(() => root.render(items.map(row(keyed))));`,
    );
    await visit(rig, `<div id=app></div>${script}`);
    const refs = async () => [...(await agent.snapshot()).matchAll(/\[(e\d+)\] button/g)].map(([, ref]) => ref);
    await agent.js("show([1, 2, 3], true)");
    const keyed = await refs();
    await agent.js("show([0, 1, 2, 3], true)");
    await agent.page("click", { ref: keyed[1] });
    await agent.js("show([1, 2, 3], false)");
    const recycled = await refs();
    await agent.js("show([2, 3, 4], false)");
    await agent.page("click", { ref: recycled[1] });
    const { text } = await agent.refused("stale-ref", "click", { ref: recycled[0] });
    assert.equal(refOf(text, 'in "Item 2 Delete"'), recycled[1]);
    await agent.page("click", { ref: recycled[2] });
    await agent.refused("stale-ref", "click", { ref: recycled[0] });
    assert.deepEqual((await agent.js("log")).filter(Number.isInteger), [2, 2, 3]);
  });

  test("a ref outlives its own action's changes, but not a neighbour moving into its node", async (rig) => {
    const { agent } = rig;
    const snapshot = await visit(
      rig,
      `<button onclick="textContent = 'Count ' + ++window.count">Count ${"0"}</button>
      <ul>${["Tea", "Cups", "Pots"].map((name) => `<li><span>${name}</span> <button onclick="shift()">Delete</button>`).join("")}</ul>
      <script>count = 0; const shift = () => [...document.querySelectorAll("span")].forEach((one, at, all) => all[at + 1] ? one.textContent = all[at + 1].textContent : one.parentNode.remove())</script>`,
    );
    for (let times = 0; times < 3; times++) await agent.page("click", { ref: refOf(snapshot, "Count") });
    assert.equal(await agent.js("count"), 3);
    await agent.page("click", { ref: refOf(snapshot, "Delete") });
    await agent.refused("stale-ref", "click", { ref: refOf(snapshot, "Delete") });
  });

  test("a ref outlives a snapshot, and is stale after a navigation", async (rig) => {
    const { agent } = rig;
    const first = refOf(await visit(rig, "<button id=b>B</button>"), "B");
    const second = refOf(await agent.snapshot(), "B");
    assert.equal(second, first);
    await agent.page("eval", { code: "setTimeout(() => location.reload())" });
    assert.equal((await agent.page("waitForNavigation")).value.matched, true);
    await agent.refused("stale-ref", "click", { ref: second });
    assert.deepEqual(await agent.js("log"), []);
  });

  test.alone("a click lands at any zoom, on a wrapped link, and under smooth scrolling", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<style>html { scroll-behavior: smooth }</style><div style="height:3000px"></div>
      <p id=around style="width:200px;line-height:3"><span style="display:inline-block;width:165px"></span><a id=link href="javascript:">two words</a></p>`,
    );
    for (const zoomFactor of [0.5, 2, 1]) {
      await agent.browser("zoom", { zoomFactor });
      await agent.js("scrollTo(0, 0)");
      await agent.page("click", { selector: "#link" });
    }
    const { box } = (await agent.page("read", { mode: "box", selector: "#link" })).value;
    await agent.page("click", { x: box.x + 5, y: box.y + box.height - 5 });
    assert.deepEqual(await agent.js("log"), ["link", "link", "link", "link"]);
  });

  test("scroll moves a virtual list's pane, and reports the distance, the new rows and the end", async (rig) => {
    const { agent } = rig;
    const snapshot = await visit(
      rig,
      `<div id=pane style="height:200px;overflow:auto"><div style="height:2000px;position:relative" id=rows></div></div>
      <script>
        const draw = () => { const first = Math.floor(pane.scrollTop / 20); rows.innerHTML = Array.from({ length: 10 }, (_, at) =>
          '<div style="position:absolute;height:20px;top:' + (first + at) * 20 + 'px">Row ' + (first + at) + '</div>').join("") };
        pane.onscroll = draw; draw();
      </script>`,
    );
    const { value, text } = await agent.page("scroll", { ref: refOf(snapshot, "scrollable"), dy: 400 });
    assert.deepEqual([value.moved.y, value.scrollY, value.scrollHeight, value.atEnd], [400, 400, 2000, false]);
    assert.match(text, /text "Row 29"/);
    const end = (await agent.page("scroll", { dy: 99_999 })).value;
    assert.deepEqual([end.moved.y, end.atEnd, await agent.js("pane.scrollTop")], [1400, true, 1800]);
  });

  test("CSS zoom moves no click, and hides nothing from the snapshot", async (rig) => {
    const { agent, site } = rig;
    const frame = site.other.page(`<button style="margin:60px" onclick="textContent = 'Framed hit'">Framed</button>`);
    for (const [root, inner] of [
      [0.5, 1],
      [1, 2.5],
      [1.5, 0.8],
    ]) {
      const snapshot = await visit(
        rig,
        `<style>html { zoom: ${root} }</style><button id=corner style="position:fixed;right:0;bottom:0;padding:40px">Corner</button>
        <div style="zoom:${inner};margin:2000px 40px"><button id=far>Far</button><p><iframe src="${frame}"></iframe></div>`,
      );
      assert.doesNotMatch(snapshot, /Corner.*offscreen/);
      for (const name of ["Far", "Corner"]) await agent.page("click", { ref: refOf(snapshot, name) });
      assert.deepEqual(await agent.js("log"), ["far", "corner"]);
      assert.match((await agent.page("click", { ref: refOf(snapshot, "Framed") })).text, /Framed hit/);
    }
  });

  test("a click keeps clear of a scrollbar that lies over the target's middle", async (rig) => {
    const button = (id) => `<button id=${id} style="float:right;width:32px;height:32px;padding:0">×</button>`;
    const tall = `<p style="height:4000px">`;
    await visit(
      rig,
      `<body style=margin:0>${button("outer")}<div style="width:200px;height:200px;overflow:auto">${button("inner")}${tall}</div>${tall}`,
    );
    for (const selector of ["#outer", "#inner"]) await rig.agent.page("click", { selector });
    assert.deepEqual(await rig.agent.js("log"), ["outer", "inner"]);
  });

  test("a scrollbar has its own room, so a click reaches a small target at the edge", async (rig) => {
    const { agent } = rig;
    const button = (id) => `<button id=${id} style="float:right;width:14px;height:14px;padding:0"></button>`;
    const tall = `<p style="height:4000px;clear:both">`;
    const pane = `<div id=pane style="width:200px;height:200px;overflow:auto">${tall}</p>${button("inner")}${tall}</div>`;
    for (const style of ["", "html { overflow-y: scroll }"]) {
      await visit(rig, `<style>${style}</style><body style=margin:0>${tall}</p>${button("outer")}${pane}${tall}`);
      for (const selector of ["#outer", "#inner"]) await agent.page("click", { selector });
      const after = "[log, scrollY > 0, pane.scrollTop > 0, document.getAnimations().length]";
      assert.deepEqual(await agent.js(after), [["outer", "inner"], true, true, 0]);
    }
    await visit(rig, `<html style="overflow: auto !important"><body style=margin:0>${button("stuck")}${tall}`);
    await agent.page("click", { selector: "#stuck" });
    assert.deepEqual(await agent.js("[log, document.documentElement.clientWidth < innerWidth]"), [["stuck"], true]);
  });

  test("a click reaches a slide that snaps, an area of an image, and a link stretched over a card", async (rig) => {
    const slide = (html) => `<div style="flex: 0 0 300px; scroll-snap-align: start">${html}</div>`;
    const image = `<img usemap=#shop width=200 height=1500 alt=Plan src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">`;
    const snapshot = await visit(
      rig,
      `<style>#card::after { content: ""; position: absolute; inset: 0 }</style>
      <div style="display: flex; width: 300px; overflow: auto; scroll-snap-type: x mandatory; height: 90px">
        ${slide("<button id=first style=float:right>Back</button>")}${slide("Tea").repeat(3)}${slide("<button id=last>Buy</button>")}</div>
      <div style="position: relative; height: 90px">Oolong <a id=card href=#card aria-label=More></a></div>
      ${image}<map name=shop><area id=door href=#door alt=Door shape=circle coords=150,1450,20>
        <area id=till href=#till alt=Till shape=poly coords="10,10, 90,10, 10,90"></map>`,
    );
    assert.match(snapshot, /link "Door" \[offscreen\] href=#door\n.*link "Till" href/);
    for (const name of ["Buy", "Back", "More", "Door", "Till"])
      await rig.agent.page("click", { ref: refOf(snapshot, name) });
    assert.deepEqual(await rig.agent.js("log"), ["last", "first", "card", "door", "till"]);
  });

  test("a click reaches a cell beside a frozen column, a level line, and a point under a scrollbar", async (rig) => {
    const { agent } = rig;
    const cell = (width, style = "") => `<b style="flex: 0 0 ${width}px; background: white; ${style}">.</b>`;
    await visit(
      rig,
      `<div style="display: flex; width: 400px; height: 90px; overflow: auto">${cell(120, "position: sticky; left: 0")}
        <button id=near>A</button>${cell(900)}<button id=far>B</button>${cell(900)}${cell(120, "position: sticky; right: 0")}</div>
      <svg><line id=line x2=200 y1=20 y2=20 stroke=red stroke-width=6 /></svg>
      <button id=corner style="position: fixed; right: 0; top: 0; width: 14px; height: 14px; padding: 0"></button><p style="height: 4000px">`,
    );
    for (const selector of ["#far", "#near", "#line"]) await agent.page("click", { selector });
    await agent.page("click", { x: (await agent.js("corner.offsetLeft")) + 7, y: 7 });
    assert.deepEqual(await agent.js("log"), ["far", "near", "line", "corner"]);
  });

  test("a target that leaves after the first click is not called double-clicked", async (rig) => {
    await visit(rig, `<p id=shy onclick="style.marginTop = '100px'" ondblclick="log.push('twice')">Go</p>`);
    await rig.agent.refused("unfulfilled", "dblclick", { selector: "#shy" });
    assert.ok(!(await rig.agent.js("log")).includes("twice"));
  });

  test("what no scroll can show is not called in view, and what is only covered is", async (rig) => {
    await visit(
      rig,
      `<p id=above style="position: fixed; top: -200px">A</p>
      <div style="height: 20px; overflow: clip"><p style="height: 100px"></p><p id=cut>B</p></div>
      <p id=under style="margin-top: 3000px">C</p><div style="position: fixed; inset: 0"></div>
      <iframe style="position: fixed; top: -500px" srcdoc="<p id=framed>D"></iframe>`,
    );
    for (const selector of ["#above", "#cut", "#framed"])
      await rig.agent.refused("not-visible", "scrollIntoView", { selector });
    assert.ok((await rig.agent.page("scrollIntoView", { selector: "#under" })).value.scrollY > 2000);
  });

  test("a key's result comes after its scroll", async (rig) => {
    await visit(rig, `<p style="height: 4000px">`);
    assert.equal((await rig.agent.page("press", { key: "End" })).value.observed.scrollChanged, true);
    assert.equal(await rig.agent.js("document.scrollingElement.scrollHeight - scrollY - innerHeight"), 0);
  });

  test("images and forms may have the names of the document's properties", async (rig) => {
    const images = ["title", "body", "images", "URL", "dir", "activeElement"].map(
      (name) => `<img name=${name} alt="">`,
    );
    const page = `<title>Old site</title>${images.join("")}<form name=timeline><p onclick="textContent = 'Hit'">Go</form>`;
    await rig.agent.open(rig.site.page(page));
    const { changes, title } = (await rig.agent.page("click", { ref: refOf(await rig.agent.snapshot(), "Go") })).value
      .observed;
    assert.deepEqual([/"Hit"/.test(changes), title], [true, "Old site"]);
  });

  test("scroll finds the one pane that shows among thousands that are shut away", async (rig) => {
    const pane = (id) => `<div id=${id} style="height:200px;overflow:auto"><p style="height:2000px">Tall</div>`;
    await visit(rig, pane("shown") + `<div hidden=until-found>${pane("shut")}</div>`.repeat(3000));
    await rig.agent.page("scroll", { dy: 300 });
    assert.equal(await rig.agent.js("shown.scrollTop"), 300);
  });

  test("an HTML5 drag drops once, with its data, and fails where nothing takes it", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<div id=card draggable=true ondragstart="event.dataTransfer.setData('text/plain', 'tea')">Card</div><p id=floor>Floor</p>
      <div style="height:1500px"></div>
      <div id=zone style="height:60px" ondragover="event.preventDefault()" ondrop="event.preventDefault(); log.push(event.dataTransfer.getData('text/plain'))">Zone</div>`,
    );
    await agent.refused("unfulfilled", "drag", { selector: "#card", toSelector: "#floor" });
    await agent.page("drag", { selector: "#card", toSelector: "#zone" });
    assert.deepEqual(await agent.js("log"), ["tea"]);
  });

  test("a drag follows its destination when the page makes room as it begins", async (rig) => {
    const zone = (id, more = "") =>
      `<div id=${id} ${more} style="height: 60px" ondragover="return false" ondrop="log.push(id)">.</div>`;
    const card = `<div id=card draggable=true ondragstart="setTimeout(() => (bin.hidden = false))">Card</div>`;
    await visit(rig, card + zone("bin", "hidden") + zone("doing") + zone("done"));
    await rig.agent.page("drag", { selector: "#card", toSelector: "#done" });
    assert.deepEqual(await rig.agent.js("log"), ["done"]);
  });

  test("a sortable list is reordered, by drag events and by pointer events", async (rig) => {
    const { agent } = rig;
    const list = (id) =>
      `<ul id=${id}>${["a", "b", "c"].map((name) => `<li style="height:40px">${id} ${name}`).join("")}</ul>`;
    const snapshot = await visit(
      rig,
      `${list("one")}${list("two")}<script src="/npm/sortablejs/Sortable.js"></script>
      <script>new Sortable(one); new Sortable(two, { forceFallback: true })</script>`,
    );
    for (const id of ["one", "two"]) {
      const { text } = await agent.page("drag", { ref: refOf(snapshot, `${id} a`), toRef: refOf(snapshot, `${id} c`) });
      assert.equal(await agent.js(`${id}.textContent`), `${id} b${id} c${id} a`);
      assert.match(text, new RegExp(`changes:\n~ .*"${id} a" \\(moved after "${id} c"\\)$`));
    }
  });

  test("a card goes to the list beside it, onto a card at its own height", async (rig) => {
    const list = (id) =>
      `<div id=${id} style="flex: 1; height: 200px"><div style="height: 40px">${id} card</div></div>`;
    await visit(
      rig,
      `<div style="display: flex">${list("todo")}${list("done")}</div><script src="/npm/sortablejs/Sortable.js"></script>
      <script>for (const list of [todo, done]) new Sortable(list, { group: "cards" })</script>`,
    );
    await rig.agent.page("drag", { contains: "todo card", toContains: "done card" });
    assert.equal(await rig.agent.js("done.textContent"), "todo carddone card");
  });

  test("a row or a column that looks at the pointer from a timer takes a card beside one of its own", async (rig) => {
    for (const [lists, cards] of [
      ["row", "column"],
      ["column", "row"],
    ]) {
      const list = (id, ...names) => `<div id=${id} style="display: flex; flex-direction: ${cards}">
        ${names.map((name) => `<div style="width: 100px; height: 40px">${name}</div>`).join("")}</div>`;
      for (const [toContains, order] of [
        ["Rinse", "Warm Pour Rinse Dry"],
        ["Dry", "Warm Rinse Dry Pour"],
      ]) {
        await visit(
          rig,
          `<div style="display: flex; flex-direction: ${lists}; gap: 200px">
          ${list("todo", "Boil", "Pour")}${list("done", "Warm", "Rinse", "Dry")}</div>
          <script src="/npm/sortablejs/Sortable.js"></script>
          <script>for (const list of [todo, done]) new Sortable(list, { group: "cards", animation: 150, forceFallback: true })</script>`,
        );
        await rig.agent.page("drag", { contains: "Pour", toContains });
        assert.equal(await rig.agent.js(`[...done.children].map((card) => card.textContent).join(" ")`), order);
      }
    }
  });

  test("a card that is dragged to a column's heading goes into its list, and the result says where", async (rig) => {
    const { agent } = rig;
    const column = (name, ...cards) => `<div class=column><h2>${name}</h2><div class=list id=${name}>
      ${cards.map((card) => `<div class=card>${card}</div>`).join("")}</div></div>`;
    for (const forceFallback of [false, true]) {
      await visit(
        rig,
        `<style>.column { float: left; width: 200px } .list { min-height: 60px } .card { padding: 12px; cursor: grab }</style>
        ${column("Todo", "Boil", "Pour", "Sip")}${column("Doing", "Warm")}${column("Done")}
        <script src="/npm/sortablejs/Sortable.js"></script>
        <script>for (const list of [Todo, Doing, Done]) new Sortable(list, { group: "cards", forceFallback: ${forceFallback} })</script>`,
      );
      for (const [card, name] of [
        ["Boil", "Done"],
        ["Pour", "Doing"],
      ]) {
        const { text } = await agent.page("drag", { contains: card, toContains: name });
        assert.match(await agent.js(`${name}.textContent`), new RegExp(card));
        assert.match(text, new RegExp(`to the list under \\[e\\d+\\] heading "${name}"`));
        assert.match(text, /\(moved after "(Done|Doing|Warm)"\)/);
        assert.doesNotMatch(text, /took it away/);
      }
    }
  });

  test("a card reaches a column whose cards take no pointer events during the drag", async (rig) => {
    const column = (name, card) =>
      `<div class=column><h2>${name}</h2><div id=${name}><p class=card>${card}</p></div></div>`;
    await visit(
      rig,
      `<style>.column { float: left; width: 200px } .card { cursor: grab; user-select: none } .dragging .card { pointer-events: none }</style>
      ${column("Todo", "Boil")}${column("Doing", "Warm")}<script>
      onpointerdown = ({ target }) => { window.held = target };
      onpointermove = ({ buttons }) => document.body.classList.toggle("dragging", buttons > 0);
      onpointerup = ({ x, y }) => document.elementFromPoint(x, y).closest("[id]")?.append(held)</script>`,
    );
    const { text } = await rig.agent.page("drag", { contains: "Boil", toContains: "Doing" });
    assert.equal(await rig.agent.js("Doing.textContent"), "WarmBoil");
    assert.match(text, /to the list under \[e\d+\] heading "Doing"/);
  });

  test("a drag that is cancelled leaves no button down, and a cancelled queued call never runs", async (rig) => {
    const { agent, site } = rig;
    const pressed = site.page("");
    await visit(
      rig,
      `<div id=pad style="height:400px" onpointerdown="window.down = true; fetch('${pressed}')" onpointerup="window.down = false"></div><button id=never>Never</button>`,
    );
    const cancel = new AbortController();
    const start = (args) => agent.call("sidebar_page", args, cancel).catch((error) => error.name);
    const calls = [start({ action: "drag", x: 20, y: 20, toX: 300, toY: 380, dragSteps: 40 })];
    await until("the press", () => site.hits(pressed).length);
    calls.push(start({ action: "click", selector: "#never" }));
    cancel.abort();
    assert.deepEqual(await Promise.all(calls), ["AbortError", "AbortError"]);
    assert.deepEqual(await agent.js("[down, log.includes('never')]"), [false, false]);
  });
});
