// What is particular to WebKitGTK in how a page is reached.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { refOf, until } from "../rig/index.mjs";
import { countOf, decode, RED } from "../rig/pictures.mjs";
import { onNative } from "./support.mjs";

const MATCHING_CASES = new URL("../../src-tauri/crates/engine/src/matching-cases.json", import.meta.url);

onNative("pages", (test) => {
  test("the page's own matching of routes agrees with the table of cases", async ({ site, agent }) => {
    await agent.open(site.page("<title>routes</title>"));
    for (const { url, takes, misses } of JSON.parse(await readFile(MATCHING_CASES, "utf8")).routes) {
      await agent.page("route", { url, status: 418 });
      const paths = [...takes, ...misses].map((address) => address.slice(new URL(address).origin.length));
      const statuses = await agent.js(
        `Promise.all(${JSON.stringify(paths)}.map(async (path) => (await fetch(path)).status))`,
      );
      const taken = paths.filter((_, index) => statuses[index] === 418);
      assert.deepEqual(taken, paths.slice(0, takes.length), url);
      await agent.page("route", { clear: true });
    }
  });

  test("a local sign-in that is lost with its Secure cookie is given that cause", async ({ site, agent }) => {
    const form = "<form method=post><label>Password <input type=password></label><button>Sign in</button></form>";
    const signIn = (cookie) =>
      site.other.route(({ method, path, headers }, response) => {
        if (method === "POST") return response.writeHead(303, { location: path, "set-cookie": cookie }).end();
        response
          .writeHead(200, { "content-type": "text/html" })
          .end(headers.cookie?.includes("in=1") ? "Welcome" : form);
      });
    await agent.open(signIn("__Host-in=1; Secure; Path=/"));
    let told = (await agent.page("click", { contains: "Sign in" })).text;
    await until("the note", async () => {
      told += (await agent.page("snapshot")).text;
      return /Secure cookies.*engine chromium/.test(told);
    });
    await agent.open(signIn("in=1"));
    told = (await agent.page("click", { contains: "Sign in" })).text + (await agent.page("snapshot")).text;
    assert.match(told, /Welcome/);
    assert.doesNotMatch(told, /Secure/);
  });

  test("a page sees nothing of Tauri, wry or the bridge, and reading it is no gesture", async ({ site, agent }) => {
    const report = site.route((_, response) => response.end());
    const heard = "<script>heard = 0; addEventListener('message', () => heard++, true)</script>";
    const frame = (text) => `<iframe src="${site.other.page(`${heard}<p>${text}`)}"></iframe>`;
    await agent.open(
      site.page(`${heard}<div id=host></div><button>Report</button><script>
        host.attachShadow({ mode: "open" }).innerHTML = '${frame("first")}${frame("second")}';
        document.querySelector("button").onpointerover = () => fetch("${report}", { method: "POST", body: JSON.stringify({
          globals: Object.getOwnPropertyNames(window).filter((name) => /tauri|^ipc$|^sidebar$|bridge|^webkit$/i.test(name)),
          activated: navigator.userActivation.hasBeenActive,
          heard,
        }) });
      </script>`),
    );
    assert.match(await agent.snapshot(), /first[\s\S]*second/);
    await agent.page("hover", { selector: "button" });
    const { body } = await until("the report", () => site.hits(report)[0]);
    assert.deepEqual(JSON.parse(body), { globals: [], activated: false, heard: 0 });
  });

  test("a flood of requests is stopped, and a page that floods again is ended", async ({ site, agent }) => {
    const silent = site.route(() => {});
    await agent.open(
      site.page(`<script>flood = () => Promise.allSettled(Array.from({ length: 1400 },
        (_, at) => fetch("${silent}?" + at + "x".repeat(12000))))</script>`),
    );
    await agent.js("flood().then(() => 1)");
    await agent.call("sidebar_page", { action: "eval", code: "flood(); 1" });
    await until("the end", async () =>
      /page-crashed.*kept starting/.test((await agent.call("sidebar_page", { action: "snapshot" })).text),
    );
    await agent.browser("navigate", { url: site.page("Calm"), waitUntil: "load" });
    assert.match(await agent.snapshot(), /Calm/);
  });

  test("a popup and its opener each keep their own frames", async ({ site, agent }) => {
    const framing = (text) => `<iframe src="${site.other.page(`<p>${text}`)}"></iframe>`;
    const popup = site.page(`<h1>Popup</h1>${framing("inside the popup")}`);
    const opener = await agent.open(
      site.page(`<button onclick="window.open('${popup}')">Open</button>${framing("inside the opener")}`),
    );
    const [{ tabId }] = (await agent.page("click", { selector: "button" })).value.observed.newTabs;
    await agent.page("waitForLoadState", { tabId });
    const [inPopup, inOpener] = [await agent.snapshot({ tabId }), await agent.snapshot({ tabId: opener })];
    assert.ok(inPopup.includes("inside the popup") && !inPopup.includes("opener"), inPopup);
    assert.ok(inOpener.includes("inside the opener") && !inOpener.includes("popup"), inOpener);
    await agent.browser("close", { tabId: opener });
    await agent.browser("reload", { tabId, waitUntil: "load" });
    assert.match(await agent.snapshot({ tabId }), /inside the popup/);
  });

  test("documents whose scripts are off can be read and used", async ({ site, agent }) => {
    const frame = `<iframe sandbox srcdoc="<label><input type=checkbox>Framed</label>"></iframe>`;
    await agent.open(site.page(frame));
    await agent.page("check", { ref: refOf(await agent.snapshot(), "checkbox") });
    assert.match(await agent.snapshot(), /checkbox "Framed" checked/);

    await agent.open(site.page("<input aria-label=Name>", { headers: { "content-security-policy": "sandbox" } }));
    assert.equal((await agent.page("type", { selector: "input", text: "Mei" })).value.value, "Mei");
  });

  test("eval gives the value that a console would, where the page forbids eval", async ({ site, agent }) => {
    await agent.open(site.page("", { headers: { "content-security-policy": "default-src 'none'" } }));
    const cases = [
      ["const a = 1; a + 1", 2],
      ["const a = 3\na", 3],
      ["let a = 3\n+ 4; a // ; 9", 7],
      ["if (0) { 1 } else { 4 }", 4],
      ["if (1) 5; else 6", 5],
      ["try { await 6 } finally { 0 }", 6],
      ["for (const n of [1, 4]) n * 2", 8],
      ["later(); function later() { return 9 }", 9],
      ["const text = `;\n1`; text.length", 3],
      ["if (1) {}\n[10][0]", 10],
      ["const a = 11; if (a) return a; 0", 11],
      ["{ a: 1 }", { a: 1 }],
    ];
    for (const [code, value] of cases) {
      assert.deepEqual(JSON.parse((await agent.page("eval", { code })).value.result), value, code);
    }
  });

  test("a file reaches a frame of another origin through the sandbox", async ({ app, site, agent }) => {
    const path = join(app.workspace, "100%41 茶.txt");
    await writeFile(path, "oolong");
    const inbox = site.other.route((_, response) => response.end());
    const form = `<input type=file onchange="fetch('${inbox}', { method: 'POST', body: files[0] })">`;
    await agent.open(site.page(`<iframe src="${site.other.page(form)}"></iframe>`));
    await agent.page("upload", { selector: "input", paths: [path] });
    assert.equal(String((await until("the upload", () => site.other.hits(inbox)[0])).body), "oolong");
  });

  test("a page taller than any picture can be captured, and stays where it was", async ({ site, agent }) => {
    await agent.open(
      site.page(`<body style="margin:0"><div style="height:9px;background:lime"></div><div style="height:90000px">`),
    );
    await agent.js("scrollTo(0, 60000)");
    const { images, value } = await agent.page("screenshot", { fullPage: true });
    assert.ok(value.fullPageTruncated);
    assert.deepEqual([...decode(images[0]).data.subarray(0, 3)], [0, 255, 0]);
    assert.deepEqual(await agent.js("[scrollY, document.documentElement.scrollHeight]"), [60000, 90009]);
  });

  test("a PDF is seen in a screenshot, and its page on screen is read", async ({ site, agent }) => {
    const font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
    const drawing = "1 0 0 rg 9 9 50 50 re f BT /F 24 Tf 20 120 Td (Invoice 42) Tj ET";
    const pdf = `%PDF-1.1
      1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
      2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
      3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 200]/Contents 4 0 R/Resources${font}>>endobj
      4 0 obj<</Length ${drawing.length}>>stream\n${drawing}\nendstream endobj
      trailer<</Root 1 0 R>>`;
    await agent.open(site.page(Buffer.from(pdf), { headers: { "content-type": "application/pdf" } }));
    const { value, text } = await agent.page("wait", { contains: "Invoice 42", timeoutMs: 60_000 });
    assert.ok(value.matched, text);
    await until("the page's drawing", async () => countOf(RED, await agent.page("screenshot")) > 2000);
    assert.doesNotMatch((await agent.page("read")).text, /still being parsed/);
  });

  test("a reserved port is a failure", async ({ site, agent }) => {
    await agent.open(site.page(""));
    const args = { action: "navigate", url: "http://127.0.0.1:1/" };
    assert.match((await agent.fails("navigation-failed", "sidebar_browser", args)).text, /port/);
  });
});
