// Writes the licences of the libraries in this system's binary. Usage: node scripts/write-notices.mjs FILE
// The packages' own files are the source. It fails if it cannot give a licence's text for one of them.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const HEAD = `sidebar-browser contains the libraries below, each under its own licence. The source of each, unchanged, is
published under that name and version, for Rust on crates.io and for JavaScript on npm.

This software is based in part on the work of the Independent JPEG Group. It contains SQLite, which is in the public
domain, and data of the Public Suffix List, which is under the Mozilla Public License 2.0.`;
/** For a package that is published without a file: words by which to find its licence in another's. */
const PHRASES = {
  "Apache-2.0": /^Apache License\s+Version 2\.0/,
  "MPL-2.0": /^Mozilla Public License Version 2\.0/,
  MIT: /^(MIT License\s+)?Permission is hereby granted, free of charge/,
};

const cargo = (words) => execFileSync("cargo", words.split(" "), { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28 });

/** Those that are linked, and not those that only run during the build. */
function crates() {
  const tree = cargo("tree --locked --package sidebar-browser --edges normal,no-proc-macro --prefix none");
  const linked = new Set(tree.split(/\r?\n/).map((line) => line.split(" ").slice(0, 2).join(" ")));
  const host = cargo("-vV").match(/host: (\S+)/)[1];
  return JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${host}`))
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** The only one that is bundled. */
function preact() {
  const folder = join(ROOT, "node_modules/preact");
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), authors: [], folder };
}

function textsIn(folder) {
  const names = readdirSync(folder).filter((name) => LICENCE_FILE.test(name));
  const files = names.sort().map((name) => join(folder, name));
  const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();
  return files.flatMap((file) =>
    statSync(file).isDirectory() ? readdirSync(file).map((name) => read(join(file, name))) : read(file),
  );
}

const libraries = [...crates(), preact()].map((library) => ({ ...library, texts: textsIn(library.folder) }));
const known = libraries.flatMap(({ texts }) => texts);
/** Each text once, with the libraries that have it. */
const sections = new Map();
for (const { name, version, license, authors, texts } of libraries) {
  let line = `${name} ${version} (${license})`;
  if (!texts.length) {
    const [, phrase] = Object.entries(PHRASES).find(([id]) => license.includes(id)) ?? [];
    texts.push(phrase && known.find((text) => phrase.test(text)));
    if (!texts[0]) throw new Error(`${line} has no licence file, and no other library has that text`);
    line += `, copyright ${authors.join(", ") || "its authors"}`;
  }
  for (const text of new Set(texts)) sections.set(text, [...(sections.get(text) ?? []), line]);
}

const file = resolve(process.argv[2]);
const body = [...sections].map(([text, lines]) => `${"=".repeat(79)}\n${lines.join("\n")}\n\n${text}`);
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, `${[HEAD, ...body].join("\n\n")}\n`);
