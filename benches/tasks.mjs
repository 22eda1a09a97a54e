// Whole tasks beside three peers. Each is a fixed script that acts on the tool's own results, as a sensible model would.
// CHART=file.svg also draws the ratios. The held-out tasks are for reporting: do not tune to them.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { startDisplay, startSite } from "../tests/rig/index.mjs";
import { startDjango } from "../tests/slow/python-apps.mjs";
import { drawChart } from "./chart.mjs";
import { machine, PAUSE_MS, timedAfterPause, tokens } from "./measure.mjs";
import { servePages } from "./pages.mjs";
import { chosen, contenders, Results, using } from "./results.mjs";

const cleanUps = [];
const [display, site] = await Promise.all([startDisplay(), startSite()]);
const django = await startDjango({ after: (cleanUp) => cleanUps.push(cleanUp) });
const pages = servePages(site);

/** Each verb takes what the model needs next: `{control}` to act on, or `{words}` to read. It looks until it has that. */
class Model {
  turns = 0;
  tokens = 0;
  ms = 0;
  /** The results so far, newest first. */
  #results = [];

  constructor(browser) {
    this.browser = browser;
  }

  async #turn(work) {
    const { ms, result } = await timedAfterPause(work);
    if (process.env.VERBOSE) console.error(`--- ${Math.round(ms)} ms\n${result}`);
    this.turns++;
    this.tokens += tokens(result);
    this.ms += ms;
    this.#results.unshift(result);
    return result;
  }

  async #act(turns, needs) {
    let text = "";
    for (const turn of turns) text = await this.#turn(turn);
    const has = () => (needs.words ? needs.words.test(text) : this.browser.findRef(text, needs.control));
    for (let looks = 0; !has(); looks++) {
      assert.ok(looks < 5, `${this.browser.name} never showed ${needs.words ?? needs.control}:\n${text}`);
      text = await this.#turn(() => this.browser.look(needs, text));
    }
  }

  #ref(pattern) {
    return this.browser.refOf(this.#results.join("\n"), pattern);
  }

  visit = (url, needs) => this.#act(this.browser.turnsToVisit(url, needs), needs);
  click = (control, needs) => this.#act(this.browser.turnsToClick(this.#ref(control), needs), needs);
  /** Types each text, and presses Enter after it. */
  enter = (field, texts, needs) => this.#act(this.browser.turnsToEnter(this.#ref(field), texts, needs), needs);

  submit(fields, button, needs) {
    const values = fields.map(([field, value]) => [this.#ref(field), value]);
    return this.#act(this.browser.turnsToSubmit(values, this.#ref(button), needs), needs);
  }
}

async function todos(model) {
  await model.visit(pages.todo, { control: /textbox/ });
  await model.enter(/textbox/, ["Pour", "Wait", "Sip"], { words: /Sip/ });
  await model.click(/checkbox/, { control: /button "Clear completed/ });
  await model.click(/button "Clear completed/, { words: /./ });
}

async function swagger(model) {
  const before = site.hits(pages.pet).length;
  await model.visit(pages.swagger, { control: /button.*Find pet by ID/ });
  await model.click(/button.*Find pet by ID/, { control: /button "Try it out/ });
  await model.click(/button "Try it out/, { control: /button "Execute/ });
  await model.submit([[/textbox "petId/, "7"]], /button "Execute/, { words: /Biscuit/ });
  assert.equal(site.hits(pages.pet).length, before + 1);
}

async function admin(model) {
  await model.visit(pages.widgets, { control: /link ".*Tables/ });
  await model.click(/link ".*Tables/, { control: /link ".*Simple Tables/ });
  await model.click(/link ".*Simple Tables/, { words: /Fix and squish bugs/ });
  await model.click(/link ".*Mailbox/, { control: /link ".*Read/ });
  await model.click(/link ".*Read/, { words: /Message Subject Is Placed Here/ });
}

async function shop(model) {
  const name = `Tea ${django.teas().length} ${model.browser.name}`;
  await model.visit(`${django.origin}/admin/shop/tea/`, { control: /button "Log in/ });
  const login = [
    [/textbox "Username/, "mei"],
    [/textbox "Password/, django.password],
  ];
  await model.submit(login, /button "Log in/, { control: /link "Add tea/i });
  await model.click(/link "Add tea/i, { control: /button "Save"/i });
  await model.submit(
    [
      [/textbox "Name/, name],
      [/spinbutton "Price/, "12"],
    ],
    /button "Save"/i,
    { words: /added successfully/ },
  );
  assert.equal(django.teas().at(-1), `${name} 12`);
}

async function staff(model) {
  await model.visit(pages.cards, { control: /link ".*Tables/ });
  await model.click(/link ".*Tables/, { control: /searchbox "Search:/ });
  await model.enter(/searchbox "Search:/, ["London"], { words: /filtered from 57/ });
  await model.click(/link "Next/, { words: /Showing 11 to 12/ });
}

const TASKS = [
  { name: "TodoMVC", run: todos },
  { name: "Swagger UI", run: swagger },
  { name: "AdminLTE", run: admin },
  { name: "Django admin", run: shop, isHeldOut: true },
  { name: "SB Admin", run: staff, isHeldOut: true },
];

const results = new Results();
try {
  for (const make of contenders) {
    console.error(make().name);
    await using(make, display, async (browser) => {
      await browser.start();
      await browser.open(pages.seed);
      await browser.fitViewport();
      for (const { name, run, isHeldOut } of chosen(TASKS)) {
        await browser.navigate(pages.seed);
        const model = new Model(browser);
        await run(model);
        if (run === todos) assert.doesNotMatch(await browser.snapshot(), /Pour/);
        results.record(browser, `${name}, turns`, model.turns, isHeldOut);
        results.record(browser, `${name}, tokens`, model.tokens, isHeldOut);
        results.record(browser, `${name}, time, s`, (model.ms + model.turns * PAUSE_MS) / 1000, isHeldOut);
      }
    });
  }
} finally {
  site.stop();
  display.stop();
  for (const cleanUp of cleanUps) await cleanUp();
}
console.log(`One run on ${machine()}.\n\n${results}`);
if (process.env.CHART) await writeFile(process.env.CHART, drawChart(results.ratios()));
