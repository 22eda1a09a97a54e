// What the person typed into a secret field stays out of results and pictures, in whatever form the site keeps it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { filesHolding } from "../browser/support.mjs";
import { ENGINES, onEachEngine, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { countOf, RED } from "../rig/pictures.mjs";
import { personAt } from "./person.mjs";
import { enterField, FIELD_STYLE, SECRET, signInPage } from "./sign-in-page.mjs";

for (const engine of ENGINES) {
  it(`a password is found encoded twice, in another charset, in base64 and after a restart (${engine})`, async (t) => {
    const [display, site] = await Promise.all([startDisplay(), startSite()]);
    let app = await startApp({ display, engine });
    t.after(async () => {
      site.stop();
      await app.stop();
      display.stop();
    });
    const password = "Sencha&4 ±ulls/cats";
    const next = site.page(`<title>Next</title><a id=link>Go on</a><p id=token></p>
      <script>link.href = "/?next=" + encodeURIComponent(location.href); token.append(localStorage.token)</script>`);
    const keep = `<script>onsubmit = () => { const { value } = document.forms[0].password;
      Object.assign(localStorage, { plain: value, token: btoa("mei:" + value) }) }</script>`;
    const page = signInPage(site, { form: `action=${next} accept-charset=windows-1252`, extra: keep });
    let agent = app.agent({ session: "default" });
    await agent.open(page.url);
    const person = await personAt(display);
    await enterField(person, SECRET);
    await person.type(password);
    await page.holds("password", password);
    await person.press("Return");
    await until("the next page", async () => (await agent.status()).views[0].title === "Next");

    const leaks = /ulls|cats|2NhdHM|Y2F0/;
    const looks = async () => [
      await agent.page("snapshot"),
      await agent.page("read", { mode: "html" }),
      await agent.page("network"),
      await agent.page("eval", { code: "[{ ...localStorage }, location.href, link.href]" }),
    ];
    const before = JSON.stringify([await looks(), await agent.status()]);
    assert.doesNotMatch(before, leaks);
    assert.match(before, /password%3D•••/);
    await app.quit();
    assert.doesNotMatch(await readFile(join(app.dataDir, "state.json"), "utf8"), leaks);
    const holding = await filesHolding(app.dataDir, "Sencha");
    assert.deepEqual(
      holding.filter((file) => !file.startsWith("profiles/")),
      [],
    );

    app = await startApp({ display, engine, folders: app.folders });
    agent = app.agent({ session: "default" });
    await agent.open(next);
    const after = JSON.stringify(await looks());
    assert.doesNotMatch(after, leaks);
    assert.match(after, /plain\\*":\\*"•••/);
  });
}

const REVEALED = `<input autocomplete=current-password value=WWWWWWWWWWWW style="color: #f00; font-size: 40px; border: 0">`;
const inClosedRoot = (html) =>
  `<div id=host></div><script>host.attachShadow({ mode: "closed" }).innerHTML = ${JSON.stringify(html)}</script>`;

onEachEngine(
  "pictures of secrets",
  (test) => {
    test("a revealed password in a closed shadow root is painted over, also in a frame there", async (context) => {
      const { agent, site } = context;
      const control = REVEALED.replace("autocomplete=current-password", "");
      const framed = (html) => inClosedRoot(`<iframe src=${site.other.page(html)}></iframe>`);
      for (const place of [inClosedRoot, framed]) {
        await agent.open(site.page(place(control)));
        await until("plain text to show", async () => countOf(RED, await agent.page("screenshot")) > 0);
        await agent.open(site.page(place(REVEALED)));
        assert.equal(countOf(RED, await agent.page("screenshot")), 0);
      }
    });

    test("an embed whose frame is slow to answer is painted over", async ({ agent, site }) => {
      const busy = site.other.page("");
      const slow = site.other.page(`${REVEALED}<script>
        requestAnimationFrame(() => setTimeout(() => { fetch("${busy}");
          setInterval(() => { for (const end = Date.now() + 900; Date.now() < end; ); }) }, 200))</script>`);
      await agent.open(site.page(`<embed type=text/html src=${slow} width=500>`));
      await until("the frame to be busy", () => site.other.hits(busy).length);
      assert.equal(countOf(RED, await agent.page("screenshot")), 0);
    });

    test("what the person types into a closed shadow root is not shown", async ({ agent, site, display }) => {
      const person = await personAt(display);
      const field = `${FIELD_STYLE}<input type=password style="color: #f00; font-size: 40px"
        oninput="if (value.length === 12) { type = 'text'; document.title = 'shown' }">`;
      for (const html of [inClosedRoot(field), `<div><template shadowrootmode=closed>${field}</template></div>`]) {
        const tabId = await agent.open(site.page(html));
        await enterField(person, SECRET);
        await person.type("WMWMWMWMWMWM");
        await until("the text to show", async () => (await agent.status()).views.at(-1).title === "shown");
        assert.equal(countOf(RED, await agent.page("screenshot")), 0);
        await agent.browser("close", { tabId });
        await person.seeNo("#00ff00");
      }
    });
  },
  { session: "default" },
);
