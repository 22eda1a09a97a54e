// Works in five large tabs with pauses in between, as a model that thinks does. WebKit frees things after idle seconds.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PAUSES_S = [11, 12, 30, 5, 21];

function swaggerUi(site) {
  const get = (n) => ({ summary: `List kind ${n}`, responses: { 200: { description: "The pets" } } });
  const paths = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`/pets/${n}`, { get: get(n) }]));
  const spec = { openapi: "3.0.0", info: { title: "Pets", version: "1" }, paths };
  return site.page(`<link rel=stylesheet href=/npm/swagger-ui-dist/swagger-ui.css><div id=ui></div>
    <script src=/npm/swagger-ui-dist/swagger-ui-bundle.js></script>
    <script>SwaggerUIBundle({ spec: ${JSON.stringify(spec)}, dom_id: "#ui", validatorUrl: null })</script>`);
}

function manual(site) {
  const section = (_, n) => `<h2>Part ${n}</h2><p>See <a href=#p${n}><code>item${n}()</code></a> for the rest.`;
  return site.page(`<h1>Manual</h1>${Array.from({ length: 3000 }, section).join("")}`);
}

export async function pausedWork({ app, site, rounds, pauses = PAUSES_S }) {
  const agent = app.agent();
  const sent = site.page("<title>Sent</title>");
  const form = site.page(`<form action=${sent}><input name=round><button>Send</button></form>
    <iframe src=${site.other.page("<a href=#x>In a frame</a>")}></iframe>`);
  const pages = [
    [swaggerUi(site), "List kind 3"],
    [`${site.origin}/npm/todomvc/examples/react/index.html`, "What needs to be done"],
    [manual(site), "item7()"],
    [manual(site), "item2000()"],
    [form, "In a frame"],
  ];
  for (let round = 0; round < rounds; round++) {
    const tabs = [];
    for (const [url, contains] of pages) {
      tabs.push([await agent.open(url), contains]);
      await agent.page("wait", { contains, timeoutMs: 60_000 });
      await agent.snapshot();
    }
    await sleep(pauses[round % pauses.length] * 1000);
    for (const [tabId, contains] of tabs) {
      await agent.snapshot({ tabId });
      await agent.page("hover", { tabId, contains, index: 0 });
    }
    await agent.page("type", { selector: "input", text: String(round), submit: true });
    assert.equal(site.hits(sent).at(-1)?.query.get("round"), String(round));
    for (const [tabId] of tabs) await agent.browser("close", { tabId });
  }
  return { figures: { "Rounds with a pause": rounds }, faults: [] };
}
