// Each session has a clipboard of its own, and the person's is no agent's.

import assert from "node:assert/strict";
import { bundled } from "../page/pages.mjs";
import { onEachEngine, until } from "../rig/index.mjs";
import { personAt } from "./person.mjs";
import { enterField, FIELD_STYLE, SECRET, signInPage, USER } from "./sign-in-page.mjs";

const FIELDS = `<input id=from value="agent's words"><input id=to><input id=pin type=password value=hunter2-moon>
  <button id=modern onclick="navigator.clipboard.writeText('by writeText')">Copy</button>
  <button id=old onclick="from.value = 'by execCommand'; from.select(); document.execCommand('copy')">Copy</button>`;

async function pasted(agent, key = "Ctrl+V") {
  await agent.page("clear", { selector: "#to" });
  await agent.page("press", { selector: "#to", key });
  return (await agent.page("read", { selector: "#to", mode: "state" })).text.match(/value="(.*?)"/)?.[1];
}

onEachEngine(
  "clipboards",
  (test) => {
    test("the agent neither reads nor overwrites the person's, nor another session's", async (context) => {
      const { app, agent, site, display } = context;
      const page = signInPage(site);
      const persons = await agent.open(page.url);
      const person = await personAt(display);
      await enterField(person, USER);
      await person.type("private");
      await page.holds("user", "private");
      await person.press("ctrl+a", "ctrl+x");
      await page.holds("user", "");

      const [first, second] = [app.agent({ profile: "shared" }), app.agent({ profile: "shared" })];
      for (const each of [first, second]) await each.open(site.page(FIELDS));
      for (const key of ["Ctrl+V", "Shift+Insert", "Ctrl+Shift+V"]) {
        assert.match(
          (await first.refused("unfulfilled", "press", { selector: "#to", key })).text,
          /clipboard is empty/,
        );
      }
      await first.page("drag", { selector: "#to", toSelector: "#to", button: "middle" });
      const read = `navigator.clipboard.readText().catch(() => "")`;
      assert.deepEqual([await first.js("to.value"), await first.js(read)], ["", ""]);

      const copied = await first.page("press", { selector: "#from", keys: ["Ctrl+A", "Ctrl+X"] });
      assert.match(copied.text, /clipboard now holds "agent's words"/);
      assert.deepEqual([await pasted(first), await first.js("from.value")], ["agent's words", ""]);
      await first.page("press", { selector: "#pin", keys: ["Ctrl+A", "Ctrl+C"] });
      assert.equal(await pasted(first, "Shift+Insert"), "agent's words");
      await first.page("click", { selector: "#modern" });
      assert.equal(await pasted(first), "by writeText");
      await first.page("click", { selector: "#old" });
      assert.equal(await pasted(first), "by execCommand");
      await second.refused("unfulfilled", "press", { selector: "#to", key: "Ctrl+V" });
      await Promise.all([first.end(), second.end()]);

      await agent.browser("focus", { tabId: persons });
      await enterField(person, SECRET);
      await person.press("ctrl+v");
      await page.holds("password", "private");
    });

    test("a copy button that the person clicks fills their own", async ({ agent, site, display }) => {
      const button = `${FIELD_STYLE}<button style="display: block; width: 300px; height: 60px; border: 0; background: #f00"
        onclick="navigator.clipboard.writeText('clicks: ' + ++value).then(() => (document.title = value))" value=0></button>`;
      const page = signInPage(site, { extra: button });
      await agent.open(page.url);
      await agent.page("click", { selector: "[value='0']" });
      const person = await personAt(display);
      await person.clickOn("#ff0000");
      await until("the copy", async () => (await agent.status()).views.at(-1).title === "2");
      await enterField(person, USER);
      await person.press("ctrl+v");
      await page.holds("user", "clicks: 2");
    });

    test("an editor copies and pastes through it", async ({ agent, site }) => {
      const editor = `import { basicSetup, EditorView } from "codemirror";
        window.view = new EditorView({ doc: "one\\ntwo\\n", extensions: basicSetup, parent: document.body });`;
      await agent.open(site.page(`<body>${await bundled(site, editor)}`));
      await agent.page("press", { selector: ".cm-content", keys: ["Ctrl+A", "Ctrl+C", "Ctrl+End", "Ctrl+V"] });
      assert.equal(await agent.js("view.state.doc.toString()"), "one\ntwo\none\ntwo\n");
    });
  },
  { session: "default" },
);
