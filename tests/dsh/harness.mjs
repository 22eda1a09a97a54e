// Runs the real DSH in a scratch home, with everything that would leave this machine turned off.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { BINARY, environment, until } from "../rig/index.mjs";
import { command, finished, SAFE_OPTIONS, scratch } from "../server/support.mjs";
import { startModel } from "./model.mjs";

const installed = (path) => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));
const ONLINE_ROWS = ["session-telemetry-otel", "web-search-deepseek", "tool-web", "session-title-llm"];

export const VISION = {
  id: "llm-deepseek",
  config: { models: [{ id: "deepseek-v4-flash", inputModalities: ["text", "image"] }] },
};

/** The path of a DSH plugin that a test adds. */
export const fixture = (name) => fileURLToPath(new URL(`plugins/${name}.mjs`, import.meta.url));

const rollOf = (folders) => join(folders.home, "agents.txt");

export const agentIds = async (folders) => (await readFile(rollOf(folders), "utf8")).trim().split("\n");

export async function withPlugin(t, profile = "headless") {
  const folders = await scratch(t);
  const { code, stderr } = await command(folders, ["setup", "dsh", "--profile", profile, ...SAFE_OPTIONS]);
  assert.equal(code, 0, stderr);
  return folders;
}

export function spawnDsh(folders, args, env) {
  const own = {
    PATH: [installed(".bin"), dirname(BINARY), process.env.PATH].join(delimiter),
    TMPDIR: folders.home,
    DSH_TELEMETRY_DISABLED: "1",
    npm_config_update_notifier: "false",
    pnpm_config_update_notifier: "false",
  };
  const options = { cwd: folders.workspace, env: { ...environment(folders.home), ...own, ...env } };
  // Not through .bin, whose wrappers would take our signals.
  return spawn(installed("node/bin/node"), [installed("@deepseek-ai/dsh/lib/bin.js"), ...args], {
    ...options,
    stdio: ["ignore", "pipe", "pipe"],
  });
}

/** Runs `use` with DSH on a scripted model. `rows` patch its configuration. */
async function withDsh(folders, scripts, [profile, ...args], { rows = [], env }, use) {
  const model = await startModel(scripts);
  const patch = join(folders.home, "test.yml");
  const offline = ONLINE_ROWS.map((id) => ({ id, disabled: true }));
  const roll = { id: "roll", name: fixture("roll"), config: { file: rollOf(folders) } };
  await writeFile(patch, JSON.stringify([...offline, { insert: [roll] }, ...rows]));
  const dsh = spawnDsh(folders, ["--profile", profile, "--patch", patch, ...args], {
    DEEPSEEK_API_KEY: "none",
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_SEARCH_BASE_URL: model.url,
    ...env,
  });
  const exited = once(dsh, "exit");
  try {
    return await use(dsh, model);
  } catch (failure) {
    throw model.failure ?? failure;
  } finally {
    dsh.kill();
    await exited.finally(model.stop);
  }
}

/** Has headless DSH do the first of `scripts`. All of them must reach their end. */
export function runTask(folders, scripts, options = {}) {
  return withDsh(folders, scripts, ["headless", Object.keys(scripts)[0]], options, async (dsh, model) => {
    const outcome = await finished(dsh);
    assert.deepEqual([outcome.code, [...model.unfinished]], [0, []], outcome.stdout + outcome.stderr);
    return outcome;
  });
}

/**
 * Starts the first of `scripts` in DSH's web app, as its page would. `during` gets the Stop button, and DSH's address.
 * Without scripts, it only starts DSH.
 */
export function runWebTask(folders, scripts, during, { port = 0, ...options } = {}) {
  const args = ["web", "--no-open", "--host", "127.0.0.1", "--port", String(port)];
  return withDsh(folders, scripts, args, options, async (dsh) => {
    let output = "";
    for (const stream of [dsh.stdout, dsh.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
      });
    }
    const listening = () => {
      assert.equal(dsh.exitCode, null, output);
      return output.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    };
    const url = await until("DSH's address", listening, 120_000);
    async function ask(method, payload) {
      const body = JSON.stringify({ type: "client-request", rpcId: randomUUID(), method, payload });
      const init = { method: "POST", headers: { "content-type": "application/json" }, body };
      const { result } = await (await fetch(`${url}/api/${method}`, init)).json();
      assert.ok(result.ok, JSON.stringify(result));
      return result.value;
    }
    const [text] = Object.keys(scripts);
    const { sessionId } = text ? await ask("session.create", { cwd: folders.workspace }) : {};
    if (text) await ask("session.prompt", { sessionId, mode: "queue", content: [{ type: "text", text }] });
    await during(() => ask("session.cancel", { sessionId }), { url, ask, sessionId });
  });
}
