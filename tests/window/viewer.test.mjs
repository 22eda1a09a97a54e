// The same UI in an ordinary browser, where a test can read its elements.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { held } from "../page/pages.mjs";
import { startApp, startSite, until } from "../rig/index.mjs";
import { startViewer } from "../rig/viewer.mjs";

const MARKUP = `<img src=x class=planted><b class=planted>bold</b>`;

describe("the UI in a browser", { timeout: 240_000 }, () => {
  let app, site, viewer, ui, agent;
  const button = (name) => ui.getByRole("button", { name, exact: true });
  const open = async (url) => {
    const { title } = (await agent.ok("browser_open", { url })).value;
    await ui.getByRole("tab", { name: title }).waitFor();
  };

  before(async () => {
    [app, site] = await Promise.all([startApp(), startSite()]);
    agent = app.agent({ session: "default" });
    viewer = await startViewer(app);
    ui = await viewer.open({ viewport: { width: 360, height: 700 }, locale: "en-GB" });
  });
  after(async () => {
    site?.stop();
    await viewer?.stop();
    await app?.stop();
  });

  it("markup in a title, an element's name and a reason stays text", async () => {
    const escaped = MARKUP.replaceAll("<", "&lt;");
    await open(site.page(`<title>${escaped}</title><button>${escaped}</button>`));
    await agent.page("click", { selector: "button" });
    await ui.locator(".tab-title").getByText(MARKUP).waitFor();
    await ui.keyboard.press("Control+Shift+A");
    await ui.locator(".steps").getByText(MARKUP).waitFor();
    const request = agent.ok("browser_request_human", { reason: MARKUP });
    await ui.locator(".hand-over").getByText(MARKUP).waitFor();
    assert.equal(await ui.locator(".planted").count(), 0);
    await button("Done — hand back").click();
    assert.equal((await request).value.outcome, "released");
    await button("Close").click();
  });

  it("the address bar shows the end of a long host, and no user name", async () => {
    const url = new URL(site.page("<title>Not the bank</title>"));
    url.hostname = "accounts.bank.test.sign-in.secure.verify.elsewhere.localhost";
    await open(site.page("<title>Start</title>"));
    await ui.locator("#address").fill(url.href.replace("//", "//bank.test@"));
    await ui.keyboard.press("Enter");
    await ui.locator(".host").getByText(url.host, { exact: true }).waitFor();
    const [bar, host] = await Promise.all([".site", ".host bdi"].map((part) => ui.locator(part).boundingBox()));
    assert.ok(host.width > bar.width, "the host is long enough to be cut");
    assert.ok(host.x + host.width <= bar.x + bar.width + 1, "its end is inside the bar");
  });

  it("Enter that commits an input method's text does not submit", async () => {
    await open(site.page("<title>Start</title>"));
    const target = site.page("<title>Target</title>");
    await ui.locator("#address").fill(`${target}?q=`);
    const devtools = await ui.context().newCDPSession(ui);
    await devtools.send("Input.imeSetComposition", { text: "茶", selectionStart: 1, selectionEnd: 1 });
    await devtools.send("Input.insertText", { text: "茶" });
    // As WebKit sends it: after the composition has ended.
    await devtools.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 229,
    });
    await ui.keyboard.type("2\n");
    await ui.getByRole("tab", { name: "Target" }).waitFor();
    assert.deepEqual(
      site.hits(target).map((hit) => hit.query.get("q")),
      ["茶2"],
    );
  });

  it("an address that is refused says why, and comes back to be corrected", async () => {
    for (const typed of ["ftp://tea.test/list", "file:///etc"]) {
      await ui.locator("#address").fill(typed);
      await ui.keyboard.press("Enter");
      await ui.locator(".failure", { hasText: typed }).waitFor();
      await until("the address to come back", async () => (await ui.locator("#address:focus").inputValue()) === typed);
    }
    await ui.keyboard.press("Escape");
    await button("Close").click();
  });

  it("a page that did not load says so, and Try again loads it", async () => {
    let up = false;
    const url = site.route((_, response) =>
      up ? response.setHeader("content-type", "text/html").end("<title>Back</title>") : response.destroy(),
    );
    await open(site.page("<title>Start</title>"));
    await ui.locator("#address").fill(url);
    await ui.keyboard.press("Enter");
    await ui.getByText("This page could not be loaded").waitFor();
    up = true;
    await button("Try again").click();
    await ui.getByRole("tab", { name: "Back" }).waitFor();
  });

  it("a slow address stays in the address bar until it is stopped, and names a new tab that waits for it", async () => {
    const [start, slow] = [site.page("<title>Start</title>"), held(site, "<title>Late</title>")];
    const shows = (url) => until(`${url} in the bar`, async () => (await ui.locator("#address").inputValue()) === url);
    await open(start);
    await ui.locator("#address").fill(slow.url);
    await ui.keyboard.press("Enter");
    await until("the request", () => site.hits(slow.url).length);
    await button("Stop loading").waitFor();
    await shows(slow.url);
    await button("Stop loading").click();
    await shows(start);

    const opened = agent.ok("sidebar_browser", { action: "open", url: slow.url });
    await ui.getByRole("tab", { name: slow.url.replace("http://", "") }).waitFor();
    slow.release();
    await opened;
    await ui.getByRole("tab", { name: "Late" }).waitFor();
  });

  it("a file that the person chooses reaches the page", async () => {
    const inbox = site.page("");
    const send = `fetch('${inbox}?name=' + files[0].name, { method: 'POST', body: files[0] })`;
    await open(
      site.page(`<title>Upload</title><input type=file style="width: 100%; height: 90vh" onchange="${send}">`),
    );
    await ui.locator(".mirror-host canvas").click();
    const buffer = Buffer.from([0, 255, 44, 10]);
    await ui.locator(".prompt input").setInputFiles({ name: "a.bin", mimeType: "text/plain", buffer });
    await button("Send").click();
    const { query, body } = await until("the upload", () => site.hits(inbox)[0]);
    assert.deepEqual([query.get("name"), body], ["a.bin", buffer]);
  });

  it("settings of each kind are saved, two quick changes both hold, and the language applies at once", async () => {
    await ui.keyboard.press("Control+,");
    await ui.locator("#setting-humanIdleMs").fill("1.5");
    await ui.locator("#setting-allowedHosts").fill(" a.test \n\n127.0.0.1");
    await ui.locator("#setting-allowEval").click();
    await ui.getByRole("radio", { name: "中文" }).click();
    await ui.getByRole("heading", { name: "设置" }).waitFor();
    const lines = (await readFile(join(app.dataDir, "config.toml"), "utf8")).split("\n");
    const wanted = ["humanIdleMs = 90000", `allowedHosts = ["a.test", "127.0.0.1"]`, "allowEval = false"];
    for (const line of wanted) assert.ok(lines.includes(line), `${line} in ${lines}`);
    await ui.locator(".setting:has(#setting-language) button").click();
    await button("Close").click();
  });

  it("says when it is cut off, and comes back with the app", async () => {
    await app.quit();
    await ui.getByText("Not connected to Sidebar Browser").waitFor();
    app = await startApp({ folders: app.folders });
    viewer.follow(app);
    await ui.locator("#address").waitFor();
  });
});
