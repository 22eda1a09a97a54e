import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { memory, onEachEngine, until } from "../rig/index.mjs";

const MIB = 2 ** 20;
const BLOCK = randomBytes(MIB);

/** Numbered, so that a block in the wrong place changes the checksum. */
function* blocks(count) {
  for (let index = 0; index < count; index++)
    yield Buffer.concat([Buffer.from(String(index).padStart(8)), BLOCK.subarray(8)]);
}

async function checksum(source) {
  const hash = createHash("sha256");
  for await (const chunk of source) hash.update(chunk);
  return hash.digest("hex");
}

onEachEngine("large files", (test) => {
  test("a 256 MiB upload arrives whole", async ({ agent, app, site }) => {
    await writeFile(join(app.workspace, "big.bin"), blocks(256));
    const inbox = site.page("");
    await agent.open(site.page(`<input type=file onchange="fetch('${inbox}', { method: 'POST', body: files[0] })">`));
    await agent.page("upload", { selector: "input", paths: ["big.bin"] });
    const { body } = await until("the upload", () => site.hits(inbox)[0], 100_000);
    assert.equal(await checksum([body]), await checksum(blocks(256)));
  });

  test("a 1 GiB download arrives whole, and adds under 100 MiB to our process", async ({ agent, app, site }) => {
    const url = site.route((_, response) => {
      response.writeHead(200, { "content-type": "application/octet-stream", "content-length": 1024 * MIB });
      return pipeline(blocks(1024), response);
    });
    await agent.open(site.page(""));
    // Resets the peak, so that it is this download's and not the upload's before it.
    await writeFile(`/proc/${app.pid}/clear_refs`, "5");
    const before = await memory(app.pid, "VmRSS");
    const { value } = await agent.page("download", { url, name: "big.bin" });
    const added = ((await memory(app.pid, "VmHWM")) - before) / MIB;
    assert.ok(added < 100, `${added} MiB`);
    assert.equal(await checksum(createReadStream(value.path)), await checksum(blocks(1024)));
  });
});
