// A login holds on both engines, and can be imported from what real browsers and tools wrote.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { chromiumsOf } from "../chromium/support.mjs";
import {
  CHROMIUM,
  ENGINES,
  environment,
  isRunning,
  OFFLINE,
  startApp,
  startDisplay,
  startSite,
  until,
} from "../rig/index.mjs";
import { startKeyring } from "../rig/keyring.mjs";
import { makeCertificate, startTlsServer } from "../rig/tls.mjs";
import { startViewer } from "../rig/viewer.mjs";

const run = promisify(execFile);
const BOTH = ["native", "chromium"];

describe("logins", { timeout: 400_000, skip: ENGINES.length < 2 }, () => {
  let display, site, app, viewer, ui;
  const signIn = (where, ...cookies) => where.page("<title>In</title>", { headers: { "set-cookie": cookies } });
  const button = (name) => ui.getByRole("button", { name, exact: true });

  async function cookiesSent(agent, engine, where = site) {
    const url = where.page("Account");
    await agent.browser("open", { url, engine, waitUntil: "load" });
    await agent.browser("close");
    return where.hits(url)[0].headers.cookie?.split("; ").sort().join(" ");
  }

  /** Before they can write anything more. */
  async function killChromiums() {
    const pids = chromiumsOf(app, "browser").map(({ pid }) => pid);
    for (const pid of pids) process.kill(pid, "SIGKILL");
    await until("their end", async () => !(await Promise.all(pids.map(isRunning))).includes(true));
    return pids.length;
  }

  async function restart(options, signal) {
    await app.quit(signal);
    app = await startApp({ folders: app.folders, ...options });
    viewer.follow(app);
  }

  before(async () => {
    [display, site] = await Promise.all([startDisplay(), startSite()]);
    app = await startApp({ display });
    viewer = await startViewer(app);
    ui = await viewer.open({ locale: "en-GB" });
  });
  after(async () => {
    site?.stop();
    await viewer?.stop();
    await app?.stop();
    display?.stop();
  });

  for (const [first, second] of [BOTH, BOTH.toReversed()]) {
    it(`a sign-in on ${first} holds on ${second}, and so do a change and a sign-out, in that profile alone`, async () => {
      const agent = app.agent();
      await agent.browser("open", {
        engine: first,
        url: signIn(site, "id=mei; HttpOnly", "theme=dark; Max-Age=9000; SameSite=Strict"),
      });
      assert.equal(await cookiesSent(agent, second), "id=mei theme=dark");
      await agent.browser("open", { engine: second, url: signIn(site, "theme=light; Max-Age=9000") });
      assert.equal(await agent.js("document.cookie"), "theme=light");
      assert.equal(await cookiesSent(agent, first), "id=mei theme=light");
      await agent.browser("open", { engine: first, url: signIn(site, "id=; Max-Age=0") });
      assert.equal(await cookiesSent(agent, second), "theme=light");
      assert.equal(await cookiesSent(agent, second, site.other), undefined);
      assert.equal(await cookiesSent(app.agent(), second), undefined);
    });
  }

  it("a sign-in in the window holds after a restart without one, and a sign-out there holds in the window", async () => {
    const agent = () => app.agent({ session: "kept" });
    await agent().browser("open", { engine: "native", url: signIn(site, "id=lin") });
    // A restored tab loads again when it is shown, and this one would sign in again.
    await agent().browser("navigate", { url: site.page("Home") });
    await restart();
    assert.equal(await cookiesSent(agent(), "chromium"), "id=lin");
    await agent().open(signIn(site, "id=; Max-Age=0"));
    await restart({ display });
    assert.equal(await cookiesSent(agent(), "native"), undefined);
  });

  it("no kill of Chromium or of the app undoes a change or a sign-out", async () => {
    const agent = () => app.agent({ session: "killed" });
    const visit = async (engine, ...cookies) => {
      await agent().browser("open", { engine, url: signIn(site, ...cookies), waitUntil: "load" });
      await agent().browser("close");
    };
    const bothSend = async (expected) => {
      for (const engine of BOTH.toReversed()) assert.equal(await cookiesSent(agent(), engine), expected, engine);
    };
    await visit("chromium", "sid=old; Max-Age=9000", "out=signedin; Max-Age=9000", "tab=1");
    // Chromium has these on its disk now.
    await restart({ display });
    await bothSend("out=signedin sid=old tab=1");
    await visit("native", "sid=new; Max-Age=9000", "out=; Max-Age=0");
    await bothSend("sid=new tab=1");
    assert.notEqual(await killChromiums(), 0);
    await bothSend("sid=new tab=1");

    for (const engine of BOTH) {
      await agent().browser("open", { engine, url: site.page(""), waitUntil: "load" });
      await agent().js(`(document.cookie = "sid=${engine}; Max-Age=9000", document.cookie = "tab=; Max-Age=0")`);
      await killChromiums();
      await restart({ display }, "SIGKILL");
      await bothSend(`sid=${engine}`);
    }
    await agent().end();
  });

  for (const [first, second] of [BOTH, BOTH.toReversed()]) {
    it(`a cookie from ${first} has the SameSite on ${second} that it would have if it were set there`, async (t) => {
      const cookies = ["plain=1; Secure", "lax=1; Secure; SameSite=Lax", "strict=1; Secure; SameSite=Strict"];
      const secure = await startTlsServer(t, await makeCertificate(t, "localhost"), (request, response) => {
        response.writeHead(200, {
          "content-type": "text/html",
          ...(request.url === "/in" && { "set-cookie": cookies }),
        });
        response.end("Tea");
      });
      const heldAfterSignInOn = async (engine, reader = second) => {
        const agent = app.agent();
        await agent.browser("open", { engine, url: `https://localhost:${secure.port}/in` });
        await agent.browser("open", { engine: reader, url: `https://localhost:${secure.port}/` });
        const held = (await agent.page("storage")).value.cookies;
        await agent.end();
        return JSON.stringify(held);
      };
      const shared = await heldAfterSignInOn(first);
      assert.match(shared, /Lax.*Strict/);
      assert.doesNotMatch(shared, /None/);
      // From libsoup 3.3 on, the native engine itself cannot tell a cookie without the attribute from a lax one.
      const becameLax = first === "native" && /"plain","[^"]*Lax/.test(await heldAfterSignInOn(first, first));
      const direct = await heldAfterSignInOn(second);
      assert.equal(shared, becameLax ? direct.replace(/("plain","[^"]*)/, "$1; SameSite=Lax") : direct);
    });
  }

  for (const [feature, code] of [
    ["WebRTC", "window.RTCPeerConnection && new RTCPeerConnection()"],
    ["passkey", "navigator.credentials.get({ publicKey: { challenge: new Uint8Array(9) } }).catch(() => {})"],
  ]) {
    it(`both are told that the native engine has no ${feature}`, async () => {
      const agent = app.agent({ session: "default" });
      const looks = "PublicKeyCredential.isConditionalMediationAvailable()";
      const url = site.page(`<title>${feature}</title><script>${looks}</script><button onclick="${code}">Go</button>`);
      assert.doesNotMatch((await agent.browser("open", { url, engine: "native", snapshot: true })).text, /lacks/);
      assert.match(
        (await agent.page("click", { selector: "button" })).text,
        new RegExp(`${feature}, which this engine lacks`),
      );
      await ui.locator(".notice", { hasText: feature }).getByRole("button", { name: "Reopen on Chromium" }).waitFor();
      await agent.end();
    });
  }

  it("a tab is reopened on Chromium with its cookies and its storage", async () => {
    const agent = app.agent({ session: "default" });
    await agent.open(signIn(site, "call=1; HttpOnly"));
    await agent.js("localStorage.token = 'T', sessionStorage.room = 'R'");
    const url = site.page(
      "<script>document.title = [typeof RTCPeerConnection, localStorage.token, sessionStorage.room]</script>",
    );
    await agent.browser("navigate", { url });
    await button("Reopen on Chromium").click();
    await ui.getByRole("tab", { name: "function,T,R" }).waitFor();
    assert.equal(site.hits(url).at(-1).headers.cookie, "call=1");
    assert.match((await agent.page("snapshot")).text, /reopened tab \w+ on chromium/);
    await agent.end();
  });

  describe("import", () => {
    const file = (name) => join(app.home, name);
    /** Cookies that no standard allows, and that sites set all the same. */
    const ODD = ['cart[0]:@={"tea":"green,oolong\\\\"}', "note=two words"];
    const visits = (name, ...more) => [
      signIn(site, ...[`id=${name}`, ...more].map((cookie) => `${cookie}; Max-Age=9000; HttpOnly`)),
      signIn(site.other, "other=1; Max-Age=9000"),
    ];
    const chooseFile = (path) => ui.getByLabel("From a file").setInputFiles(path);

    async function openSettings() {
      await ui.reload();
      await ui.locator("#address").waitFor();
      await ui.keyboard.press("Control+,");
    }

    async function importsOneSite(name, chooseSource, more = []) {
      const agent = app.agent({ session: name });
      assert.equal(await cookiesSent(agent, "native"), undefined);
      await openSettings();
      await chooseSource();
      await ui.getByRole("checkbox", { name: "localhost" }).waitFor();
      await ui.getByRole("checkbox", { name: "127.0.0.1" }).check();
      await ui.getByLabel("Profile to import into").selectOption(name);
      await button("Import 1 site").click();
      await ui.getByText(`Cookies imported: ${1 + more.length}.`).waitFor();
      for (const engine of BOTH) {
        assert.equal(await cookiesSent(agent, engine), [`id=${name}`, ...more].sort().join(" "));
        assert.equal(await cookiesSent(agent, engine, site.other), undefined);
      }
      await agent.open(site.page(""));
      assert.equal(await agent.js("document.cookie"), "");
      await agent.end();
    }

    async function fingerprint(folder) {
      const hash = createHash("sha256");
      for (const name of (await readdir(folder, { recursive: true })).sort())
        hash.update(name).update(await readFile(join(folder, name)).catch(() => ""));
      return hash.digest("hex");
    }

    const chooseBrowser = (label) => async () => {
      await button("From a browser").click();
      await ui.getByRole("button", { name: label }).click();
    };

    async function importsFromBrowser(name, label, folder, more) {
      const untouched = await fingerprint(folder);
      await importsOneSite(name, chooseBrowser(label), more);
      assert.equal(await fingerprint(folder), untouched);
    }

    async function signInWithChromium(folder, name, options) {
      const browser = await chromium.launchPersistentContext(folder, {
        executablePath: CHROMIUM,
        args: OFFLINE,
        ...options,
      });
      for (const url of visits(name, ...ODD)) await (await browser.newPage()).goto(url);
      await browser.storageState({ path: file("state.json") });
      await browser.close();
    }

    it("from Chromium's profile and from Playwright's storageState", async () => {
      const folder = file(".config/chromium");
      await signInWithChromium(folder, "chromium");
      await importsFromBrowser("chromium", /^Chromium · /, folder, ODD);
      const state = (await readFile(file("state.json"), "utf8")).replace("chromium", "state");
      await writeFile(file("state.json"), `\ufeff${state}`, "utf16le");
      await importsOneSite("state", () => chooseFile(file("state.json")), ODD);
    });

    it("from a profile whose key is in the Secret Service, and not without that", async (t) => {
      const [folder, label] = [file(".config/microsoft-edge"), /^Microsoft Edge · /];
      const variables = await startKeyring(t, app.home);
      await signInWithChromium(folder, "keyring", {
        args: [...OFFLINE, "--password-store=gnome-libsecret"],
        ignoreDefaultArgs: ["--password-store=basic"],
        env: { ...environment(app.home), ...variables },
      });
      await openSettings();
      await chooseBrowser(label)();
      await ui.getByText(/could not be decrypted.*Nothing was changed/).waitFor();

      await restart({ display, env: variables });
      await importsFromBrowser("keyring", label, folder, ODD);
      await restart({ display });
    });

    it("from a Firefox that is running, with its session's cookies, and after it was killed", async (t) => {
      const folder = file(".config/mozilla/firefox/a1b2c3d4.mine");
      await mkdir(folder, { recursive: true });
      const preferences = {
        // Offline, Firefox still reaches loopback.
        "network.dns.disabled": true,
        "network.connectivity-service.enabled": false,
        "toolkit.telemetry.enabled": false,
        "datareporting.policy.dataSubmissionEnabled": false,
        "termsofuse.bypassNotification": true,
        "browser.aboutwelcome.enabled": false,
        "browser.sessionstore.interval": 100,
      };
      const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
      await writeFile(join(folder, "user.js"), lines.join(""));
      // A cookie alone does not make Firefox save its session, and a new address does.
      const restless = site.page("<script>setInterval(() => location.replace('#' + Date.now()), 500)</script>", {
        headers: { "set-cookie": "visit=QZq7xKQ; HttpOnly" },
      });
      const urls = [restless, ...visits("firefox", ...ODD)];
      const options = { env: environment(app.home), stdio: "ignore" };
      const firefox = spawn("firefox-esr", ["--headless", "--offline", "--profile", folder, ...urls], options);
      const exited = once(firefox, "exit");
      t.after(() => firefox.kill("SIGKILL"));
      const holds = async (names, ...texts) => {
        const bytes = Buffer.concat(
          await Promise.all(names.map((name) => readFile(join(folder, name)).catch(() => Buffer.of()))),
        );
        return texts.every((text) => bytes.includes(text));
      };
      const hasWritten = async () =>
        (await holds(["cookies.sqlite", "cookies.sqlite-wal"], "firefox", "two words", "oolong", "localhost")) &&
        // Compression may merge a value's ends with the text around it.
        holds(["sessionstore-backups/recovery.jsonlz4"], "Zq7xK");
      await until("Firefox to write its cookies", hasWritten, 120_000);

      await openSettings();
      await chooseBrowser("Firefox · mine")();
      await ui.getByLabel(/127.0.0.1\s*4/).waitFor();
      firefox.kill("SIGKILL");
      await exited;
      await importsFromBrowser("firefox", "Firefox · mine", folder, [...ODD, "visit=QZq7xKQ"]);
    });

    it("counts only the cookies that arrive", async () => {
      const cookie = (name, value, more) => ({ name, value, domain: "127.0.0.1", ...more });
      const cookies = [cookie("id", "older"), cookie("id", "counted", { sameSite: "None", httpOnly: true })];
      cookies.push(cookie("__Host-id", "insecure"), cookie("large", "a".repeat(5000)), cookie("two", "a;b"));
      await writeFile(
        file("odd.json"),
        JSON.stringify({ cookies: [...cookies, cookie("a", "1", { domain: "localhost" })] }),
      );
      await importsOneSite("counted", () => chooseFile(file("odd.json")));
      await ui.getByText("does not accept, and are left out: 3.").waitFor();
    });

    it("from curl's cookies.txt, and not from one that is cut", async () => {
      await run("curl", ["--silent", "--noproxy", "*", "--cookie-jar", file("cookies.txt"), ...visits("curl")]);
      await importsOneSite("curl", () => chooseFile(file("cookies.txt")));
      await writeFile(file("cut.txt"), (await readFile(file("cookies.txt"), "utf8")).replace(/\/\tFALSE.*\n$/, ""));
      await chooseFile(file("cut.txt"));
      await ui.getByText(/Line 6 is not a cookies.txt line.*Nothing was changed/).waitFor();
      assert.equal(await ui.locator(".sites").count(), 0);
    });
  });
});
