// Runs the real DSH in a scratch home, with everything that would leave this machine turned off.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { BINARY, environment } from "../rig/index.mjs";
import { finished } from "../server/support.mjs";
import { startModel } from "./model.mjs";

/** Has dsh, pnpm and the Node.js that they need. */
const BIN = fileURLToPath(new URL("node_modules/.bin", import.meta.url));
const ONLINE_ROWS = ["session-telemetry-otel", "web-search-deepseek", "tool-web", "session-title-llm"];

export const VISION = {
  id: "llm-deepseek",
  config: { models: [{ id: "deepseek-v4-flash", inputModalities: ["text", "image"] }] },
};

/** The path of a DSH plugin that a test adds. */
export const fixture = (name) => fileURLToPath(new URL(`plugins/${name}.mjs`, import.meta.url));

const rollOf = (folders) => join(folders.home, "agents.txt");

export const agentIds = async (folders) => (await readFile(rollOf(folders), "utf8")).trim().split("\n");

export function spawnDsh(folders, args, env) {
  const own = {
    PATH: [BIN, dirname(BINARY), process.env.PATH].join(delimiter),
    TMPDIR: folders.home,
    DSH_TELEMETRY_DISABLED: "1",
    npm_config_update_notifier: "false",
  };
  const options = { cwd: folders.workspace, env: { ...environment(folders.home), ...own, ...env } };
  return spawn(join(BIN, "dsh"), args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
}

/** Gives DSH the first of `scripts` as its task. `rows` patch its configuration; `during` gets its process. */
export async function runTask(folders, scripts, { rows = [], env, during } = {}) {
  const model = await startModel(scripts);
  const patch = join(folders.home, "test.yml");
  const offline = ONLINE_ROWS.map((id) => ({ id, disabled: true }));
  const roll = { id: "roll", name: fixture("roll"), config: { file: rollOf(folders) } };
  await writeFile(patch, JSON.stringify([...offline, { insert: [roll] }, ...rows]));
  const dsh = spawnDsh(folders, ["--profile", "headless", "--patch", patch, Object.keys(scripts)[0]], {
    DEEPSEEK_API_KEY: "none",
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_SEARCH_BASE_URL: model.url,
    ...env,
  });
  try {
    const [outcome] = await Promise.all([finished(dsh), during?.(dsh)]);
    if (model.failure) throw model.failure;
    if (!during) assert.deepEqual([outcome.code, [...model.unfinished]], [0, []], outcome.stdout + outcome.stderr);
    return outcome;
  } finally {
    dsh.kill();
    model.stop();
  }
}
