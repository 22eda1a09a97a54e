// Both of our engines beside three peers, on the same pages in one run. Each result is checked before it counts.
// ONLY=native,agent-browser runs some of them; CHART=file.svg also draws the ratios.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { startDisplay, startSite } from "../tests/rig/index.mjs";
import { drawChart } from "./chart.mjs";
import { CONTENDERS } from "./contenders.mjs";
import { machine, median, pssMib, ROUNDS, table, timed, tokens, typical } from "./measure.mjs";
import { FIELDS, servePages, show } from "./pages.mjs";

const [display, site] = await Promise.all([startDisplay(), startSite()]);
const pages = servePages(site);

/** Each page, with words from its end that a whole snapshot must have, and our target for the time. */
const SNAPSHOTS = [
  ["TodoMVC", pages.todo, "Warm the pot", 0.6],
  ["Swagger UI", pages.swagger, "Delete user", 0.33],
  ["Python functions.html", pages.python, "Found a bug", 0.33],
  ["Rust Vec docs", pages.rust, "Blanket Implementations", 0.33],
];
const CLICKS = [
  ["TodoMVC", pages.todo, "Warm the pot", /checkbox/, "Clear completed"],
  ["Swagger UI", pages.swagger, "Delete user", /button.*Finds Pets by status/, "Try it out"],
];

/** Times an action, and the snapshots that it takes to see `words` if its own result lacks them. */
async function actAndSee(browser, act, words) {
  browser.calls = 0;
  const { ms, result } = await timed(async () => {
    const text = await act();
    return text.includes(words) ? text : text + (await browser.see(words));
  });
  return { ms, result: { calls: browser.calls, text: result } };
}

async function measureWork(browser, record) {
  await browser.start();
  await browser.open(pages.seed);
  await browser.fitViewport();
  for (const [name, url, words, target] of SNAPSHOTS) {
    await show(browser, pages, url, words);
    const { ms, result } = await typical(() => timed(browser.snapshot));
    assert.ok(result.includes(words) && !/continue with cursor/.test(result), `${browser.name}: ${name} is not whole`);
    record(`Whole snapshot, ${name}, ms`, ms, target);
    record(`Whole snapshot, ${name}, tokens`, tokens(result), 0.7);
  }
  for (const [name, url, loaded, control, words] of CLICKS) {
    const { ms, result } = await typical(async () => {
      const ref = browser.refOf(await show(browser, pages, url, loaded), control);
      return actAndSee(browser, () => browser.click(ref), words);
    });
    record(`Click and see, ${name}, calls`, result.calls);
    record(`Click and see, ${name}, ms`, ms, 0.6);
    record(`Click and see, ${name}, tokens`, tokens(result.text), 0.2);
  }
  const form = await typical(async () => {
    const snapshot = await show(browser, pages, pages.form, "Send order");
    const fields = Object.entries(FIELDS).map(([name, value]) => [
      browser.refOf(snapshot, new RegExp(`textbox "${name}`)),
      value,
    ]);
    const before = site.hits(pages.orders).length;
    const round = await actAndSee(
      browser,
      () => browser.fill(fields, browser.refOf(snapshot, /button "Send order/)),
      "Order received",
    );
    assert.deepEqual(
      site
        .hits(pages.orders)
        .slice(before)
        .map(({ body }) => String(body)),
      [String(new URLSearchParams(FIELDS))],
    );
    return round;
  });
  record("Five fields and submit, calls", form.result.calls);
  record("Five fields and submit, ms", form.ms, 0.6);

  await show(browser, pages, pages.dashboard, "Refresh");
  let presses = 0;
  const shot = await typical(async () => {
    await browser.click(browser.refOf(await browser.snapshot(), /button "Refresh/));
    const round = await timed(() => browser.screenshot());
    const { data, width } = PNG.sync.read(round.result);
    assert.deepEqual(
      [width, data[(10 * width + 10) * 4]],
      [1280, ++presses],
      `${browser.name}: the screenshot is stale`,
    );
    return round;
  });
  record("Screenshot of a dashboard, ms", shot.ms, 0.6);
  record("Tool definitions, tokens", tokens(await browser.definitions()), 0.7);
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

async function using(make, work) {
  const browser = await make().prepare(display);
  try {
    return await work(browser);
  } finally {
    await browser.stop();
  }
}

const wanted = process.env.ONLY?.split(",");
const contenders = CONTENDERS.filter((make) => !wanted || wanted.some((part) => make().name.includes(part)));
const rows = new Map();
try {
  for (const make of contenders) {
    const { name } = make();
    console.error(name);
    const record = (label, figure, target) => rows.set(label, { ...rows.get(label), target, [name]: figure });
    await using(make, (browser) => measureWork(browser, record));
    const starts = [];
    while (starts.length < Math.ceil(ROUNDS / 3)) starts.push(await using(make, measureStart));
    record("Start to first snapshot, ms", median(starts.map(({ ms }) => ms)), 1);
    record("Memory, 1 tab, MiB", median(starts.map(({ one }) => one)), 0.8);
    record("Memory, 5 tabs, MiB", median(starts.map(({ five }) => five)), 1);
  }
} finally {
  site.stop();
  display.stop();
}

const names = contenders.map((make) => make().name);
const ratioOf = (row) =>
  row["ours, native"] / Math.min(...names.filter((name) => !name.startsWith("ours")).map((name) => row[name]));
const figure = (number) =>
  number < 10 && !Number.isInteger(number) ? number.toFixed(1) : Math.round(number).toLocaleString("en");
const lines = [...rows].map(([label, row]) => [
  label,
  ...names.map((name) => figure(row[name])),
  row.target ? ratioOf(row).toFixed(2) : "",
]);
console.log(`Medians of ${ROUNDS} on ${machine()}.\n\n${table([["", ...names, "native ÷ best peer"], ...lines])}`);
if (process.env.CHART)
  await writeFile(
    process.env.CHART,
    drawChart([...rows].filter(([, row]) => row.target).map(([label, row]) => [label, ratioOf(row)])),
  );
