// A snapshot has what a person can see and use, and only that.

import assert from "node:assert/strict";
import { refOf } from "../rig/index.mjs";
import { outline, pageCases, visit } from "./pages.mjs";

pageCases("what a person sees", (test) => {
  test("an element with only a listener is a control, and a root that delegates is none", async (rig) => {
    const snapshot = await visit(
      rig,
      `<div id=app><span id=star class=icon-star style="display:block;width:20px;height:20px"></span>
      <div id=tile>Oolong</div><div id=gone>Keemun</div></div><script>
      const none = () => {};
      for (const one of [app, star, gone]) one.addEventListener("click", none);
      gone.removeEventListener("click", none); tile.onclick = none</script>`,
    );
    assert.equal(outline(snapshot), `- [e] clickable id="star"\n- [e] clickable "Oolong"\n- text "Keemun"`);
  });

  test("a closed shadow root is read and used, but for its secrets", async (rig) => {
    const snapshot = await visit(
      rig,
      `<div id=host><b>Refuse</b></div><script>const root = host.attachShadow({ mode: "closed" });
      root.innerHTML = "<input aria-label=Name><input type=password value=hunter22><button><slot></slot></button><button>Agree</button>";
      for (const one of root.querySelectorAll("button")) one.onclick = () => log.push(root.firstChild.value)</script>`,
    );
    assert.doesNotMatch(snapshot, /hunter22/);
    await rig.agent.page("type", { ref: refOf(snapshot, "Name"), text: "Mei" });
    for (const name of ["Refuse", "Agree"]) await rig.agent.page("click", { ref: refOf(snapshot, name) });
    assert.deepEqual(await rig.agent.js(`log.filter((entry) => entry === "Mei")`), ["Mei", "Mei"]);
  });

  test("a closed root that came with the markup is read, or else named", async ({ agent, site, engine }) => {
    const declared = (name) =>
      `<template shadowrootmode="closed"><button onclick="got = this.textContent">${name}</button></template>`;
    const hydrated = `<x-card>${declared("Keep")}</x-card>
      <script>customElements.define("x-card", class extends HTMLElement { internals = this.attachInternals() })</script>`;
    const open = async (html) =>
      (await agent.browser("open", { url: site.page(html), waitUntil: "load", snapshot: true })).text;
    const first = await open(hydrated);
    assert.doesNotMatch(first, /cannot read/);
    await agent.page("click", { ref: refOf(first, "Keep") });
    assert.equal(await agent.js("got"), "Keep");
    const second = await open(`<div>${declared("Drop")}</div>`);
    if (engine === "native") return assert.match(second, /closed shadow root .* engine chromium/);
    await agent.page("click", { ref: refOf(second, "Drop") });
    assert.equal(await agent.js("got"), "Drop");
  });

  test("what is behind an aria-modal dialog is left out, and its popups are not", async (rig) => {
    const snapshot = await visit(
      rig,
      `<main><button>Erase</button></main><div style="position:fixed;inset:0;background:#0006"></div>
      <div role=dialog aria-modal=true style="position:fixed;top:90px;left:90px;background:#fff"><button>Agree</button></div>
      <div><ul role=listbox style="position:fixed;top:200px;left:90px;background:#fff"><li role=option>Green</ul></div>`,
    );
    assert.match(snapshot, /Agree.*Green/s);
    for (const text of [snapshot, (await rig.agent.page("read")).text]) assert.doesNotMatch(text, /Erase/);
    assert.equal((await rig.agent.page("find", { contains: "Erase" })).value.total, 0);
  });

  test("a banner that only calls itself modal hides nothing", async (rig) => {
    const html = `<button>Buy</button><div role=dialog aria-modal=true style="position:fixed;inset:auto 0 0">Cookies</div>`;
    assert.match(await visit(rig, html), /Buy/);
  });

  test("text that nobody can see is left out, and text over a picture stays", async (rig) => {
    const snapshot = await visit(
      rig,
      `<div style="background:#123"><p style="color:#123">Unseen 1</p><p style="color:#fff">Seen 1</p></div>
      <p>Seen 2 <span style="color:#0000">Unseen 2</span></p>
      <div style="position:relative"><canvas height=40 style="position:absolute;z-index:-1;background:#000"></canvas><p style="color:#fff">Seen 3</p></div>
      <p style="color:#0000;background:linear-gradient(red,blue);background-clip:text">Seen 4</p>
      <div style="transform-style:preserve-3d;transform:rotateY(180deg)"><p style="backface-visibility:hidden">Unseen 3</p>
      <p style="backface-visibility:hidden;transform:rotateY(180deg)">Seen 5</p></div>`,
    );
    for (const text of [snapshot, (await rig.agent.page("read")).text])
      assert.deepEqual(text.match(/\w*[sS]een \d/g), ["Seen 1", "Seen 2", "Seen 3", "Seen 4", "Seen 5"]);
  });

  test("rows come in their order on screen, with the sort state", async (rig) => {
    const row = (top, text) =>
      `<div role=row style="position:absolute;top:${top}px"><i role=gridcell>${text}</i></div>`;
    const snapshot = await visit(
      rig,
      `<div role=grid><div role=row><b role=columnheader aria-sort=descending>Age</b></div>
      <div style="position:relative;height:90px">${row(60, "young")}${row(0, "old")}${row(30, "grown")}</div></div>`,
    );
    assert.match(snapshot, /"Age" descending.*old.*grown.*young/s);
    assert.match((await rig.agent.page("read")).text, /old.*grown.*young/s);
  });

  test("a batch prints the page that it goes to once", async (rig) => {
    const next = rig.site.page("<h1>Arrived</h1>");
    for (const last of [{ action: "snapshot" }, { action: "waitForNavigation" }, { action: "waitForLoadState" }]) {
      await visit(rig, `<a href=${next}>Go</a>`);
      const { text } = await rig.agent.page("batch", { batch: [{ action: "click", contains: "Go" }, last] });
      assert.equal(text.match(/Arrived/g).length, 1, text);
    }
  });

  test("a changed row is reported whole, and a long change keeps its end", async (rig) => {
    await visit(
      rig,
      `<table><tr><td>Tea<td id=price>4<td><input type=checkbox><tr><td>Rice<td>2<td><input type=checkbox></table><pre id=out></pre>
      <button onclick="price.textContent = 5; out.textContent = 'at line '.repeat(200) + 'KeyError'">Go</button>`,
    );
    const { changes } = (await rig.agent.page("click", { contains: "Go" })).value.observed;
    assert.match(changes, /"Tea".*"5".*checkbox.*KeyError/s);
    assert.doesNotMatch(changes, /Rice/);
  });
});
