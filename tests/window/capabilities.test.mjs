import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { it } from "node:test";

it("no page is granted a command of Tauri's", async () => {
  const { app } = JSON.parse(await readFile(new URL("../../tauri.conf.json", import.meta.url)));
  assert.notEqual(app.security.capabilities.length, 0, "to Tauri an empty list means every capability file");
  for (const capability of app.security.capabilities) assert.deepEqual(capability.permissions, []);
});
