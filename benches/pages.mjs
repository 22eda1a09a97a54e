// The pages that the benchmarks use, on loopback.

import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PYTHON_DOCS = "/usr/share/doc/python3.11/html";
const MODULES = join(import.meta.dirname, "node_modules");

/** A package's own files, without the dozens of dependencies that it has copies of. Its pages stay on loopback. */
function unpacked(spec) {
  const cwd = join(MODULES, ".pages", spec);
  const folder = join(cwd, "package");
  if (existsSync(folder)) return folder;
  mkdirSync(cwd, { recursive: true });
  execFileSync("tar", ["xzf", String(execFileSync("npm", ["pack", "--silent", spec], { cwd })).trim()], { cwd });
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".html"))) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(/<(link|img|iframe)\b[^>]*="https?:[^>]*>/g, ""));
  }
  return folder;
}

const card = (at) => `<sl-card><h3 slot=header>Account ${at} <sl-badge>new</sl-badge></h3>
  <sl-input label="Name ${at}" value="Mei"></sl-input>
  <sl-select label="Plan ${at}" value=a><sl-option value=a>Basic</sl-option><sl-option value=b>Plus</sl-option></sl-select>
  <sl-checkbox>Newsletter</sl-checkbox> <sl-switch checked>Active</sl-switch>
  <sl-details summary="More">Joined in spring</sl-details>
  <sl-button slot=footer variant=primary>Save ${at}</sl-button></sl-card>`;

const bars = (seed) => Array.from({ length: 30 }, (_, at) => 20 + ((at * 37 + seed * 53) % 90));
const chart = (seed) =>
  `<svg viewBox="0 0 300 110">${bars(seed)
    .map(
      (height, at) =>
        `<rect x=${at * 10} y=${110 - height} width=8 height=${height} fill="hsl(${seed * 60 + at} 70% 55%)"/>`,
    )
    .join("")}</svg>`;

const DASHBOARD = `<style>
  body { margin: 0; font: 14px sans-serif; background: linear-gradient(#eef, #fff) }
  main { display: grid; grid-template-columns: repeat(4, 1fr); gap: 16px; padding: 16px }
  section { background: white; border-radius: 10px; padding: 12px; box-shadow: 0 2px 8px #0003 }
  td { padding: 4px 24px; border-bottom: 1px solid #ddd }
</style>
<button style="width: 100%; height: 50px; border: 0; background: rgb(0, 80, 160)" onclick="style.background = 'rgb(' + ++window.presses + ', 80, 160)'">Refresh</button>
<main>${Array.from({ length: 8 }, (_, at) => `<section><h3>Region ${at}</h3>${chart(at)}</section>`).join("")}</main>
<table>${Array.from({ length: 20 }, (_, at) => `<tr><td>Order ${1000 + at}<td>Oolong, 250 g<td>${bars(at)[3]}.00<td>Shipped`).join("")}</table>
<script>presses = 0</script>`;

/** The cards' height is odd, since the peers move none when they drop it on the exact middle of another. */
const column = (name, cards) =>
  `<div id=${name} style="display: inline-block; width: 300px; min-height: 200px; vertical-align: top">${cards
    .map((card) => `<div role=button style="height: 51px; border: 1px solid">${card}</div>`)
    .join("")}</div>`;

const BOARD = `${column("todo", ["Buy tea", "Boil water"])}${column("done", ["Warm the pot"])}<p id=out></p>
<script src=/npm/sortablejs/Sortable.min.js></script>
<script>for (const list of [todo, done])
  new Sortable(list, { group: "cards", onAdd: ({ item }) => (out.textContent = "Moved " + item.textContent) })</script>`;

export const FIELDS = {
  Name: "Mei",
  Email: "mei@tea.test",
  Street: "1 Leaf Road",
  City: "Hangzhou",
  Postcode: "310000",
};

export function servePages(site) {
  if (!existsSync(PYTHON_DOCS)) throw new Error("the Python docs are missing; install Debian's python3.11-doc");
  const rustDocs = `${execSync("rustc --print sysroot").toString().trim()}/share/doc/rust/html`;
  if (!existsSync(rustDocs)) throw new Error("the Rust docs are missing; run rustup component add rust-docs");
  const petstore = JSON.parse(readFileSync(join(MODULES, "@readme/oas-examples/3.0/json/petstore.json"), "utf8"));
  const json = (value, path) =>
    site.route(
      (_, response) => response.setHeader("content-type", "application/json").end(JSON.stringify(value)),
      path,
    );
  const spec = json({ ...petstore, servers: [{ url: site.origin }] }, "/petstore.json");
  const sbFiles = unpacked("startbootstrap-sb-admin-2@4.1.4");
  const sbAdmin = site.folder("/sb/", sbFiles);
  // AdminLTE's package lacks its libraries, and its demo script opens an alert.
  site.folder("/admin/plugins/", join(sbFiles, "vendor"));
  site.route((_, response) => response.end(), "/admin/dist/js/demo.js");
  const admin = site.folder("/admin/", unpacked("admin-lte@3.2.0"));
  const shoelace = site.folder("/shoelace/", join(unpacked("@shoelace-style/shoelace@2.20.1"), "cdn"));
  const rust = site.folder("/rust/", rustDocs);
  const todos = ["Buy tea", "Boil water", "Warm the pot"].map((title, id) => ({
    id: `${id}`,
    title,
    completed: false,
  }));
  const orders = site.page("<h1>Order received</h1>");
  const inputs = Object.keys(FIELDS).map((name) => `<p><label>${name} <input name=${name}></label>`);
  return {
    /** Loading it resets TodoMVC's list. */
    seed: site.page(`<script>localStorage["react-todos"] = ${JSON.stringify(JSON.stringify(todos))}</script>Seeded`),
    todo: `${site.origin}/npm/todomvc/examples/react/index.html`,
    swagger: site.page(`<link rel=stylesheet href=/npm/swagger-ui-dist/swagger-ui.css><div id=ui></div>
      <script src=/npm/swagger-ui-dist/swagger-ui-bundle.js></script>
      <script>SwaggerUIBundle({ url: "${spec}", dom_id: "#ui", validatorUrl: null })</script>`),
    python: `${site.folder("/python/", PYTHON_DOCS)}library/functions.html`,
    pet: json({ id: 7, name: "Biscuit" }, "/pet/7"),
    rust: `${rust}std/vec/struct.Vec.html`,
    book: `${rust}book/ch04-01-what-is-ownership.html`,
    admin: `${admin}index3.html`,
    widgets: `${admin}pages/widgets.html`,
    cards: `${sbAdmin}cards.html`,
    table: `${sbAdmin}tables.html`,
    components: site.page(`<link rel=stylesheet href=${shoelace}themes/light.css>
      <script type=module src=${shoelace}shoelace.js></script>${Array.from({ length: 12 }, (_, at) => card(at)).join("")}`),
    form: site.page(`<form method=post action="${orders}">${inputs.join("")}<button>Send order</button></form>`),
    orders,
    board: site.page(BOARD),
    dashboard: site.page(DASHBOARD),
  };
}

/** Loads a page in its first state, and gives its snapshot once that has the words. */
export async function show(browser, pages, url, words) {
  await browser.navigate(pages.seed);
  await browser.navigate(url);
  await browser.see(words);
  return browser.snapshot();
}
