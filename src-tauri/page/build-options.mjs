// esbuild's options for code that runs in an isolated world, for the app and for the unit tests.
import { readFileSync } from "node:fs";

const { form } = JSON.parse(readFileSync(new URL("dom/clobbered-names.json", import.meta.url), "utf8"));

export const ISOLATED_WORLD = {
  format: "iife",
  // See dom/clobbering.ts.
  mangleProps: new RegExp(`^(${form.join("|")})$`),
  mangleCache: Object.fromEntries(form.map((name) => [name, `$${name}`])),
};
