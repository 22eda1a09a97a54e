// Pages of real libraries from npm, each with enough in it for a random walk.

import { bundled } from "../page/pages.mjs";

const ELEMENT_PLUS = `<link rel=stylesheet href=/npm/element-plus/dist/index.css>
  <script src=/npm/vue/dist/vue.global.prod.js></script><script src=/npm/element-plus/dist/index.full.min.js></script>
  <div id=app><el-tabs model-value=order><el-tab-pane name=order label=Order><el-form label-width=90px>
    <el-form-item label=Name><el-input v-model=name clearable></el-input></el-form-item>
    <el-form-item label=Town><el-select v-model=town><el-option v-for="one in towns" :value=one></el-option></el-select></el-form-item>
    <el-form-item label=Gift><el-switch v-model=gift></el-switch></el-form-item>
    <el-radio-group v-model=town><el-radio v-for="one in towns" :value=one>{{ one }}</el-radio></el-radio-group>
    <el-button @click="open = true">Review</el-button></el-form></el-tab-pane>
    <el-tab-pane name=help label=Help><el-collapse><el-collapse-item title=Returns>Within a month</el-collapse-item></el-collapse></el-tab-pane></el-tabs>
    <el-dialog v-model=open title=Review>{{ name }} in {{ town }}
      <el-button @click="open = false; $message('Saved')">Save</el-button></el-dialog></div>
  <script>Vue.createApp({ data: () => ({ name: "", town: "", gift: false, open: false, towns: ["Bergen", "Leeds"] }) })
    .use(ElementPlus).mount("#app")</script>`;

const MUI = `import React from "react";
  import { createRoot } from "react-dom/client";
  import * as M from "@mui/material";
  function Shop() {
    const [menu, setMenu] = React.useState(null);
    const [rows, setRows] = React.useState([["Tea", "", "4"], ["Cup", "9", ""]]);
    return <>
      <M.Autocomplete options={["Bergen", "Oslo"]} renderInput={(props) => <M.TextField {...props} label="Town" />} />
      <M.FormControlLabel label="Gift" control={<M.Checkbox />} />
      <M.Button onClick={(event) => setMenu(event.currentTarget)}>Actions</M.Button>
      <M.Menu anchorEl={menu} open={!!menu} onClose={() => setMenu(null)}>
        <M.MenuItem onClick={() => { setMenu(null); setRows([...rows, ["Pot", "", "30"]]) }}>Add a pot</M.MenuItem>
      </M.Menu>
      <M.Accordion><M.AccordionSummary>Delivery</M.AccordionSummary><M.AccordionDetails>By ferry</M.AccordionDetails></M.Accordion>
      <M.Table><M.TableBody>{rows.map((row) => <M.TableRow>{row.map((cell) => <M.TableCell>{cell}</M.TableCell>)}</M.TableRow>)}</M.TableBody></M.Table>
    </>;
  }
  createRoot(app).render(<Shop />)`;

const AG_GRID = `<script src=/npm/ag-grid-community/dist/ag-grid-community.min.js></script><div id=grid style="height:400px"></div>
  <script>agGrid.createGrid(grid, { pagination: true, paginationPageSize: 20, rowSelection: { mode: "multiRow" },
    rowData: Array.from({ length: 70 }, (_, at) => ({ item: "Item " + at, price: (at * 7) % 100 })),
    columnDefs: [{ field: "item", filter: true }, { field: "price" }] })</script>`;

function plain(site) {
  const file = site.page(Buffer.from("a,b"), { headers: { "content-disposition": "attachment; filename=a.csv" } });
  const none = site.route((_, response) => response.writeHead(204).end());
  const [fileAt, noneAt, helpAt] = [file, none, site.page("Help")].map((url) => new URL(url).pathname);
  return `<form method=post action=${noneAt}><input name=q aria-label=Query><select aria-label=Size><option>S<option>M</select>
    <label><input type=checkbox> Gift</label><button>Save</button></form>
    <a href=${fileAt}>Report</a> <a href=${fileAt} target=_blank>Report in a tab</a> <a href=${helpAt} target=_blank>Help</a>
    <button onclick="window.open('')">Preview</button><button onclick="confirm('Sure?')">Delete</button><button>Nothing</button>
    <details><summary>More</summary>Hidden at first</details><table><tr><th>Debit<th>Credit<tr><td><td>900</table>`;
}

/** Their addresses, by name. */
export async function servePages(site) {
  const spec = { openapi: "3.0.0", info: { title: "Pets", version: "1" }, paths: {} };
  for (const path of ["/pets", "/toys"]) {
    const parameters = [{ name: "kind", in: "query", schema: { type: "string", enum: ["cat", "dog"] } }];
    spec.paths[path] = { get: { summary: "List", parameters, responses: { 200: { description: "All" } } } };
  }
  return {
    plain: site.page(plain(site)),
    todomvc: `${site.origin}/npm/todomvc/examples/react/index.html`,
    elementPlus: site.page(ELEMENT_PLUS),
    mui: site.page(`<div id=app></div>${(await bundled(site, MUI)).replace(site.origin, "")}`),
    agGrid: site.page(AG_GRID),
    swagger: site.page(`<link rel=stylesheet href=/npm/swagger-ui-dist/swagger-ui.css><div id=ui></div>
      <script src=/npm/swagger-ui-dist/swagger-ui-bundle.js></script>
      <script>SwaggerUIBundle({ spec: ${JSON.stringify(spec)}, dom_id: "#ui", validatorUrl: null })</script>`),
  };
}
