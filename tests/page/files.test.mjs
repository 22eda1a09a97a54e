import assert from "node:assert/strict";
import { mkdir, readdir, readFile, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { until } from "../rig/index.mjs";
import { pageCases, visit } from "./pages.mjs";

const attachment = (site, name, body) =>
  site.page(Buffer.from(body), {
    headers: {
      "content-type": "text/csv",
      "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
    },
  });

const READER = `<script>got = []; take = async (files) => { for (const file of [...files]) got.push(file.name + " " + await file.text()) }</script>`;

pageCases("files", (test) => {
  test("an upload reaches a hidden input, its label, a button's chooser, a drop zone and a foreign frame", async (rig) => {
    const { agent, app, site } = rig;
    await Promise.all([
      writeFile(join(app.workspace, "茶.txt"), "tea"),
      writeFile(join(app.workspace, "b.txt"), "bee"),
    ]);
    const framed = site.other.page(
      `<input id=framed type=file onchange="files[0].text().then((text) => top.postMessage(text, '*'))">`,
    );
    await visit(
      rig,
      `${READER}<input id=input type=file multiple hidden onchange="take(files); value = ''"><label for=input>Attach</label>
      <button onclick="Object.assign(document.createElement('input'), { type: 'file', onchange() { take(this.files) } }).click()">Browse</button>
      <div id=zone style="height:50px" ondragover="event.preventDefault()" ondrop="event.preventDefault(); take(event.dataTransfer.files)">Zone</div>
      <p id=plain>Plain</p><iframe src="${framed}"></iframe><script>onmessage = ({ data }) => got.push(data)</script>`,
    );
    const uploads = async (target, paths, mode, expected) => {
      assert.equal((await agent.page("upload", { ...target, paths })).value.mode, mode);
      await until("the content", async () => (await agent.js("got.length")) === expected.length);
      assert.deepEqual(await agent.js("got.splice(0)"), expected);
    };
    await uploads({ selector: "#input" }, ["茶.txt", "b.txt"], "file-input", ["茶.txt tea", "b.txt bee"]);
    await uploads({ contains: "Attach" }, "b.txt", "file-input", ["b.txt bee"]);
    await uploads({ contains: "Browse" }, [join(app.workspace, "b.txt")], "file-input", ["b.txt bee"]);
    await uploads({ selector: "#zone" }, ["b.txt"], "drop", ["b.txt bee"]);
    await uploads({ selector: "#framed" }, ["b.txt"], "file-input", ["bee"]);
    await agent.refused("upload-failed", "upload", { selector: "#plain", paths: ["b.txt"] });
    await agent.refused("upload-failed", "upload", { selector: "#framed", paths: ["b.txt", "茶.txt"] });
    assert.match((await agent.page("click", { contains: "Browse" })).text, /use upload/);
  });

  test("an upload is refused outside the roots, and past its limit", async (rig) => {
    const { agent, app } = rig;
    await Promise.all([".env", "big", "../private"].map((name) => writeFile(join(app.workspace, name), "")));
    await truncate(join(app.workspace, "big"), 256 * 2 ** 20 + 1);
    await visit(rig, "<input id=input type=file>");
    const codes = {
      ".env": "denied",
      "../private": "denied",
      [join(app.dataDir, "endpoint.json")]: "denied",
      absent: "missing-file",
      big: "too-large",
    };
    for (const [path, code] of Object.entries(codes))
      await agent.refused(code, "upload", { selector: "#input", paths: [path] });
    assert.equal(await agent.js("input.files.length"), 0);
  });

  test("a download has the tab's cookies, a safe name, and overwrites nothing", async (rig) => {
    const { agent, app, site } = rig;
    const folder = join(app.workspace, "saved");
    const report = attachment(site, "报告.csv", "a,b");
    await visit(
      rig,
      `<a id=link href="${report}">Report</a><script>document.cookie = "who=mei"</script>
      <button onclick="Object.assign(document.createElement('a'), { download: 'made.txt', href: window.URL.createObjectURL(new Blob(['made'])) }).click()">Make</button>`,
    );
    const save = async (args) => (await agent.page("download", { path: `${folder}/`, ...args })).value;
    const { path, name, bytes, mediaType } = await save({ selector: "#link" });
    assert.deepEqual([path, name, bytes, mediaType], [join(folder, "报告.csv"), "报告.csv", 3, "text/csv"]);
    assert.match(site.hits(report)[0].headers.cookie, /who=mei/);
    assert.equal((await save({ url: new URL(report).pathname })).name, "报告 (1).csv");
    assert.equal((await save({ url: report, name: "../../x" })).name, "x");
    const climbing = await save({ url: attachment(site, "../../y.csv", "") });
    assert.deepEqual([climbing.path, climbing.bytes], [join(folder, climbing.name), 0]);
    assert.equal(await readFile((await save({ contains: "Make" })).path, "utf8"), "made");
    assert.equal(
      await readFile((await save({ url: "data:text/plain,tea", path: "saved/exact.txt" })).path, "utf8"),
      "tea",
    );
    assert.equal((await readdir(folder)).length, 6);
    await agent.refused("denied", "download", { url: report, path: join(app.home, "elsewhere") });
    await agent.refused("no-url", "download", { url: "file:///etc/hostname" });
  });

  test("a download that is cut off or missing leaves nothing", async (rig) => {
    const { agent, app, site } = rig;
    const path = join(app.workspace, "failed");
    await mkdir(path);
    const cut = site.route((_, response) => {
      response.writeHead(200, { "content-length": 100_000, "content-type": "application/zip" });
      response.write(Buffer.alloc(5000), () => response.destroy());
    });
    await visit(rig, "");
    for (const url of [cut, "/absent"]) await agent.refused("download-failed", "download", { url, path });
    assert.deepEqual(await readdir(path), []);
    const chunked = site.route((_, response) => response.write(Buffer.alloc(5000), () => response.destroy()));
    const { text } = await agent.call("sidebar_page", { action: "download", url: chunked, path });
    assert.match(text, /^\[download-failed\]|cannot tell whether all of it arrived/);
  });

  test("downloads that a click starts are listed, two of one name too", async (rig) => {
    const { agent, app, site } = rig;
    const [one, two] = ["one", "two"].map((body) => attachment(site, "same.csv", body));
    await visit(
      rig,
      `<a href="${one}">Single</a><button onclick="for (const src of ['${one}', '${two}']) document.body.append(Object.assign(document.createElement('iframe'), { src, hidden: true }))">Both</button>`,
    );
    const { observed } = (await agent.page("click", { contains: "Single" })).value;
    assert.deepEqual(
      [observed.downloads.map(({ path }) => path), observed.navigated],
      [[join(app.downloads, "same.csv")], undefined],
    );
    await agent.page("click", { contains: "Both" });
    const names = ["same (1).csv", "same (2).csv", "same.csv"];
    await until("both files", async () => String((await readdir(app.downloads)).sort()) === String(names));
    const contents = await Promise.all(names.map((name) => readFile(join(app.downloads, name), "utf8")));
    assert.deepEqual(contents.sort(), ["one", "one", "two"]);
  });

  test("a link's download is waited for while the server has not answered", async (rig) => {
    const { agent, site } = rig;
    const held = [];
    const file = site.route((_, response) => held.push(response));
    await visit(
      rig,
      `<a href="${file}" download>Link</a><a href="${file}" download onclick="return false">Stopped</a>
      <button onclick="Object.assign(document.createElement('a'), { href: '${file}', download: '' }).click()">Script</button>
      <a href="${file}">Alt</a>`,
    );
    const clicks = [{ contains: "Link" }, { contains: "Script" }];
    if (rig.engine === "chromium") clicks.push({ contains: "Alt", modifiers: ["Alt"] });
    for (const args of clicks) {
      assert.match((await agent.page("click", args)).text, /a request has not been answered/);
      (await until("the request", () => held.pop())).writeHead(200, { "content-length": 3 }).end("a,b");
      await until("the file", async () => /downloaded/.test((await agent.page("hover", { x: 5, y: 300 })).text));
    }
    assert.equal((await agent.page("click", { contains: "Stopped" })).value.observed.status, "complete");
  });
});
