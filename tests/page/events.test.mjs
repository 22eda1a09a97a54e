// What an agent caused is told to it, whichever tab it ends in, and whether or not that tab lives on.

import assert from "node:assert/strict";
import { mkdir, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { until } from "../rig/index.mjs";
import { pageCases, visit } from "./pages.mjs";

const file = (site, name, path) =>
  site.page(Buffer.from("a,b"), {
    path,
    headers: { "content-type": "text/csv", "content-disposition": `attachment; filename="${name}"` },
  });
const tabsOf = async (agent) => (await agent.browser("list")).value.tabs;

/** Asks until the results so far hold `pattern`. Any result may bring the news, that of `list` too. */
async function told(agent, first, pattern) {
  const listed = await agent.browser("list");
  const [{ tabId }] = listed.value.tabs;
  let text = `${first}\n${listed.text}`;
  await until(`a result with ${pattern}`, async () => {
    text += `\n${(await agent.page("find", { role: "heading", tabId })).text}`;
    return pattern.test(text);
  });
  return text;
}

pageCases("events", (test, engine) => {
  test("a popup without an address stays, and can be written to and sent on", async (rig) => {
    const { agent, site } = rig;
    await visit(
      rig,
      `<button onclick="w = window.open('', 'a', 'width=500,height=600'); w.document.write('<h1>Draft</h1>'); w.document.close()">Written</button>
      <button onclick="w = window.open(''); setTimeout(() => w.location = '${site.page("Sign in")}', 200)">Sent on</button>`,
    );
    const [{ tabId }] = await tabsOf(agent);
    for (const [contains, shown] of [
      ["Written", "Draft"],
      ["Sent on", "Sign in"],
    ]) {
      const [popup] = (await agent.page("click", { tabId, contains })).value.observed.newTabs;
      assert.equal((await agent.page("wait", { tabId: popup.tabId, contains: shown })).value.matched, true);
      assert.equal((await agent.page("eval", { tabId, code: "w.closed" })).value.result, "false");
    }
  });

  test("a download through a new tab is told, and leaves no blank tab", async (rig) => {
    const { agent, site } = rig;
    const relay = site.page(`<meta http-equiv=refresh content="1;url=${file(site, "relayed.csv")}">Starts soon`);
    await visit(
      rig,
      `<a href="${file(site, "direct.csv")}" target=_blank>Direct</a> <a href="${relay}" target=_blank>Report</a>
      <button onclick="window.open('${file(site, "opened.csv")}')">Export</button>`,
    );
    const [{ tabId }] = await tabsOf(agent);
    const text = await told(agent, (await agent.page("click", { contains: "Direct" })).text, /downloaded .*direct.csv/);
    assert.doesNotMatch(text, /new tab|failed/);
    assert.equal((await agent.page("download", { contains: "Export" })).value.name, "opened.csv");
    await until("one tab", async () => (await tabsOf(agent)).length === 1);
    const { path } = (await agent.page("download", { tabId, contains: "Report" })).value;
    assert.deepEqual([basename(path), await readFile(path, "utf8")], ["relayed.csv", "a,b"]);
  });

  test("a file that is in the cache is downloaded whole", async (rig) => {
    const { agent, site } = rig;
    const kept = { etag: '"1"', "cache-control": "no-cache" };
    const url = site.route(({ headers }, response) => {
      if (headers["if-none-match"] === kept.etag) return response.writeHead(304, kept).end();
      response.writeHead(200, { ...kept, "content-type": "text/plain", "content-length": 3 }).end("tea");
    }, "/notes.txt");
    await agent.open(url);
    await visit(rig, `<a href="${url}">Open</a> <a href="${url}" download>Save</a>`);
    for (const how of [{ url }, { contains: "Save" }, { contains: "Open" }])
      assert.equal(
        await readFile(
          (await agent.page("download", { ...how, path: join(rig.app.workspace, "notes.txt") })).value.path,
          "utf8",
        ),
        "tea",
      );
  });

  test("a popup that was written to outlasts a download from it", async (rig) => {
    const { agent, site } = rig;
    const link = `<a href=${file(site, "draft.csv")}>Save</a>`;
    await visit(
      rig,
      `<button onclick="const { document } = window.open(''); document.write('${link}'); document.close()">Preview</button>`,
    );
    const [{ tabId }] = (await agent.page("click", { contains: "Preview" })).value.observed.newTabs;
    await agent.page("click", { tabId, contains: "Save" });
    await until("the file", async () => (await readdir(rig.app.downloads)).includes("draft.csv"));
    assert.match(await agent.snapshot({ tabId }), /link "Save"/);
  });

  test("a dialog in a popup that then closes is told", async (rig) => {
    const popup = rig.site.page(`<script>setTimeout(() => { confirm("Pay 5?"); close() }, 100)</script>`);
    await visit(rig, `<button onclick="window.open('${popup}')">Pay</button>`);
    await told(rig.agent, (await rig.agent.page("click", { contains: "Pay" })).text, /confirm "Pay 5\?" dismissed/);
  });

  test("a file with an opener policy leaves no request open", async (rig) => {
    const headers = {
      "content-disposition": "attachment; filename=a.csv",
      "cross-origin-opener-policy": "same-origin",
    };
    await visit(rig, `<a href="${rig.site.page(Buffer.from("a,b"), { headers })}">Report</a>`);
    const { text } = await rig.agent.page("click", { contains: "Report" });
    assert.doesNotMatch(text, /a request has not been answered/);
    await told(rig.agent, text, /downloaded \S+.*\.csv/);
  });

  test("a sign-in page does not pass for the file", async (rig) => {
    const { agent, app, site } = rig;
    const login = site.page("Your session has ended", { path: "/login" });
    const expired = site.route((_, response) => response.writeHead(302, { location: login }).end(), "/may.pdf");
    await visit(rig, `<a href="${expired}">Statement</a> <a href="${expired}" download=june.pdf>June</a>`);
    for (const args of [{ contains: "Statement" }, { contains: "June" }, { url: login, name: "july.pdf" }])
      assert.match((await agent.refused("download-failed", "download", args)).text, /web page \S+\/login/);
    const left = async () => (await readdir(app.downloads)).filter((name) => !name.endsWith(".csv"));
    await until("no other file", async () => !(await left()).length);
    await told(agent, (await agent.page("click", { contains: "June" })).text, /holds the web page \S+\/login/);
    assert.equal((await agent.page("download", { url: login })).value.mediaType, "text/html");
  });

  test("a file's name is decoded, and one that the engine cannot read gives way to its address's", async ({
    agent,
    site,
  }) => {
    const names = {
      "年度报表.csv": encodeURIComponent("年度报表.csv"),
      "季度报表.csv": Buffer.from("季度报表.csv").toString("latin1"),
      "monthly.csv": `${Buffer.from("d4c2b6c8b1a8b1ed", "hex").toString("latin1")}.csv`,
      "100%.csv": "100%.csv",
    };
    const links = Object.values(names).map((name, at) => `<a href="${file(site, name, `/${at}/monthly`)}">File</a>`);
    await agent.open(site.page(links.join(" "), { headers: { "content-type": "text/html; charset=gbk" } }));
    const saved = [];
    for (const index of links.keys()) saved.push((await agent.page("download", { selector: "a", index })).value.name);
    assert.deepEqual(saved, Object.keys(names));
  });

  test("a folder goes to an input that takes one, if all in it may be sent", async (rig) => {
    const { agent, app } = rig;
    await mkdir(join(app.workspace, "site/css"), { recursive: true });
    for (const name of ["site/a.txt", "site/css/b.txt"]) await writeFile(join(app.workspace, name), "x");
    await visit(
      rig,
      `<label>Folder <input id=folder type=file webkitdirectory></label><label>Single <input type=file></label><button>Add</button>
      <script>got = []; folder.onchange = () => { got.push([...folder.files].map((file) => file.webkitRelativePath).sort()); folder.value = "" }</script>`,
    );
    for (const contains of ["Folder", "Add"]) {
      if (engine === "chromium") await agent.page("upload", { contains, paths: "site" });
      else await agent.refused("unsupported", "upload", { contains, paths: "site" });
    }
    await agent.refused("upload-failed", "upload", { contains: "Folder", paths: "site/a.txt" });
    await agent.refused("bad-path", "upload", { contains: "Single", paths: "site" });
    await writeFile(join(app.workspace, "site/.env"), "x");
    await agent.refused("denied", "upload", { contains: "Folder", paths: "site" });
    await symlink(app.home, join(app.workspace, "site/css/home"));
    await agent.refused("bad-path", "upload", { contains: "Folder", paths: "site/css" });
    assert.deepEqual(
      await agent.js("got"),
      Array(engine === "chromium" ? 2 : 0).fill(["site/a.txt", "site/css/b.txt"]),
    );
  });

  test.alone("a route answers a synchronous request too", async (rig) => {
    const api = rig.site.page("real");
    await visit(
      rig,
      `<button onclick="const x = new XMLHttpRequest(); x.open('GET', '${api}', false); x.send(); out.append(x.status + x.responseText)">Ask</button><p id=out></p>`,
    );
    await rig.agent.page("route", { url: api, status: 201, body: "made" });
    assert.match((await rig.agent.page("click", { contains: "Ask" })).text, /201made/);
    assert.equal(rig.site.hits(api).length, 0);
  });

  test.alone("a local file is read in the charset that it declares, or else as UTF-8", async ({ agent, app }) => {
    const gbk = Buffer.concat([Buffer.from("<meta charset=gbk><p>"), Buffer.from("d4c2b6c8", "hex")]);
    for (const [name, content] of Object.entries({ "gbk.html": gbk, "plain.html": "<p>月度" })) {
      await writeFile(join(app.workspace, name), content);
      await agent.open(join(app.workspace, name));
      assert.match(await agent.snapshot(), /月度/);
    }
  });
});
