import assert from "node:assert/strict";
import { test } from "node:test";
import { inPage } from "./harness.mjs";

const summary = ({ changes }) => changes.map(({ kind, line }) => `${kind} ${line[5]}`);
const PAGE = "<style></style><p>Old</p><button>Go</button>";

test("a change that leaves no mutation between two calls is not laid to the second", async () => {
  const [before, after] = await inPage(PAGE, () => {
    sb.tracker.begin(null);
    sb.tracker.finish(undefined, null);
    document.styleSheets[0].insertRule("p { display: none }");
    return [sb.tracker.begin(null), sb.tracker.finish(undefined, null)];
  });
  assert.deepEqual([summary(before), summary(after)], [["removed Old"], []]);
});

test("a mutation between two steps of a batch is reported before the second", async () => {
  const [before, after] = await inPage(PAGE, () => {
    sb.tracker.begin(1);
    sb.tracker.finish(undefined, 1);
    document.querySelector("p").remove();
    return [sb.tracker.begin(1), sb.tracker.finish(undefined, 1)];
  });
  assert.deepEqual([summary(before), summary(after)], [["removed Old"], []]);
});

test("settling waits for an animation that the action began", async () => {
  const changes = await inPage(PAGE, async () => {
    sb.tracker.begin(null);
    const text = document.querySelector("p");
    text.animate({ translate: "100px" }, 100).finished.then(() => text.replaceChildren("New"));
    await sb.tracker.settle({ limitMs: 10_000, until: "stillness", afterTraffic: false });
    return sb.tracker.finish(undefined, null);
  });
  assert.deepEqual(summary(changes), ["changed New"]);
});
