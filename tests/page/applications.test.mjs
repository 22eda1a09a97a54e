// Whole tasks in applications that we did not write, from the text of results alone, with one snapshot each.

import assert from "node:assert/strict";
import { refOf } from "../rig/index.mjs";
import { pageCases } from "./pages.mjs";

pageCases("applications", (test) => {
  test("TodoMVC: add, edit, complete and clear", async ({ agent, site }) => {
    await agent.open(`${site.origin}/npm/todomvc/examples/react/index.html`);
    await agent.page("wait", { contains: "What needs to be done", timeoutMs: 30_000 });
    const field = refOf(await agent.snapshot(), "What needs to be done");
    const add = async (text) => (await agent.page("type", { ref: field, text, submit: true })).text;
    await agent.page("dblclick", { ref: refOf(await add("Buy tea"), "listitem") });
    await agent.page("type", { text: "Buy 龙井", submit: true });
    const checked = await agent.page("check", { ref: refOf(await add("Boil water"), "checkbox") });
    await agent.page("click", { ref: refOf(checked.text, "Clear completed") });
    assert.deepEqual(await agent.js(`JSON.parse(localStorage["react-todos"]).map(({ title }) => title)`), ["Buy 龙井"]);
  });

  test("Swagger UI: expand an operation, fill it and execute it", async ({ agent, site }) => {
    const pets = site.page(Buffer.from('{"name":"Mochi"}'), {
      path: "/pets",
      headers: { "content-type": "application/json" },
    });
    const status = { name: "status", in: "query", schema: { type: "string", enum: ["available", "sold"] } };
    const parameters = [{ name: "limit", in: "query", schema: { type: "integer" } }, status];
    const get = { summary: "List pets", parameters, responses: { 200: { description: "The pets" } } };
    const spec = { openapi: "3.0.0", info: { title: "Pets", version: "1" }, paths: { "/pets": { get } } };
    await agent.open(
      site.page(`<link rel=stylesheet href=/npm/swagger-ui-dist/swagger-ui.css><div id=ui></div>
      <script src=/npm/swagger-ui-dist/swagger-ui-bundle.js></script>
      <script>SwaggerUIBundle({ spec: ${JSON.stringify(spec)}, dom_id: "#ui", validatorUrl: null })</script>`),
    );
    const textWith = async (words, result) => {
      // On a busy machine, Swagger UI's work can outlast an action's 1.5 s.
      const waited = result.text.includes(words)
        ? ""
        : (await agent.page("wait", { contains: words, timeoutMs: 30_000 })).text;
      return `${result.text}\n${waited}`;
    };
    const click = async (text, part, words) => textWith(words, await agent.page("click", { ref: refOf(text, part) }));
    const expanded = await click(await textWith("List pets", await agent.page("snapshot")), "List pets", "Try it out");
    const form = await click(expanded, "Try it out", "Execute");
    await agent.page("type", { ref: refOf(form, 'textbox "limit"'), text: "5" });
    await agent.page("selectOption", { ref: refOf(form, '"sold"]'), label: "sold" });
    assert.match(await click(form, "Execute", "Mochi"), /Mochi/);
    assert.deepEqual(
      site.hits(pets).map(({ query }) => String(query)),
      ["limit=5&status=sold"],
    );
  });

  test("a date picker: refuse typing, then choose a month and a day", async ({ agent, site }) => {
    await agent.open(
      site.page(`<link rel=stylesheet href=/npm/flatpickr/dist/flatpickr.css><label>Arrival <input id=day></label>
      <script src=/npm/flatpickr/dist/flatpickr.js></script><script>flatpickr(day, { defaultDate: "2030-01-15" })</script>`),
    );
    const ref = refOf(await agent.snapshot(), "Arrival");
    assert.match((await agent.refused("read-only", "type", { ref, text: "2030-03-04" })).text, /click it/);
    const opened = await agent.page("click", { ref });
    const march = await agent.page("selectOption", { ref: refOf(opened.text, '"Month"'), label: "March" });
    assert.match((await agent.page("click", { ref: refOf(march.text, "March 4, 2030") })).text, /value="2030-03-04"/);
    assert.equal(await agent.js("day.value"), "2030-03-04");
  });
});
