// Run by build.rs: bundles the TypeScript into OUT_DIR, and tells cargo which files it read.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { DSH_PLUGIN } from "../dsh-plugin/build-options.mjs";
import { ISOLATED_WORLD } from "./page/build-options.mjs";

const out = process.env.OUT_DIR;
const LOCK = "package-lock.json";

const BUNDLES = [
  {
    entryPoints: {
      native: "src-tauri/page/engines/native/index.ts",
      chromium: "src-tauri/page/engines/chromium/index.ts",
    },
    ...ISOLATED_WORLD,
  },
  {
    entryPoints: {
      "main-world": "src-tauri/page/main-world/index.ts",
      "shared-worker": "src-tauri/page/main-world/shared-worker.ts",
    },
    format: "iife",
  },
  { entryPoints: { main: "ui/main.tsx" }, format: "esm" },
  ...DSH_PLUGIN.map((half) => ({ ...half, outdir: join(out, "dsh") })),
];

/** The checkout's node_modules, or else our own: a build writes nothing into its sources. */
function modules() {
  if (existsSync("node_modules/esbuild")) return resolve("node_modules");
  const folder = join(out, "npm");
  const installed = join(folder, "installed.json");
  if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(LOCK))) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const file of ["package.json", LOCK, ".npmrc"]) copyFileSync(file, join(folder, file));
    execSync("npm ci --omit=dev", { cwd: folder, stdio: ["ignore", process.stderr, process.stderr] });
    copyFileSync(LOCK, installed);
  }
  return join(folder, "node_modules");
}

const nodePaths = [modules()];
const esbuild = createRequire(import.meta.url)(join(nodePaths[0], "esbuild"));
const common = {
  bundle: true,
  outdir: out,
  nodePaths,
  target: "es2022",
  // Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
};

// esbuild has printed the errors by the time it rejects.
const results = await Promise.all(BUNDLES.map((bundle) => esbuild.build({ ...common, ...bundle }))).catch(() =>
  process.exit(1),
);
const sources = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
// The lock file stands for the packages. An input may also be a data: address in a style sheet.
const ours = sources.filter((file) => !file.includes("node_modules") && existsSync(file));
for (const file of new Set([
  "src-tauri/bundle.mjs",
  "src-tauri/page/build-options.mjs",
  "dsh-plugin/build-options.mjs",
  "tsconfig.json",
  LOCK,
  ...ours,
])) {
  console.log(`cargo::rerun-if-changed=${file}`);
}
