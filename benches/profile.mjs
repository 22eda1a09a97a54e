// Where the time and the tokens of the comparison's rows go.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGINES, startDisplay, startSite } from "../tests/rig/index.mjs";
import { Ours } from "./contenders.mjs";
import { Columns, machine, ROUNDS, timedAfterPause, tokens, typical } from "./measure.mjs";
import { FIELDS, servePages, show } from "./pages.mjs";

const [display, site] = await Promise.all([startDisplay(), startSite()]);
const pages = servePages(site);
const columns = new Columns();
const { record } = columns;

/** The steps in the app's log, by what they do. All others are short questions about the target. */
const KINDS = {
  input: "wait",
  endInterception: "wait",
  settle: "wait",
  capture: "wait",
  snapshot: "walk",
  begin: "walk",
  finish: "walk",
};
const MS_IN = { ns: 1e-6, µs: 1e-3, ms: 1, s: 1000 };

async function traced(browser, work) {
  const log = () => readFileSync(join(browser.dataDir, "app.log"), "utf8");
  const { length } = log();
  const { ms } = await timedAfterPause(work);
  const result = { ask: 0, walk: 0, wait: 0, steps: 0 };
  for (const [, step, figure, unit] of log()
    .slice(length)
    .matchAll(/(\w+) took ([\d.]+)(ns|µs|ms|s)/g)) {
    result[KINDS[step] ?? "ask"] += figure * MS_IN[unit];
    result.steps++;
  }
  return { ms, result };
}

function recordSteps(label, { ms, result: { ask, walk, wait, steps } }) {
  const [all, ...parts] = [ms, ask, walk, wait].map(Math.round);
  record(label, `${all} = ${parts.join(" + ")} + ${parts.reduce((rest, part) => rest - part, all)}; ${steps}`);
}

/** Clicks from inside the page, and waits until a frame with the words has been painted. */
const clickAlone = (selector, words) => `const start = performance.now();
  document.querySelector("${selector}").click();
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.body.textContent.includes("${words}"));
  performance.now() - start`;

/** The least that any walk must read: each element's style, each block's box, and each text. */
const BARE_WALK = `const start = performance.now();
  let read = 0;
  const visit = (element) => {
    if (element.localName === "slot") element.assignedElements().forEach(visit);
    const { display, visibility, opacity, cursor } = getComputedStyle(element);
    if (display === "none") return;
    read += visibility.length + opacity.length + cursor.length;
    if (display !== "inline") read += element.getBoundingClientRect().top;
    const shut = element.localName === "details" && !element.open;
    for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) {
      if (child.nodeType === 1 && (!shut || child.localName === "summary")) visit(child);
      else if (child.nodeType === 3) read += child.data.length;
    }
  };
  visit(document.body);
  performance.now() - start`;

/** Each with words of the loaded page, the control's line and its selector, and words of the result. */
const CLICKS = [
  ["TodoMVC", pages.todo, "Warm the pot", /checkbox/, "#toggle-all", "Clear completed"],
  ["Swagger UI", pages.swagger, "Delete user", /button.*by status/, "[data-path='/pet/findByStatus']", "Try it out"],
];
const SNAPSHOTS = [
  ["Shoelace components", pages.components, "Save 11"],
  ["AdminLTE dashboard", pages.admin, "All rights"],
  ["SB Admin table", pages.table, "Showing 1 to 10"],
  ["Python manual", pages.python, "Found a bug"],
];

const inPage = async (browser, code) => ({ ms: Number((await browser.page("eval", { code })).split("| ")[1]) });

for (const engine of ENGINES) {
  const browser = await new Ours(engine).prepare(display);
  browser.env.SIDEBAR_BROWSER_LOG = "trace";
  try {
    await browser.start();
    await browser.open(pages.seed);
    await browser.fitViewport();
    for (const [name, url, loaded, control, selector, words] of CLICKS) {
      const afresh = (round) => typical(() => show(browser, pages, url, loaded).then(round));
      const click = (snapshot) => traced(browser, () => browser.click(browser.refOf(snapshot, control)));
      recordSteps(`Click, ${name}`, await afresh(click));
      const alone = await afresh(() => inPage(browser, clickAlone(selector, words)));
      assert.ok(alone.ms > 0);
      record(`The same with \`element.click()\`, until painted, ${name}`, Math.round(alone.ms));
    }
    const form = await typical(async () => {
      const snapshot = await show(browser, pages, pages.form, "Send order");
      const fields = Object.entries(FIELDS).map(([name, text]) => [browser.refOf(snapshot, new RegExp(name)), text]);
      return traced(browser, () => browser.fill(fields, browser.refOf(snapshot, /button/)));
    });
    recordSteps("Five fields and submit", form);
    await show(browser, pages, pages.dashboard, "Refresh");
    recordSteps("Screenshot", await typical(() => traced(browser, () => browser.screenshot())));
    for (const [name, url, loaded] of SNAPSHOTS) {
      await show(browser, pages, url, loaded);
      recordSteps(`Whole snapshot, ${name}`, await typical(() => traced(browser, browser.snapshot)));
      const snapshot = await browser.snapshot();
      record(
        `A bare walk, ${name}`,
        Math.round(
          (await typical(async () => (await timedAfterPause(() => inPage(browser, `{ ${BARE_WALK} }`))).result)).ms,
        ),
      );
      const spentOn = (pattern) => tokens(snapshot) - tokens(snapshot.replace(pattern, ""));
      record(`Its tokens: all; refs; addresses, ${name}`, [/.*/gs, /\[e\d+\] /g, / href=.*/g].map(spentOn).join("; "));
    }
  } finally {
    await browser.stop();
  }
}
site.stop();
display.stop();
console.log(`Medians of ${ROUNDS} on ${machine()}.\n\n${columns.under(ENGINES)}`);
