import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { it } from "node:test";
import { fileURLToPath } from "node:url";

it("the package does the main job and passes the usual tests on a newer Debian", () => {
  const script = fileURLToPath(new URL("../../scripts/test-on-debian", import.meta.url));
  const { status, stdout, stderr } = spawnSync(script, { encoding: "utf8", maxBuffer: 2 ** 26 });
  assert.equal(status, 0, stdout.slice(-20_000) + stderr.slice(-2000));
});
