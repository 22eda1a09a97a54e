// A form is sent again only if somebody accepts that.

import assert from "node:assert/strict";
import { onEachEngine, until } from "../rig/index.mjs";
import { withViewer } from "./support.mjs";

const LOADED = { waitUntil: "load", timeoutMs: 20_000 };

/** Opens a form and sends it. Each answer's title counts the orders so far. */
async function order({ agent, site }, { inForm = "", inAnswer = "" } = {}) {
  const next = site.page("<title>Next</title><button onclick=history.back()>Return</button>");
  const orders = () =>
    site.hits(action).filter(({ method, body }) => method === "POST" && `${body}` === "item=tea").length;
  const action = site.route((_, response) => {
    response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
    response.end(
      `<title>Order ${orders()}</title><a href="${next}">Next</a><button onclick=location.reload()>Again</button>${inAnswer}`,
    );
  });
  const tab = await agent.open(
    site.page(`<title>Form</title>${inForm}
    <form action="${action}" method=post><input type=hidden name=item value=tea><button>Order</button></form>`),
  );
  await agent.js("window.ready");
  await agent.page("click", { selector: "button" });
  const shows = async (title, count) => {
    await agent.page("waitForSelector", { selector: "a, button" });
    assert.deepEqual([await agent.js("document.title"), orders()], [title, count]);
  };
  await shows("Order 1", 1);
  return { tab, action, orders, shows };
}

async function isRefused(agent, action) {
  const { text } = await agent.fails("unfulfilled", "sidebar_browser", { action, ...LOADED });
  assert.match(text, /would send the form again.*onDialog accept/s);
}

async function isAccepted(agent, action) {
  const { text } = await agent.browser(action, { onDialog: "accept", ...LOADED });
  assert.match(text, /resubmit accepted, so the form was sent again/);
}

onEachEngine("sending a form again", (plain, engine) => {
  const test = withViewer(plain);

  test("reload, back and forward are refused unless accepted", async (rig) => {
    const [{ agent }, { shows, action }] = [rig, await order(rig)];
    await isRefused(agent, "reload");
    await shows("Order 1", 1);
    await isAccepted(agent, "reload");
    await shows("Order 2", 2);

    await agent.page("click", { selector: "a" });
    for (const _ of ["once", "again"]) await isRefused(agent, "back");
    await shows("Next", 2);
    await isAccepted(agent, "back");
    await shows("Order 3", 3);
    await isRefused(agent, "reload");

    await agent.browser("back", LOADED);
    await isRefused(agent, "forward");
    await shows("Form", 3);
    await isAccepted(agent, "forward");
    await shows("Order 4", 4);
    await agent.browser("navigate", { url: action, ...LOADED });
    await agent.browser("reload", LOADED);
    await shows("Order 4", 4);
  });

  test("so are the page's own reload and step back", async (rig) => {
    const [{ agent }, { shows }] = [rig, await order(rig)];
    const press = async (onDialog) => (await agent.page("click", { selector: "button", onDialog })).text;
    await agent.page("click", { selector: "a" });
    assert.match(await press(), /resubmit dismissed/);
    await shows("Next", 1);
    assert.match(await press("accept"), /resubmit accepted/);
    await shows("Order 2", 2);
    // WebKit makes a page's own reload a GET.
    assert.match(await press(), engine === "native" ? /navigated to/ : /resubmit dismissed/);
    await shows("Order 2", 2);
  });

  test("a service worker does not send it unasked", async (rig) => {
    const script = Buffer.from(
      "onactivate = () => clients.claim(); onfetch = (event) => event.respondWith(fetch(event.request))",
    );
    const site = rig.site.other;
    const worker = site.page(script, { headers: { "content-type": "text/javascript" } });
    const inForm = `<script>ready = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done(1)));
      navigator.serviceWorker.register("${worker}")</script>`;
    const { shows } = await order({ ...rig, site }, { inForm });
    await isRefused(rig.agent, "reload");
    await shows("Order 1", 1);
  });

  test("nothing is asked where nothing would be sent", async (rig) => {
    const { agent, site } = rig;
    const { shows } = await order(rig, { inAnswer: "<script>history.replaceState(null, '', location.href)</script>" });
    // Only on Chromium does that make the entry a GET.
    await (engine === "native" ? isRefused(agent, "reload") : agent.browser("reload", LOADED));
    await shows("Order 1", 1);
    const location = site.page("<title>Thanks</title>");
    const action = site.page("", { status: 303, headers: { location } });
    await agent.open(site.page(`<form action="${action}" method=post><button>Order</button></form>`));
    await agent.page("click", { selector: "button" });
    assert.equal((await agent.browser("reload", LOADED)).value.title, "Thanks");
    assert.equal(site.hits(action).length, 1);
  });

  test("the person is asked", async (rig) => {
    const [{ agent, viewer }, { tab, orders }] = [rig, await order(rig)];
    await viewer.take(agent);
    for (const answer of [{ kind: "refuse" }, { kind: "accept", text: "" }]) {
      viewer.send("reload", { tab });
      const { id, question } = await viewer.prompt(tab);
      assert.deepEqual([question.dialog, orders()], ["resubmit", 1]);
      viewer.send("answer", { prompt: id, answer });
      await viewer.sees("the answer", ({ prompts }) => !prompts.length);
    }
    await until("the second order", () => orders() === 2);
  });
});
