// Jobs of many steps, small and large: steps inside `run`, `collect` into a file, and a flow over the rows of a file.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ENGINES, startApp, startDisplay, startSite } from "../tests/rig/index.mjs";
import { Columns, figure, machine, pssMib, timed } from "./measure.mjs";

const CLICKS = 200;
const [display, site] = await Promise.all([startDisplay(), startSite()]);
const columns = new Columns();
const record = (label, figures) => columns.record(label, figures.map(figure).join("; "));
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

async function measureSteps(agent) {
  await agent.open(site.page(`<button onclick="out.textContent++">Add</button><p id=out>0</p>`));
  const calls = await timed(async () => {
    for (let done = 0; done < CLICKS; done++) await agent.page("click", { contains: "Add" });
  });
  const steps = await timed(() =>
    agent.page("run", { code: `for (let n = 0; n < ${CLICKS}; n++) click({ contains: "Add" })` }),
  );
  assert.match(await agent.snapshot(), new RegExp(`"${2 * CLICKS}"`));
  record("A click as a call; as a step of `run`, ms", [calls.ms / CLICKS, steps.ms / CLICKS]);
  await agent.end();
}

async function collect(agent, count) {
  const row = (at) => `<tr><td><a href=/${at}>Order ${at}</a><td>Oolong<td><td>${at % 90}.00`;
  await agent.open(site.page(`<table><tr><th>Order<th>Tea<th>Note<th>Sum${times(count, row).join("")}</table>`));
  const { ms, result } = await timed(() => agent.page("collect", { selector: "table", path: `${count}.csv` }));
  assert.equal(result.value.count, count);
  return ms;
}

async function runFlow(agent, count) {
  const sent = site.page("Received");
  const form = site.page(
    `<form method=post action=${sent}><label>Title <input name=title></label><button>Send</button></form>`,
  );
  const code = `// input: title\nnavigate({ url: "${form}" });\nfill({ fields: { Title: input.title }, submit: true });\nwait({ contains: "Received" });`;
  const [name, file] = [`order-${count}`, `orders-${count}.csv`];
  await agent.page("saveFlow", { name, code });
  await writeFile(join(agent.app.workspace, file), ["title", ...times(count, (at) => `Order ${at}`)].join("\n"));
  const { ms } = await timed(async () => {
    for (let from = 1; from; ) from = (await agent.page("flow", { name, rows: file, from })).value.next;
  });
  assert.equal(site.hits(sent).length, count);
  return ms;
}

async function measureGrowth(app, what, job, counts) {
  const agent = app.agent();
  const [seconds, memory] = [[], []];
  for (const count of counts) {
    seconds.push((await job(agent, count)) / 1000);
    memory.push(pssMib(app.home));
  }
  const label = `${what} ${counts.map(figure).join("; ")} rows`;
  record(`${label}, s`, seconds);
  record(`${label}, memory after it, MiB`, memory);
  await agent.end();
}

for (const engine of ENGINES) {
  const app = await startApp({ display: engine === "native" && display, engine });
  try {
    await measureSteps(app.agent());
    await measureGrowth(app, "A flow that sends a form for", runFlow, [100, 1000]);
    await measureGrowth(app, "`collect` of", collect, [1000, 10_000]);
  } finally {
    await app.stop();
  }
}
site.stop();
display.stop();
console.log(`One run on ${machine()}.\n\n${columns.under(ENGINES)}`);
