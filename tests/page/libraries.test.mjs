// Component libraries from npm, driven from the text of results alone. Only the checks ask the library for its state.

import assert from "node:assert/strict";
import { onEachEngine, refOf } from "../rig/index.mjs";

async function open({ agent, site }, html, words) {
  await agent.open(site.page(html));
  assert.ok((await agent.page("wait", { contains: words, timeoutMs: 60_000 })).value.matched);
  return agent.snapshot();
}

const elementPlus = (template) => `<link rel=stylesheet href=/npm/element-plus/dist/index.css>
  <script src=/npm/vue/dist/vue.global.prod.js></script><script src=/npm/element-plus/dist/index.full.min.js></script>
  <div id=app></div><script>
  const state = Vue.reactive({ on: true, town: "", teas: [], open: false });
  const towns = ["Bergen", "Leeds", "Oslo"];
  Vue.createApp({ setup: () => ({ state, towns }), template: ${JSON.stringify(template)} }).use(ElementPlus).mount("#app")</script>`;
const OPTIONS = `<el-option v-for="town in towns" :value="town" />`;

onEachEngine("libraries", (test) => {
  test("Element Plus: a switch, and selects with search and with several choices", async (rig) => {
    const snapshot = await open(
      rig,
      elementPlus(`<el-form label-width=90px><el-form-item label=Active><el-switch v-model="state.on" /></el-form-item>
        <el-form-item label=Town><el-select v-model="state.town" filterable>${OPTIONS}</el-select></el-form-item>
        <el-form-item label=Depots><el-select v-model="state.teas" multiple>${OPTIONS}</el-select></el-form-item></el-form>`),
      "Depots",
    );
    await rig.agent.page("uncheck", { ref: refOf(snapshot, 'switch "Active" checked') });
    await rig.agent.page("selectOption", { ref: refOf(snapshot, 'combobox "Town"'), label: "leeds" });
    await rig.agent.page("selectOption", { ref: refOf(snapshot, 'combobox "Depots"'), values: ["Oslo", "Bergen"] });
    assert.deepEqual(await rig.agent.js("state"), { on: false, town: "Leeds", teas: ["Oslo", "Bergen"], open: false });
  });

  test("Element Plus: a select in a modal, and a message", async (rig) => {
    const snapshot = await open(
      rig,
      elementPlus(`<el-button @click="state.open = true">Edit</el-button><el-dialog v-model="state.open" title=Order>
        <el-select v-model="state.town" aria-label=Town>${OPTIONS}</el-select>
        <el-button @click="state.open = false; $message('Saved ' + state.town)">Save</el-button></el-dialog>`),
      "Edit",
    );
    const { text } = await rig.agent.page("click", { ref: refOf(snapshot, "Edit") });
    assert.match(text, /- button "Edit"/);
    await rig.agent.page("selectOption", { ref: refOf(text, "combobox"), label: "Oslo" });
    assert.match((await rig.agent.page("click", { ref: refOf(text, "Save") })).text, /Saved Oslo/);
  });

  test("AG Grid: sort, edit a cell, and read 1,000 rows", async (rig) => {
    const snapshot = await open(
      rig,
      `<script src=/npm/ag-grid-community/dist/ag-grid-community.min.js></script><div id=grid style="height:700px"></div><script>
      const rowData = Array.from({ length: 1000 }, (_, n) => ({ item: "Item " + n, price: (n * 7) % 1000 }));
      agGrid.createGrid(grid, { rowData, rowHeight: 24, columnDefs: [{ field: "item", editable: true }, { field: "price" }] })</script>`,
      "Item 3",
    );
    await rig.agent.page("click", { ref: refOf(snapshot, "Price") });
    const sorted = await rig.agent.snapshot();
    assert.match(sorted, /ascending.*"Item 0".*"Item 143".*"Item 286"/s);
    await rig.agent.page("dblclick", { contains: "Item 143" });
    await rig.agent.page("type", { text: "Oolong", submit: true });
    assert.equal(await rig.agent.js("rowData[143].item"), "Oolong");
    const { items, reachedEnd } = (await rig.agent.page("collect", { role: "grid" })).value;
    const prices = items.slice(1).map((item) => Number(item.split(" | ")[1]));
    assert.deepEqual([prices, reachedEnd], [Array.from({ length: 1000 }, (_, n) => n), true]);
  });

  test("Monaco: type replaces and appends exactly, and read has no gutter", async (rig) => {
    const snapshot = await open(
      rig,
      `<div id=code style="height:300px"></div><script src=/npm/monaco-editor/min/vs/loader.js></script><script>
      require.config({ paths: { vs: location.origin + "/npm/monaco-editor/min/vs" } });
      require(["vs/editor/editor.main"], () => { window.editor = monaco.editor.create(code, { value: "old = 1\\nolder = 2", language: "python" }) })</script>`,
      "older",
    );
    const [ref, text] = [refOf(snapshot, "textbox"), "def f(x):\n    if x:\n        return [x\nf("];
    assert.doesNotMatch((await rig.agent.page("type", { ref, text })).text, /differs/);
    await rig.agent.page("type", { ref, text: '"a")', clear: false });
    assert.equal(await rig.agent.js("editor.getValue()"), `${text}"a")`);
    assert.equal((await rig.agent.page("read", { ref })).value.text, `${text}"a")`);
    assert.doesNotMatch((await rig.agent.page("read")).value.text, /^\d$/m);
  });
});
