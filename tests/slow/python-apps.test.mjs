// Whole tasks in a Django admin and in JupyterLab, from the text of results alone. The checks ask the apps' own stores.

import assert from "node:assert/strict";
import { onEachEngine, refOf } from "../rig/index.mjs";
import { startDjango, startJupyter } from "./python-apps.mjs";

/** Clicks the line of `text` that holds `part`, and gives what the page then shows. */
const clickerOf = (agent) => async (text, part, words) => {
  const clicked = await agent.page("click", { ref: refOf(text, part) });
  assert.ok((await agent.page("wait", { contains: words, timeoutMs: 60_000 })).value.matched, clicked.text);
  return agent.snapshot();
};

onEachEngine("Python applications", (test) => {
  test("Django admin: sign in, add, edit inline, and delete in bulk", async ({ agent }, context) => {
    const django = await startDjango(context);
    const click = clickerOf(agent);
    const type = (text, part, typed) => agent.page("type", { ref: refOf(text, part), text: typed });
    await agent.open(`${django.origin}/admin/shop/tea/`);
    let page = await agent.snapshot();
    await type(page, 'textbox "Username', "mei");
    await type(page, 'textbox "Password', django.password);
    page = await click(page, 'button "Log in"', "Select tea to change");
    for (const name of ["Oolong", "Sencha", "Keemun"]) {
      page = await click(page, "href=/admin/shop/tea/add/", "Save and add another");
      await type(page, 'textbox "Name', name);
      page = await click(page, 'button "Save"', "added successfully");
    }
    await type(page, "spinbutton", "7");
    page = await click(page, 'button "Save"', "changed successfully");
    assert.deepEqual(django.teas(), ["Oolong 0", "Sencha 0", "Keemun 7"]);

    for (const name of ["Oolong", "Sencha"]) await agent.page("check", { ref: refOf(page, `action - ${name}`) });
    await agent.page("selectOption", { ref: refOf(page, 'combobox "Action'), label: "Delete selected teas" });
    page = await click(page, page.match(/button "(Go|Run)"/)[0], "Are you sure");
    await click(page, 'button "Yes', "Successfully deleted 2");
    assert.deepEqual(django.teas(), ["Keemun 7"]);
  });

  test("JupyterLab: make a notebook, run a cell, and read its output", async ({ agent }, context) => {
    const jupyter = await startJupyter(context);
    await agent.browser("open", { url: `${jupyter.origin}/lab` });
    await agent.browser("viewport", { width: 1280, height: 800 });
    await agent.page("wait", { contains: "Python 3", timeoutMs: 60_000 });
    const notebook = await clickerOf(agent)(await agent.snapshot(), 'button "Python 3', "| Idle");
    const code = 'with open("answer.txt", "w") as file:\n    file.write(str(6 * 7))\n{}["tea"]';
    await agent.page("type", { ref: refOf(notebook.slice(notebook.indexOf("Code Cell")), "textbox"), text: code });
    await agent.page("press", { key: "Shift+Enter" });
    await agent.page("wait", { contains: "Traceback", timeoutMs: 60_000 });
    assert.match((await agent.page("read")).text, /KeyError: 'tea'/);
    assert.equal(await jupyter.read("answer.txt"), "42");
  });
});
