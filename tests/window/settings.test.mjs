// The settings page in the real window, by keyboard alone.

import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { makeHome, startApp, startDisplay, until } from "../rig/index.mjs";
import { personAt, UI } from "./person.mjs";

const DARK_SURFACE = "#24272d";
const CONFIG = `# Mine: do not lose this.
theme = "light" # easier by day

# Small pictures.
quality = 40
`;

it("a changed setting takes effect and is written, with the file's comments kept", { timeout: 120_000 }, async (t) => {
  const [display, folders] = await Promise.all([startDisplay(), makeHome()]);
  const file = join(folders.dataDir, "config.toml");
  await mkdir(folders.dataDir);
  await writeFile(file, CONFIG);
  const app = await startApp({ display, folders });
  t.after(() => app.stop().finally(display.stop));
  const person = await personAt(display);

  await person.see(UI.well);
  await person.press("ctrl+comma", "Tab", "Right");
  await person.see(DARK_SURFACE);
  assert.equal(await readFile(file, "utf8"), CONFIG.replace("light", "dark"));

  // The next stop is this setting's Reset to default.
  await person.press("Tab", "Return");
  await person.see(UI.well);
  await until("the key to go", async () => !/^theme/m.test(await readFile(file, "utf8")));
  assert.match(await readFile(file, "utf8"), /# Mine: do not lose this\.\n.*# Small pictures\.\nquality = 40\n/s);
});
