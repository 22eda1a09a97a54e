// Sessions make mixed calls at once, each checked against what its own page must hold. Meanwhile a person takes
// over, callers hang up and viewers drop.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { viewerOf } from "../browser/support.mjs";
import { refOf } from "../rig/index.mjs";

/** Above every deadline of the calls that are made here. */
const HUNG_MS = 60_000;
const HANG_UP_ONE_IN = 100;

/** Gives whole numbers below its argument (Lehmer's generator). */
function randomFrom(seed) {
  let state = (seed * 7919) % 2147483647;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** A call was refused or cut off, so it may or may not have had its effect. */
class Interrupted extends Error {}

/** One session, and what it knows of its page. */
class Worker {
  /** The page has had at least `least` clicks, and at most `most`. */
  least = 0;
  most = 0;
  visits = 0;

  constructor({ agent, url, random, tally }) {
    Object.assign(this, { agent, url, random, tally });
  }

  async call(tool, args) {
    const hangsUp = this.random(HANG_UP_ONE_IN) === 0;
    const signal = AbortSignal.timeout(hangsUp ? 1 + this.random(30) : HUNG_MS);
    const began = performance.now();
    this.tally.calls++;
    const reply = await this.agent.call(tool, args, { signal }).catch((error) => {
      assert.ok(hangsUp, `${args.action} gave no answer: ${error}`);
      this.tally.hangUps++;
      throw new Interrupted();
    });
    if (reply.error?.code === "human-control") {
      this.tally.refused++;
      await sleep(100);
      throw new Interrupted();
    }
    assert.ok(reply.ok, `${args.action}: ${reply.text}`);
    assert.equal(reply.value.sessionId, this.agent.session);
    this.tally.times.push(performance.now() - began);
    return reply;
  }

  page = (action, args) => this.call("sidebar_page", { action, tabId: this.tabId, ...args });
  browser = (action, args) => this.call("sidebar_browser", { action, ...args });

  async visit() {
    this.title = undefined;
    const title = `${this.agent.session}-${++this.visits}`;
    const load = { url: `${this.url}?title=${title}`, waitUntil: "load", timeoutMs: 20_000 };
    assert.equal((await this.browser("navigate", { tabId: this.tabId, ...load })).value.title, title);
    Object.assign(this, { title, least: 0, most: 0 });
  }

  async click(send) {
    this.most++;
    const reply = await send();
    this.least++;
    return reply;
  }

  sawClicks(text) {
    const count = Number(
      text
        // What follows these words is older than the action.
        .split("before this action")[0]
        .match(/Clicks: (\d+)/g)
        ?.at(-1)
        .slice(8),
    );
    assert.ok(count >= this.least && count <= this.most, `${this.least} to ${this.most} clicks were made: ${text}`);
    this.least = count;
  }

  steps = [
    [20, async () => this.sawClicks((await this.click(() => this.page("click", { selector: "button" }))).text)],
    [10, async () => this.sawClicks((await this.page("read")).value.text)],
    [
      15,
      async () => {
        const { value } = await this.page("snapshot");
        assert.equal(value.title, this.title);
        this.sawClicks(value.text);
        await this.click(() => this.page("click", { ref: refOf(value.text, "button"), tabId: null }));
      },
    ],
    [
      15,
      async () => {
        const text = `${this.agent.session} 茶 ${this.random(1e6)}`;
        assert.equal((await this.page("type", { selector: "input", text })).value.value, text);
        const { value } = await this.page("eval", { code: "[field.value, document.cookie]" });
        assert.deepEqual(JSON.parse(value.result), [text, `${this.agent.session}=1`]);
      },
    ],
    [
      8,
      async () => {
        const batch = [{ action: "click", selector: "button" }, { action: "read" }];
        const { value } = await this.click(() => this.page("batch", { batch }));
        this.sawClicks(value.steps[1].value.text);
      },
    ],
    [8, async () => assert.equal((await this.page("find", { role: "button" })).value.total, 1)],
    [4, () => this.visit()],
    [2, async () => assert.equal((await this.page("screenshot")).images.length, 1)],
    [
      1,
      async () => {
        await this.browser("open", { url: "about:blank" });
        const [own, ...others] = (await this.browser("list")).value.tabs;
        assert.deepEqual([own.tabId, own.title], [this.tabId, this.title]);
        // An open that was hung up on may be closing by itself.
        for (const { tabId } of others) await this.agent.call("sidebar_browser", { action: "close", tabId });
      },
    ],
  ].flatMap(([weight, step]) => Array(weight).fill(step));

  async run(until) {
    while (!until()) {
      try {
        await (this.title ? this.steps[this.random(this.steps.length)]() : this.visit());
      } catch (error) {
        if (error instanceof Interrupted) continue;
        this.tally.faults.push(`${this.agent.session}: ${error.message}`);
        this.title = undefined;
      }
    }
  }
}

/** Takes a session over about once a second, each time through a new viewer that then drops. */
async function person({ app, workers, random, until }) {
  let takeOvers = 0;
  for (; !until(); takeOvers++) {
    const [{ agent }, viewer] = [workers[random(workers.length)], await viewerOf(app)];
    await viewer.take(agent);
    await agent.refused("human-control", "snapshot");
    await sleep(random(200));
    await viewer.handBack(agent);
    viewer.close();
    await sleep(random(2000));
  }
  return takeOvers;
}

export async function mixedCalls({ app, site, sessions, calls, seed }) {
  const url = site.route(({ query }, response) => {
    const title = query.get("title");
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "set-cookie": `${title.split("-")[0]}=1` });
    response.end(`<!doctype html><title>${title}</title><input id=field><script>let clicks = 0</script>
      <button onclick="count.textContent = 'Clicks: ' + ++clicks">Add</button><p id=count>Clicks: 0</p>`);
  });
  const tally = { calls: 0, refused: 0, hangUps: 0, times: [], faults: [] };
  const workers = [];
  for (let n = 1; n <= sessions; n++) {
    const worker = new Worker({ agent: app.agent({ session: `s${n}` }), url, random: randomFrom(seed + n), tally });
    worker.tabId = await worker.agent.open("about:blank");
    workers.push(worker);
  }

  const [began, until] = [performance.now(), () => tally.calls >= calls];
  const [takeOvers] = await Promise.all([
    person({ app, workers, random: randomFrom(seed), until }),
    ...workers.map((worker) => worker.run(until)),
  ]);
  const times = tally.times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.floor((times.length - 1) * share)]);
  const figures = {
    [`Calls, by ${sessions} sessions`]: tally.calls,
    "Time, s": Math.round((performance.now() - began) / 1000),
    "Take-overs / calls that they refused": `${takeOvers} / ${tally.refused}`,
    "Calls hung up on": tally.hangUps,
    "Wrong, failed or unanswered": tally.faults.length,
    "A call, ms: median / 99% / slowest": [0.5, 0.99, 1].map(at).join(" / "),
  };
  return { figures, faults: tally.faults };
}
