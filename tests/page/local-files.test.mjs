import assert from "node:assert/strict";
import { copyFile, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { onEachEngine, until } from "../rig/index.mjs";

async function put(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"><rect width="7" height="7"/></svg>`;

/** Those of the paths whose contents the agent's page can get. */
const readable = (agent, paths) =>
  agent.js(`Promise.all(${JSON.stringify(paths)}.map((path) => fetch(path).then((r) => r.ok && path, () => false)))
    .then((paths) => paths.filter(Boolean))`);

onEachEngine(
  "local files",
  (test) => {
    test("a file or a folder opens with its assets and modules, however its path is written", async ({
      app,
      agent,
    }) => {
      await put(app.workspace, {
        "my site/index.html": `<link rel=stylesheet href=../shared.css><p id=out>茶</p><script type=module src=/assets/main.js></script>`,
        // WebKit may run a module before the styles have come, on any site.
        "my site/assets/main.js": `import { word } from "./word.js"; onload = () => out.textContent += word + getComputedStyle(out).order + location.hash`,
        "my site/assets/word.js": `export const word = " first "`,
        "shared.css": "p { order: 7 }",
      });
      const file = join(app.workspace, "my site/index.html");
      const loaded = { snapshot: true, waitUntil: "load" };
      const shown = async (url) => (await agent.browser("open", { url, ...loaded, reuse: true })).text;
      for (const url of ["my site", "./my site/", "my site/index.html", file, pathToFileURL(file).href])
        assert.match(await shown(url), /"茶 first 7"/, url);
      await put(app.workspace, { "my site/assets/word.js": `export const word = " again "` });
      assert.match((await agent.browser("reload", loaded)).text, /"茶 again 7"/);
      await agent.browser("close");
      assert.match((await agent.browser("open", { url: "my site/index.html?a=1#/cart", ...loaded })).text, /7#\/cart"/);
      const { value } = await agent.page("pdf", { path: "out/page.pdf" });
      assert.equal(value.path, join(app.workspace, "out/page.pdf"));
      assert.equal((await readFile(value.path, "latin1")).slice(0, 5), "%PDF-");
    });

    test("such a page reads nothing outside the roots, and no other site reads it", async ({ app, agent, site }) => {
      await put(app.home, { "private.txt": "x", "Downloads/saved.html": "x" });
      await put(app.workspace, {
        "a.html": "<p>Here",
        "b.js": "window.leaked = 1",
        ".env": "x",
        ".git/config": "x",
        "empty/c": "",
      });
      await symlink(join(app.home, "private.txt"), join(app.workspace, "link.txt"));
      const { url } = (await agent.browser("open", { url: "a.html", waitUntil: "load" })).value;
      const paths = [
        "b.js",
        ".env",
        "%2eenv",
        ".git/config",
        "link.txt",
        "..%2fprivate.txt",
        "..%5cprivate.txt",
        "v1/tools",
        "empty/",
      ];
      const statuses = await agent.js(
        `Promise.all(${JSON.stringify(paths)}.map((path) => fetch(path).then((r) => r.status)))`,
      );
      assert.deepEqual(statuses, [200, ...paths.slice(1).map(() => 404)]);
      const refused = {
        denied: ["../private.txt", ".env", "link.txt", join(app.downloads, "saved.html")],
        "missing-file": ["no.html", "empty"],
      };
      for (const [code, urls] of Object.entries(refused))
        for (const url of urls) await agent.fails(code, "sidebar_browser", { action: "open", url });
      await agent.open(site.page(`<script src="${new URL("b.js", url)}"></script>`));
      assert.deepEqual(await agent.js(`fetch("${url}").then(() => "read", () => [window.leaked ?? "refused"])`), [
        "refused",
      ]);
    });

    test("a page reads its own folder, and only shows what is elsewhere in its root", async ({ app, agent }) => {
      await put(app.workspace, {
        "shop/front/index.html": `<link rel=stylesheet href=../../look/all.css><p id=out><img id=logo src=../../look/logo.svg>
          <script src=../../keys.js></script><iframe id=frame src=../back/></iframe><a href="../back/index.html?from=front">Back office</a>`,
        "shop/front/data/own.json": "{}",
        "shop/back/index.html": "<title>Back office</title>",
        "shop/back/orders.json": "{}",
        "look/all.css": "@import 'more.css';",
        "look/more.css": "p { order: 7 }",
        "look/logo.svg": PICTURE,
        "keys.js": "window.key = 1",
      });
      const outside = [
        "../../keys.js",
        "/keys.js",
        "../back/orders.json",
        "../back/",
        "../../look/all.css",
        "../../look/logo.svg",
        "..%2fback%2forders.json",
        "%2e%2e%5cback%5corders.json",
        "data/..%2f..%2fback%2forders.json",
      ];
      for (const url of ["shop/front/index.html", "shop/front"]) {
        const { text } = await agent.browser("open", { url, waitUntil: "load" });
        assert.match(text, /refused "keys.js": outside its own folder/);
        assert.deepEqual(await readable(agent, ["data/own.json", ...outside]), ["data/own.json"]);
        const seen = await agent.js(`(() => {
          const fails = (read) => { try { read(); return false } catch { return true } };
          const canvas = document.createElement("canvas");
          canvas.getContext("2d").drawImage(logo, 0, 0);
          const reads = [() => canvas.toDataURL(), () => document.styleSheets[0].cssRules.length, () => frame.contentDocument.title];
          return [getComputedStyle(out).order, logo.naturalWidth, "key" in window, ...reads.map(fails)];
        })()`);
        assert.deepEqual(seen, ["7", 7, false, true, true, true]);
        await agent.page("click", { selector: "a" });
        assert.deepEqual(await agent.js("[document.title, location.search]"), ["Back office", "?from=front"]);
        assert.deepEqual(await readable(agent, ["orders.json", "../front/data/own.json"]), ["orders.json"]);
      }
    });

    test("a downloaded page reads no other file, however it is reached", async ({ app, agent, site }) => {
      await put(app.workspace, {
        "creds.json": "{}",
        "logo.svg": PICTURE,
        "mine.html": "<a href=report.html>Report</a>",
      });
      await agent.open(site.page("<p>Reports"));
      await agent.page("download", { url: site.page("<img id=logo src=logo.svg>"), path: "report.html" });
      await put(app.workspace, { "copy/creds.json": "{}", "copy/logo.svg": PICTURE });
      await copyFile(join(app.workspace, "report.html"), join(app.workspace, "copy/index.html"));
      const readsNothing = async () => {
        await until("the page", () => agent.js("window.logo?.complete"));
        assert.deepEqual(await readable(agent, ["creds.json", "/creds.json", "../creds.json", "mine.html"]), []);
        assert.equal(await agent.js("logo.naturalWidth"), 0);
      };
      for (const url of ["report.html", "copy"]) {
        assert.match((await agent.browser("open", { url, waitUntil: "load" })).text, /it was downloaded/);
        await readsNothing();
      }
      await agent.open("mine.html");
      assert.deepEqual(await readable(agent, ["creds.json", "report.html"]), ["creds.json", "report.html"]);
      await agent.page("click", { selector: "a" });
      await readsNothing();
    });

    test("another session cannot use a page's address, and home is no workspace", async ({ app, agent, site }, t) => {
      await put(app.workspace, { "plans/index.html": "<p>Plans" });
      await put(app.home, { "snap/cookies.html": "x" });
      const { url } = (await agent.browser("open", { url: "plans" })).value;
      const other = app.agent({ profile: "suite", workspace: app.home });
      t.after(() => other.end());
      assert.match(
        (await other.fails("denied", "sidebar_browser", { action: "open", url })).text,
        /no local page of this/,
      );
      await other.open(site.page(`<iframe src="${url}"></iframe><input type=file>`));
      assert.doesNotMatch(await other.snapshot(), /Plans/);
      await other.refused("denied", "download", { url });
      const path = join(app.home, "snap/cookies.html");
      assert.match(
        (await other.refused("denied", "upload", { selector: "input", paths: [path] })).text,
        /home folder is never/,
      );
      await other.fails("denied", "sidebar_browser", { action: "open", url: path });
    });
  },
  { settings: { allowedHosts: ["127.0.0.1"] } },
);
