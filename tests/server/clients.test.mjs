// Joining from a coding agent: its settings file, MCP as it starts us, and the shell's commands.

import assert from "node:assert/strict";
import { chmod, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { BINARY, environment, refOf, startDisplay, startSite } from "../rig/index.mjs";
import { command, SAFE_OPTIONS, scratch } from "./support.mjs";

const json = (key) =>
  `{\r\n\t// mine\r\n\t"theme": "cut \\ud83d",\r\n\t"${key}": {\r\n\t\t"other": { "command": "x" }\r\n\t}\r\n}\r\n`;
const CLIENTS = {
  claude: [".claude.json", `\ufeff${json("mcpServers")}`],
  codex: [".codex/config.toml", 'model = "o" # mine\r\n\r\n[mcp_servers.other]\r\ncommand = "x"\r\n'],
  cursor: [".cursor/mcp.json", json("mcpServers")],
  vscode: [".config/Code/User/mcp.json", json("servers")],
  gemini: [".gemini/settings.json", json("mcpServers")],
};

describe("coding agents", { timeout: 120_000 }, () => {
  for (const [client, [path, own]] of Object.entries(CLIENTS)) {
    it(`setup ${client} adds one entry, and leaves the rest of the file`, async (t) => {
      const folders = await scratch(t);
      const file = join(folders.home, path);
      const after = async (...args) => {
        const { code, stderr } = await command(folders, ["setup", client, ...args]);
        assert.equal(code, 0, stderr);
        return readFile(file, "utf8");
      };
      assert.ok((await after()).includes(JSON.stringify(BINARY)));
      await writeFile(file, own);
      assert.equal(await after("--remove"), own);
      const added = await after();
      assert.match(added, /mine.*other.*sidebar-browser.*"mcp"/s);
      assert.doesNotMatch(added, /[^\r]\n/);
      assert.equal(await after(), added);
      assert.equal(await after("--remove"), own);

      await after("--set", "allowEval=false", "--set", "quality=50", "--data-dir", join(folders.home, "elsewhere"));
      const again = await command(folders, ["setup", client, "--set", "quality=60"], {
        env: { SIDEBAR_BROWSER_HOME: "" },
      });
      assert.match(again.stdout, /Kept from before: .*allowEval=false\./);
      assert.match(await readFile(file, "utf8"), /elsewhere",\s*"--set=allowEval=false",\s*"--set=quality=60"\s*\]/);
      await writeFile(
        file,
        (await readFile(file, "utf8")).replace('"--set=allowEval', '"--session", "mine", "--set", "allowEval'),
      );
      assert.match(await after(), /"--set=allowEval=false".*"--session=mine"/s);

      await writeFile(file, own);
      await chmod(file, 0o444);
      assert.match((await command(folders, ["setup", client])).stderr, /is read-only/);
      assert.equal(await readFile(file, "utf8"), own);
      await chmod(file, 0o600);

      await writeFile(file, "{ broken = [");
      const refused = await command(folders, ["setup", client]);
      assert.deepEqual([refused.code, await readFile(file, "utf8")], [1, "{ broken = ["]);
      assert.ok(refused.stderr.includes(file), refused.stderr);
    });
  }

  it("an editor that hides the display, and starts us at home, gets a window and its project", async (t) => {
    const [folders, display] = await Promise.all([scratch(t), startDisplay()]);
    t.after(display.stop);
    await command(folders, ["setup", "cursor", ...SAFE_OPTIONS]);
    const entry = JSON.parse(await readFile(join(folders.home, ".cursor/mcp.json"), "utf8")).mcpServers[
      "sidebar-browser"
    ];
    await writeFile(join(folders.workspace, "index.html"), "<h1>Project</h1>");
    const client = new Client({ name: "editor", version: "1" }, { capabilities: { roots: {} } });
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: [{ uri: pathToFileURL(folders.workspace).href }],
    }));
    const args = ["-c", 'env -u DISPLAY "$@"; exit', "editor", entry.command, ...entry.args];
    await client.connect(
      new StdioClientTransport({ command: "sh", args, cwd: folders.home, env: environment(folders.home, display) }),
    );
    t.after(() => client.close());

    const { tools } = await client.listTools();
    assert.ok(tools.every((tool) => tool.title));
    const readOnly = tools.filter((tool) => tool.annotations.readOnlyHint).map((tool) => tool.name);
    assert.deepEqual(readOnly, ["browser_read", "browser_snapshot", "browser_screenshot"]);
    const opened = await client.callTool({ name: "browser_open", arguments: { url: "index.html" } });
    assert.match(opened.content[0].text, /Project/);
    await display.appWindow();
  });

  it("a shell has each action as a command, and the first starts the app", async (t) => {
    const [folders, site] = await Promise.all([scratch(t), startSite()]);
    t.after(site.stop);
    const run = async (...args) => {
      const { code, stdout, stderr } = await command(folders, args);
      assert.equal(code, 0, `${args.join(" ")}: ${stdout}${stderr}`);
      return stdout;
    };
    const action = site.page("<h1>Thanks");
    const url =
      site.page(`<form action="${action}"><label>Tea <input name=tea></label><label>Cups <input name=cups id=cups></label>
      <label>Size <select name=size><option>S<option>L</select></label><label>Gift <input type=checkbox name=gift></label><button>Order</button></form>`);
    const snapshot = await run("open", url, "--snapshot", ...SAFE_OPTIONS);
    for (const text of ["- milk", "-5 °C", "---", "-x y"]) {
      assert.equal(JSON.parse(await run("type", "Tea", text, "--json")).value.value, text);
      assert.equal(JSON.parse(await run("type", "Tea", "--text", text, "--json")).value.value, text);
    }
    await run("type", refOf(snapshot, "Tea"), "green");
    await run("type", " te", "--clear=false");
    await run("type", "a", "--clear", "false");
    await run("type", "#cups", "-2");
    await run("select-option", "Size", "--option-index", "0");
    await run("select-option", "Size", "L");
    await run("drag", refOf(snapshot, "Tea"), "--to-x", "5", "--to-y", "9");
    assert.match(await run("--session", "other", "list"), /no tabs/);
    await run("open", url, "--session", "-1");
    assert.match(await run("list", "--session=-1"), new RegExp(url));
    assert.match(await run("call", "sidebar_browser", '{"action": "list"}', "--session", "-1"), new RegExp(url));
    for (const args of [
      ["batch", '[{"action": "waitForURL", "url": "/never", "timeoutMs": 100}]'],
      ["wait", "Never", "--timeout-ms", "100"],
    ])
      assert.equal((await command(folders, args)).code, 1, args[0]);
    await run("fill", '{"Gift": true}');
    assert.match((await command(folders, ["list"], { cwd: dirname(folders.workspace) })).stdout, /no tabs/);
    assert.equal(JSON.parse(await run("click", "Order", "--role", "button", "--json")).value.observed.navigated, true);
    assert.equal(String(site.hits(action)[0].query), "tea=green+tea&cups=-2&size=L&gift=on");
    assert.match(await run("waitForURL", new URL(action).pathname), /^matched/);
    assert.match(await run("route", "--help"), /route \[URL\].*--delay-ms/s);
    const wrong = await command(folders, ["type", "e1", "two", "words"]);
    assert.deepEqual([wrong.code, /in quotes/.test(wrong.stdout)], [1, true]);

    const menu = site.page(`<button onclick="list.hidden = false">Brew</button><p id=pot>Empty</p>
      <div id=list hidden onclick="pot.textContent = event.target.textContent + ' brews'; list.hidden = true"><button>Oolong</button><button>Assam</button></div>`);
    const brewed = await run("open", menu, "--snapshot", "then", "click", "Brew", "then", "click", "Oolong");
    assert.match(brewed, /\n2\. clicked .*"Oolong"\nchanges:\n~ text "Oolong brews"\n$/);
    assert.doesNotMatch(brewed, /Assam/);
    const stopped = await command(folders, [
      "click",
      "Brew",
      "then",
      "click",
      "(",
      "--role",
      "link",
      "then",
      "click",
      "Assam",
    ]);
    assert.equal(stopped.code, 1);
    assert.match(stopped.stdout, /STOPPED at step 2 of 3.*\nchanges:\n\+ .*button "Assam"/s);

    const taught = (await run("skill")).matchAll(/^sidebar-browser (\S+)(.*)/gm);
    for (const [, verb, rest] of taught) {
      const help = await run(verb, "--help");
      for (const [flag] of rest.split("#")[0].matchAll(/--[a-z-]+/g)) assert.ok(help.includes(flag), `${verb} ${flag}`);
    }
  });
});
