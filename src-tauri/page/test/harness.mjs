// Runs the package's modules in Chromium, with no Rust build. Their exports are the global `sb` in each test page.
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { CHROMIUM, OFFLINE } from "../../../tests/rig/app.mjs";
import { ISOLATED_WORLD } from "../build-options.mjs";

const MODULES = [
  "dom/clobbering",
  "dom/event-loop",
  "layout/boxes",
  "layout/visibility",
  "redact/secret-fields",
  "aria/names",
  "aria/roles",
  "snapshot/node-ids",
  "snapshot/snapshot",
  "snapshot/diff",
  "snapshot/changes",
  "content/find",
  "content/visible-text",
  "observe/tracker",
  "actions/actionability",
];

async function bundle(contents, options) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL("..", import.meta.url)) };
  return (await build({ stdin, bundle: true, write: false, format: "iife", ...options })).outputFiles[0].text;
}

const exported = MODULES.map((name) => `export * from "./${name}.ts";`).join("");
const [browser, layers, mainWorld] = await Promise.all([
  chromium.launch({ executablePath: CHROMIUM, args: OFFLINE }),
  bundle(exported, { ...ISOLATED_WORLD, globalName: "exported" }),
  bundle(`import "./main-world/index.ts";`),
]);
const context = await browser.newContext({ viewport: { width: 800, height: 600 } });
await context.route("**", (route) => route.abort());
const page = await context.newPage();
after(() => browser.close());

/** Gives what `run` returns in a fresh document with this body. `hooks` of the main-world script are installed first. */
export async function inPage(html, run, hooks = []) {
  await page.goto("about:blank");
  await page.setContent(`<!doctype html>${html}`);
  await page.evaluate(`((HOOKS) => {${mainWorld}})(${JSON.stringify(hooks)})`);
  await page.evaluate(`{${layers}; globalThis.sb = exported; sb.tracker.listen()}`);
  return page.evaluate(run);
}
