// Our own limits: default calls on the largest real page, whether a snapshot is complete, growth with a page's size,
// with tabs and with sessions, an idle app, and a spinner.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ENGINES, startApp, startDisplay, startSite } from "../tests/rig/index.mjs";
import { Ours } from "./contenders.mjs";
import { Columns, cpuMs, machine, pssMib, timed, timedAfterPause, typical } from "./measure.mjs";
import { servePages } from "./pages.mjs";

/** Both engines tidy up for some seconds after a load, and again about every half minute. */
const [AFTER_LOAD_MS, IDLE_MS, SPINNER_MS] = [10_000, 60_000, 5000];
const SPINNER = `<style>@keyframes turn { to { rotate: 1turn } }</style>
  <p style="width: 40px; height: 40px; border-top: 4px solid; border-radius: 50%; animation: turn 1s linear infinite">`;
const [display, site] = await Promise.all([startDisplay(), startSite()]);
const pages = servePages(site);
const columns = new Columns();
const { record } = columns;

const generated = (rows, row) =>
  site.page(`<button onclick="out.textContent = 'Pressed ' + Math.random()">Press</button><p id=out></p>
    ${Array.from({ length: rows }, (_, at) => row(at)).join("")}`);

const fiveElements = (at) => `<div><p><b>${at}</b> <i>a</i> <span>b</span></div>`;
/** Engines take quadratic time over these, if each row is asked about by itself. */
const COSTLY_ROWS = [
  [
    "a labelled checkbox and a button",
    (at) => `<p><label><input type=checkbox>${at}</label> <button>Buy</button>`,
    [2000, 8000],
  ],
  [
    "30 links whose layout is put off",
    (at) =>
      `<div style="content-visibility: auto; contain-intrinsic-size: auto 900px">${`<p><a href=/${at}>${at}</a>`.repeat(30)}</div>`,
    [150, 600],
  ],
];

/** The share of the page's own `innerText` words, and of its visible links, that the whole snapshot has. */
async function coverage(browser) {
  const snapshot = await browser.snapshot();
  const code = `[[...new Set(document.body.innerText.toLowerCase().match(/[a-z]{3,}/g))].join(" "),
    [...document.links].filter((link) => link.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && link.offsetWidth > 1).length]`;
  const [words, links] = JSON.parse((await browser.page("eval", { code })).split("\n| ")[1]);
  const text = snapshot.toLowerCase();
  const found = words.split(" ").filter((word) => text.includes(word));
  return `${found.length} of ${words.split(" ").length}; ${snapshot.match(/\] link\b/g).length} of ${links}`;
}

async function defaults(browser, label, control, words) {
  const snapshot = await typical(() => timedAfterPause(() => browser.page("snapshot")), 3);
  const click = await typical(async () => {
    const ref = browser.refOf(await browser.page("snapshot"), control);
    return timedAfterPause(() => browser.click(ref));
  }, 3);
  assert.match(click.result, words);
  record(`${label}: default snapshot; click, ms`, `${Math.round(snapshot.ms)}; ${Math.round(click.ms)}`);
}

/** Opens TodoMVC again and again, in one session or in a new one each time. */
async function growth(engine, what, counts) {
  const app = await startApp({ display: engine === "native" && display, engine });
  const first = app.agent();
  const figures = { "opening the last, ms": [], "typing in it, ms": [], "memory, MiB": [] };
  try {
    await first.open(pages.seed);
    for (let count = 1; count <= counts.at(-1); count++) {
      const agent = what === "tabs" ? first : app.agent();
      const opened = await timed(() => agent.open(pages.todo));
      if (!counts.includes(count)) continue;
      const typed = await typical(() => timedAfterPause(() => agent.page("type", { role: "textbox", text: "Tea" })), 3);
      const now = [opened.ms, typed.ms, pssMib(app.home)];
      for (const [at, list] of Object.values(figures).entries()) list.push(Math.round(now[at]));
    }
  } finally {
    await app.stop();
  }
  for (const [label, list] of Object.entries(figures))
    record(`${counts.join("; ")} ${what}: ${label}`, list.join("; "));
}

async function busyShare(home, ms) {
  await sleep(AFTER_LOAD_MS);
  const before = cpuMs(home);
  await sleep(ms);
  return ((100 * (cpuMs(home) - before)) / ms).toFixed(1);
}

/** With the window, on both engines. */
async function spinner(engine) {
  const app = await startApp({ display, engine });
  const agent = app.agent();
  try {
    await agent.open(site.page(SPINNER));
    const inFront = await busyShare(app.home, SPINNER_MS);
    await agent.open(site.page("Still"));
    record(
      "A spinner in front; in the background, % of a core",
      `${inFront}; ${await busyShare(app.home, SPINNER_MS)}`,
    );
  } finally {
    await app.stop();
  }
}

for (const engine of ENGINES) {
  const browser = await new Ours(engine).prepare(display);
  try {
    await browser.start();
    await browser.open(pages.todo);
    await browser.fitViewport();
    record("Idle, % of a core", await busyShare(browser.home, IDLE_MS));
    for (const [label, url] of [
      ["Python functions.html", pages.python],
      ["Rust Vec docs", pages.rust],
    ]) {
      await browser.navigate(url);
      record(`${label}: words; links in the whole snapshot`, await coverage(browser));
    }
    await defaults(browser, "Rust Vec docs", /button "(Collapse|Expand description)/, /collapsed|expanded/);
    for (const elements of [20_000, 200_000]) {
      const label = `${elements.toLocaleString("en")} elements`;
      await browser.navigate(generated(elements / 5, fiveElements));
      await defaults(browser, label, /button "Press/, /Pressed/);
      const whole = await typical(() => timed(browser.snapshot), 3);
      record(`${label}: snapshot of up to 1,000,000 characters, ms`, Math.round(whole.ms));
      record(`${label}: memory, MiB`, Math.round(pssMib(browser.home)));
    }
    for (const [what, row, counts] of COSTLY_ROWS) {
      const times = [];
      for (const count of counts) {
        const url = generated(count, row);
        const first = await typical(() => browser.navigate(url).then(() => timed(browser.snapshot)), 3);
        times.push(Math.round(first.ms));
      }
      record(`${counts.join("; ")} rows of ${what}: first whole snapshot, ms`, times.join("; "));
    }
  } finally {
    await browser.stop();
  }
  await spinner(engine);
  await growth(engine, "tabs", [3, 30]);
  await growth(engine, "sessions", [1, 10]);
}
site.stop();
display.stop();
console.log(`Medians of 3 on ${machine()}.\n\n${columns.under(ENGINES)}`);
