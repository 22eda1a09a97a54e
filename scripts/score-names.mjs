// Scores our accessible names against web-platform-tests pages, through `read` with mode `state`.
// Usage: node scripts/score-names.mjs FOLDER. Each element with `data-expectedlabel` in FOLDER's pages is a case.

import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { ENGINES, startApp, startDisplay, startSite } from "../tests/rig/index.mjs";

const selector = "[data-expectedlabel]";
const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node scripts/score-names.mjs FOLDER");
  process.exit(2);
}
const pages = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".html"));
const [display, site] = await Promise.all([startDisplay(), startSite()]);
const base = site.folder("/cases/", resolve(folder));

for (const engine of ENGINES) {
  const app = await startApp({ display, engine });
  const agent = app.agent();
  let [right, total] = [0, 0];
  for (const page of pages) {
    await agent.open(base + page);
    const { value } = await agent.page("eval", { code: `document.querySelectorAll("${selector}").length` });
    for (let index = 0; index < Number(value.result); index++) {
      const read = async (mode) => (await agent.page("read", { mode, selector, index })).value;
      const [{ attrs }, { name }] = [await read("attrs"), await read("state")];
      total++;
      if (name === attrs["data-expectedlabel"]) right++;
      else console.log(`${engine} ${page}: ${attrs["data-testname"]}: ${JSON.stringify(name)}`);
    }
    await agent.browser("close");
  }
  console.log(`${engine}: ${right} of ${total} (${((100 * right) / total).toFixed(1)}%)`);
  await app.stop();
}
site.stop();
display.stop();
