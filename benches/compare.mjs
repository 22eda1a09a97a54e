// Single calls of both of our engines beside three peers, on the same pages in one run. Each result is checked before
// it counts. The held-out pages are for reporting: do not tune to them.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { startDisplay, startSite } from "../tests/rig/index.mjs";
import { machine, median, pssMib, ROUNDS, timed, timedAfterPause, tokens, typical } from "./measure.mjs";
import { FIELDS, servePages, show } from "./pages.mjs";
import { chosen, contenders, Results, using } from "./results.mjs";

const [display, site] = await Promise.all([startDisplay(), startSite()]);
const pages = servePages(site);
const results = new Results();

/** `end` is words from the page's end, which a whole snapshot must have. */
const SNAPSHOTS = [
  { name: "Shoelace components", url: pages.components, end: "Save 11" },
  { name: "AdminLTE dashboard", url: pages.admin, end: "All rights reserved" },
  { name: "Python manual", url: pages.python, end: "Found a bug" },
  { name: "SB Admin table", url: pages.table, end: "Showing 1 to 10", isHeldOut: true },
  { name: "Rust book", url: pages.book, end: "Luckily for us", isHeldOut: true },
];
/** `words` show what the click did. */
const CLICKS = [
  { name: "TodoMVC", url: pages.todo, end: "Warm the pot", control: /checkbox/, words: "Clear completed" },
  {
    name: "Swagger UI",
    url: pages.swagger,
    end: "Delete user",
    control: /button.*Pets by status/,
    words: "Try it out",
  },
  { name: "AdminLTE menu", url: pages.widgets, end: "All rights", control: /link ".*Tables/, words: "Simple Tables" },
  {
    name: "SB Admin menu",
    url: pages.table,
    end: "Showing 1",
    control: /link ".*Utilities/,
    words: "Borders",
    isHeldOut: true,
  },
  {
    name: "SB Admin paging",
    url: pages.table,
    end: "Showing 1",
    control: /link "Next/,
    words: "Showing 11",
    isHeldOut: true,
  },
];

/** Times an action, and the snapshots that it takes to see `words` if its own result lacks them. */
const actAndSee = (browser, act, words) =>
  timedAfterPause(async () => {
    const text = await act();
    return text.includes(words) ? text : text + (await browser.see(words));
  });

async function measureSnapshot(browser, { name, url, end, isHeldOut }) {
  await show(browser, pages, url, end);
  const { ms, result } = await typical(() => timedAfterPause(browser.snapshot));
  assert.ok(result.includes(end) && !/continue with cursor/.test(result), `${browser.name}: ${name} is not whole`);
  results.record(browser, `Whole snapshot, ${name}, ms`, ms, isHeldOut);
  results.record(browser, `Whole snapshot, ${name}, tokens`, tokens(result), isHeldOut);
}

async function measureClick(browser, { name, url, end, control, words, isHeldOut }) {
  const { ms, result } = await typical(async () => {
    const snapshot = await show(browser, pages, url, end);
    assert.ok(!snapshot.includes(words), `${browser.name}: ${name} shows ${words} before the click`);
    return actAndSee(browser, () => browser.click(browser.refOf(snapshot, control)), words);
  });
  results.record(browser, `Click and see, ${name}, ms`, ms, isHeldOut);
  results.record(browser, `Click and see, ${name}, tokens`, tokens(result), isHeldOut);
}

async function measureForm(browser) {
  const { ms } = await typical(async () => {
    const snapshot = await show(browser, pages, pages.form, "Send order");
    const refOf = (pattern) => browser.refOf(snapshot, new RegExp(pattern));
    const fields = Object.entries(FIELDS).map(([name, value]) => [refOf(`textbox "${name}`), value]);
    const before = site.hits(pages.orders).length;
    const round = await actAndSee(browser, () => browser.fill(fields, refOf('button "Send order')), "Order received");
    const sent = site.hits(pages.orders).slice(before);
    assert.deepEqual(
      sent.map(({ body }) => String(body)),
      [String(new URLSearchParams(FIELDS))],
    );
    return round;
  });
  results.record(browser, "Five fields and submit, ms", ms);
}

async function measureDrag(browser) {
  const { ms } = await typical(async () => {
    const snapshot = await show(browser, pages, pages.board, "Warm the pot");
    const refs = [/button "Buy tea/, /button "Warm the pot/].map((card) => browser.refOf(snapshot, card));
    return actAndSee(browser, () => browser.drag(...refs), "Moved Buy tea");
  });
  results.record(browser, "Drag a card to another list, SortableJS, ms", ms);
}

async function measureScreenshot(browser) {
  await show(browser, pages, pages.dashboard, "Refresh");
  let presses = 0;
  const { ms } = await typical(async () => {
    await browser.click(browser.refOf(await browser.snapshot(), /button "Refresh/));
    const round = await timedAfterPause(() => browser.screenshot());
    const { data, width } = PNG.sync.read(round.result);
    assert.deepEqual([width, data[(10 * width + 10) * 4]], [1280, ++presses], `${browser.name}: a stale screenshot`);
    return round;
  });
  results.record(browser, "Screenshot, ms", ms);
  await show(browser, pages, pages.admin, "All rights");
  const admin = await typical(() => timedAfterPause(() => browser.screenshot()));
  results.record(browser, "Screenshot, AdminLTE, ms", admin.ms);
  results.record(browser, "Screenshot, AdminLTE, KiB", admin.result.length / 1024);
}

async function measureWork(browser) {
  await browser.start();
  await browser.open(pages.seed);
  await browser.fitViewport();
  for (const page of chosen(SNAPSHOTS)) await measureSnapshot(browser, page);
  for (const page of chosen(CLICKS)) await measureClick(browser, page);
  if (chosen([{ name: "Form" }]).length) await measureForm(browser);
  if (chosen([{ name: "Drag" }]).length) await measureDrag(browser);
  if (chosen([{ name: "Screenshot" }]).length) await measureScreenshot(browser);
  results.record(browser, "Tool definitions, tokens", tokens(await browser.definitions()));
}

async function measureStart(browser) {
  const { ms } = await timed(async () => {
    await browser.start();
    await browser.open(pages.todo);
    await browser.see("What needs to be done");
  });
  await browser.fitViewport();
  await sleep(2000);
  const one = pssMib(browser.home);
  for (let tabs = 1; tabs < 5; tabs++) {
    await browser.newTab(pages.todo);
    await browser.fitViewport();
  }
  await sleep(2000);
  return { ms, one, five: pssMib(browser.home) };
}

try {
  for (const make of contenders) {
    console.error(make().name);
    await using(make, display, measureWork);
    if (!chosen([{ name: "Start" }]).length) continue;
    const starts = [];
    while (starts.length < 3) starts.push(await using(make, display, measureStart));
    const labels = { ms: "Start to first snapshot, ms", one: "Memory, 1 tab, MiB", five: "Memory, 5 tabs, MiB" };
    for (const [key, label] of Object.entries(labels))
      results.record(make(), label, median(starts.map((start) => start[key])));
  }
} finally {
  site.stop();
  display.stop();
}
console.log(`Medians of ${ROUNDS} on ${machine()}.\n\n${results}`);
