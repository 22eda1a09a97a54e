import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { it } from "node:test";
import { fileURLToPath } from "node:url";

it("a long seeded walk through real libraries shows no disagreement", () => {
  const script = fileURLToPath(new URL("../crosscheck/run.mjs", import.meta.url));
  const { stdout, stderr } = spawnSync(process.execPath, [script, "--steps", "600"], { encoding: "utf8" });
  assert.match(stdout, /^\d+ steps in \d+ walks: 0 disagreements\n$/, stdout + stderr);
});
