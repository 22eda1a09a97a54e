// Component libraries from npm, driven from the text of results alone. Only the checks ask the library for its state.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { refOf } from "../rig/index.mjs";
import { pageCases } from "./pages.mjs";

async function open({ agent, site }, html, words) {
  await agent.open(site.page(html));
  assert.ok((await agent.page("wait", { contains: words, timeoutMs: 60_000 })).value.matched);
  return agent.snapshot();
}

const elementPlus = (
  template,
  state = { on: true, town: "", teas: [], open: false },
) => `<link rel=stylesheet href=/npm/element-plus/dist/index.css>
  <script src=/npm/vue/dist/vue.global.prod.js></script><script src=/npm/element-plus/dist/index.full.min.js></script>
  <div id=app></div><script>
  const state = Vue.reactive(${JSON.stringify(state)});
  const places = [{ label: "Norway", value: "no", children: ["Bergen", "Oslo"].map((label) => ({ label, value: label })) }];
  const towns = ["Bergen", "Leeds", "Oslo"];
  Vue.createApp({ setup: () => ({ state, towns, places }), template: ${JSON.stringify(template)} }).use(ElementPlus).mount("#app")</script>`;
const OPTIONS = `<el-option v-for="town in towns" :value="town" />`;

const MUI_FORM = `import React from "react";
  import { createRoot } from "react-dom/client";
  import { Autocomplete, FormControlLabel, MenuItem, Slider, Switch, TextField } from "@mui/material";
  window.state = {};
  const keep = (key) => (event, value) => (state[key] = value?.props?.value ?? value);
  createRoot(app).render(<>
    <Autocomplete options={["Bergen", "Oslo"]} onChange={keep("town")} renderInput={(props) => <TextField {...props} label="Town" />} />
    <TextField select fullWidth label="Size" defaultValue="S" onChange={keep("size")}>
      <MenuItem value="S">S</MenuItem><MenuItem value="M">M</MenuItem>
    </TextField>
    <FormControlLabel label="Gift" control={<Switch onChange={keep("gift")} />} />
    <Slider aria-label="Tip" onChange={keep("tip")} />
  </>)`;

pageCases("libraries", (test) => {
  test("Element Plus: a date range, a cascader, a tree and an upload", async (rig) => {
    const { agent, app } = rig;
    const snapshot = await open(
      rig,
      elementPlus(
        `<el-form label-width=90px><el-form-item label=Stay>
          <el-date-picker v-model="state.stay" type=daterange value-format=YYYY-MM-DD end-placeholder=Until /></el-form-item>
        <el-form-item label=Place><el-cascader v-model="state.place" :options=places /></el-form-item></el-form>
        <el-tree :data=places show-checkbox node-key=value @check="(_, now) => state.depots = now.checkedKeys" />
        <el-upload :auto-upload=false @change="(file) => state.file = file.name"><el-button>Attach</el-button></el-upload>`,
        { stay: [], place: [] },
      ),
      "Attach",
    );
    const click = async (text, part) => (await agent.page("click", { ref: refOf(text, part) })).text;
    await agent.page("type", { ref: refOf(snapshot, '"Stay"'), text: "2030-03-04" });
    await agent.page("type", { ref: refOf(snapshot, '"Until"'), text: "2030-03-09", submit: true });
    await click(await click(await click(snapshot, 'textbox "Place"'), "Norway"), "Oslo");
    await agent.page("check", { ref: refOf(await click(snapshot, 'treeitem "Norway"'), 'checkbox "Bergen"') });
    await writeFile(join(app.workspace, "map.txt"), "north");
    await agent.page("upload", { ref: refOf(snapshot, "Attach"), paths: ["map.txt"] });
    const wanted = { stay: ["2030-03-04", "2030-03-09"], place: ["no", "Oslo"], depots: ["Bergen"], file: "map.txt" };
    assert.deepEqual(await agent.js("state"), wanted);
  });

  test("MUI: an autocomplete, a select, a switch and a slider, each named once", async (rig) => {
    const stdin = { contents: MUI_FORM, loader: "jsx", resolveDir: import.meta.dirname };
    const [bundle] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
    const script = rig.site.page(Buffer.from(bundle.contents), { headers: { "content-type": "text/javascript" } });
    const snapshot = await open(rig, `<div id=app></div><script src=${script}></script>`, "Gift");
    assert.deepEqual(snapshot.match(/"(Town|Size|Gift|Tip)"/g), ['"Town"', '"Size"', '"Gift"', '"Tip"']);
    await rig.agent.page("selectOption", { ref: refOf(snapshot, "Town"), label: "Oslo" });
    await rig.agent.page("selectOption", { ref: refOf(snapshot, "Size"), label: "M" });
    await rig.agent.page("check", { ref: refOf(snapshot, "Gift") });
    await rig.agent.page("type", { ref: refOf(snapshot, "Tip"), text: "30" });
    assert.deepEqual(await rig.agent.js("state"), { town: "Oslo", size: "M", gift: true, tip: 30 });
  });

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

  test("AG Grid: sort, edit a cell, filter, and read 1,000 rows", async (rig) => {
    const snapshot = await open(
      rig,
      `<script src=/npm/ag-grid-community/dist/ag-grid-community.min.js></script><div id=grid style="height:700px;width:430px"></div><script>
      const rowData = Array.from({ length: 1000 }, (_, n) => ({ item: "Item " + n, price: (n * 7) % 1000 }));
      api = agGrid.createGrid(grid, { rowData, rowHeight: 24, columnDefs: [{ field: "item", editable: true, filter: true }, { field: "price" }] })</script>`,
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
    assert.doesNotMatch(sorted, /resize/);
    const filter = await rig.agent.page("click", { ref: refOf(await rig.agent.snapshot(), "filter") });
    await rig.agent.page("type", { ref: refOf(filter.text, "textbox"), text: "Item 99" });
    assert.equal(await rig.agent.js("api.getDisplayedRowCount()"), 11);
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
