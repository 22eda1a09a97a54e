// The npm launcher: what it says where it has no binary to run, and how it gets out of the way where it has.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdir, readFile, readlink, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { transform } from "esbuild";
import { finished, scratch } from "./support.mjs";

const source = (path) => readFile(new URL(`../../${path}`, import.meta.url), "utf8");

it("the launcher tells a system without a binary from an install that left it out", async (t) => {
  const { home } = await scratch(t);
  const optionalDependencies = { "sidebar-browser-linux-x64": "1", "sidebar-browser-darwin-x64": "1" };
  await writeFile(join(home, "package.json"), JSON.stringify({ type: "module", optionalDependencies }));
  await writeFile(join(home, "launcher.js"), (await transform(await source("npm/launcher.ts"), { loader: "ts" })).code);
  const says = async (arch, glibcVersionRuntime) => {
    const report = JSON.stringify({ header: { glibcVersionRuntime } });
    const system = `Object.defineProperty(process, "arch", { value: "${arch}" }); process.report.getReport = () => (${report})`;
    await writeFile(join(home, "system.cjs"), system);
    const { code, stderr } = await finished(
      spawn(process.execPath, ["-r", "./system.cjs", "launcher.js"], { cwd: home }),
    );
    assert.equal(code, 1);
    return stderr;
  };
  const [, claimed] = (await source("tauri.conf.json")).match(/libc6 \(>= ([\d.]+)/);
  assert.match(await says("riscv64", claimed), /no binary for linux-riscv64, only for linux-x64, darwin-x64/);
  assert.match(await says("x64"), /has no glibc/);
  assert.match(await says("x64", claimed), /is not installed\. Install again/);

  const bin = join(home, "node_modules/sidebar-browser-linux-x64/bin");
  await mkdir(bin, { recursive: true });
  await writeFile(join(bin, "sidebar-browser"), "#!/bin/sh\nexit 1", { mode: 0o755 });
  assert.ok((await says("x64", "2.4")).includes(`needs glibc ${claimed} or later, and this system has glibc 2.4`));
  assert.equal(await says("x64", claimed), "");
});

it("after its first run the command needs no Node.js, and its link still leads into the package", async (t) => {
  const { home } = await scratch(t);
  const [own, bin] = ["sidebar-browser", `sidebar-browser-linux-${process.arch}/bin`].map((name) =>
    join(home, "node_modules", name),
  );
  await Promise.all([own, bin, join(home, "bin")].map((folder) => mkdir(folder, { recursive: true })));
  const { code } = await transform(await source("npm/launcher.ts"), { loader: "ts" });
  await writeFile(join(own, "package.json"), JSON.stringify({ type: "module" }));
  await writeFile(join(own, "launcher.js"), code, { mode: 0o755 });
  await writeFile(join(bin, "sidebar-browser"), '#!/bin/sh\necho "got $1"', { mode: 0o755 });
  const command = join(home, "bin/sidebar-browser");
  await symlink("../node_modules/sidebar-browser/launcher.js", command);

  assert.equal((await finished(spawn(command, ["one"]))).stdout, "got one\n");
  assert.equal((await finished(spawn(command, ["two"], { env: { PATH: home } }))).stdout, "got two\n");
  assert.equal(await readlink(command), "../node_modules/sidebar-browser/binary");
});
