// Fills dist/ for `npm pack`.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { DSH_PLUGIN } from "./build-options.mjs";

const absWorkingDir = fileURLToPath(new URL("..", import.meta.url));
for (const half of DSH_PLUGIN) await build({ ...half, absWorkingDir, bundle: true, outdir: "dsh-plugin/dist" });
