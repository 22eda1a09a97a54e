import assert from "node:assert/strict";
import { mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { onEachEngine } from "../rig/index.mjs";

async function put(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

onEachEngine(
  "local files",
  (test) => {
    test("a file or a folder opens with its assets and modules, however its path is written", async ({
      app,
      agent,
    }) => {
      await put(app.workspace, {
        "my site/index.html": `<link rel=stylesheet href=../shared.css><p id=out>茶</p><script type=module src=/assets/main.js></script>`,
        "my site/assets/main.js": `import { word } from "./word.js"; out.textContent += word + getComputedStyle(out).order + location.hash`,
        "my site/assets/word.js": `export const word = " first "`,
        "shared.css": "p { order: 7 }",
      });
      const file = join(app.workspace, "my site/index.html");
      const shown = async (url) => (await agent.browser("open", { url, snapshot: true, reuse: true })).text;
      for (const url of ["my site", "./my site/", "my site/index.html", file, pathToFileURL(file).href])
        assert.match(await shown(url), /"茶 first 7"/, url);
      await put(app.workspace, { "my site/assets/word.js": `export const word = " again "` });
      assert.match((await agent.browser("reload", { snapshot: true })).text, /"茶 again 7"/);
      await agent.browser("close");
      assert.match(
        (await agent.browser("open", { url: "my site/index.html?a=1#/cart", snapshot: true })).text,
        /7#\/cart"/,
      );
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
  },
  { settings: { allowedHosts: ["127.0.0.1"] } },
);
