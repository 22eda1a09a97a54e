import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inPage } from "./harness.mjs";

test("a name comes from aria-labelledby, then aria-label, then a label, then the content", async () => {
  const names = await inPage(
    `<p id=by>By reference</p><button aria-labelledby=by aria-label=No>No</button><button aria-label=Own>No</button>
     <label>Label <input></label><button>Content <span hidden>no</span><img alt=too></button>`,
    () => [...document.querySelectorAll("button, input")].map(sb.exactName),
  );
  assert.deepEqual(names, ["By reference", "Own", "Label", "Content too"]);
});

test("an explicit role wins over the tag's, unless it is unknown", async () => {
  const roles = await inPage(`<a href=/ role=tab>a</a><a href=/ role=nonsense>b</a><input type=range>`, () =>
    [...document.body.children].map(sb.roleOf),
  );
  assert.deepEqual(roles, ["tab", "link", "slider"]);
});

// The pages of web-platform-tests' accname/name/ are not part of this project.
const WPT = process.env.WPT_NAMES ?? "../shared/wpt";
/** Two headings whose links have circular `aria-labelledby` references. */
const KNOWN_MISS = /^heading with link referencing image using aria-labelledby, that in turn/;

test("the W3C's accessible names", { skip: !existsSync(WPT) && "set WPT_NAMES to their folder" }, async () => {
  const cases = [];
  for (const file of readdirSync(WPT).filter((name) => name.endsWith(".html"))) {
    const found = await inPage(readFileSync(join(WPT, file), "utf8"), () =>
      [...document.querySelectorAll("[data-expectedlabel]")].map((one) => ({ ...one.dataset, got: sb.exactName(one) })),
    );
    cases.push(...found);
  }
  assert.ok(cases.length > 0);
  const missed = cases.filter(({ got, expectedlabel }) => got !== expectedlabel);
  assert.deepEqual(
    missed.filter(({ testname }) => !KNOWN_MISS.test(testname)),
    [],
  );
});
