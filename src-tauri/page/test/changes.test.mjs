import assert from "node:assert/strict";
import { test } from "node:test";
import { startRandomApp } from "../../../tests/page/random-app.mjs";
import { inPage } from "./harness.mjs";

/** Each step's changes, with the whole page before and after it. */
function play(start) {
  const page = ({ lines }) =>
    lines.map(({ item, node, ordinal, knownAs, depth }) => ({
      key: (knownAs ?? [node, ordinal]).join(" "),
      depth,
      ref: item.hasRef ? node : undefined,
      role: item.role,
      words: `${item.role} ${item.name}${item.state}`,
      record: item.element.closest("[record]")?.getAttribute("record"),
    }));
  const games = [];
  for (let seed = 1; seed <= 20; seed++) {
    document.body.replaceChildren();
    location.hash = seed;
    start(seed);
    let last = sb.takeSnapshot(sb.EXTENT);
    let known = page(last);
    const steps = Array.from({ length: 25 }, () => {
      step();
      const [before, after] = [last, sb.takeSnapshot(sb.EXTENT)];
      last = after;
      const { changes } = sb.toChanges(before, after, sb.diff(before, after, new Set()), new Set());
      const one = { seed, changes, before: known, after: page(after) };
      known = one.after;
      return one;
    });
    games.push(steps);
  }
  return JSON.stringify(games);
}

const keyOf = ([, node, ordinal]) => `${node} ${ordinal}`;

/** The lines that a reader takes to have gone: those named, those between them, and what is in them. */
function gone({ before, changes }) {
  const indexOf = (line) => before.findIndex(({ key }) => key === keyOf(line));
  return changes
    .filter(({ kind }) => kind === "removed")
    .flatMap(({ line, through }) => {
      const last = indexOf(through?.last ?? line);
      const end = before.findIndex(({ depth }, at) => at > last && depth <= before[last].depth);
      return before.slice(indexOf(line), end < 0 ? undefined : end);
    });
}

function check(one) {
  const { before, after, changes } = one;
  const why = (what) =>
    `${what}, with seed ${one.seed}:\n${changes.map((it) => `${it.kind} ${it.line.slice(4)}`).join("\n")}`;
  const told = new Map(
    changes.filter(({ kind }) => !/removed|shown/.test(kind)).map((it) => [keyOf(it.line), it.kind]),
  );
  const isSame = (old, line) => old.words === line.words && old.ref === line.ref && old.record === line.record;
  const went = new Set(gone(one));
  let [at, movedAt] = [0, Number.POSITIVE_INFINITY];
  for (const line of after.filter(({ role }) => !/^(list|table)$/.test(role))) {
    const hasMoved = line.depth > movedAt;
    if (!hasMoved) movedAt = told.get(line.key) === "moved" ? line.depth : Number.POSITIVE_INFINITY;
    if (told.has(line.key)) continue;
    const found = before.findIndex((old, index) => (hasMoved || index >= at) && isSame(old, line));
    assert.ok(found >= 0, why(`${line.words} of record ${line.record} is new or has moved, unsaid`));
    assert.ok(!went.has(before[found]), why(`${line.words} was said to have gone`));
    if (!hasMoved) at = found + 1;
  }
  for (const old of before.filter((line) => line.record && !went.has(line))) {
    const isThere = (line) => line.record === old.record && line.role === old.role;
    const isReplaced = after.some((line) => line.role === old.role && /changed|renumbered/.test(told.get(line.key)));
    assert.ok(after.some(isThere) || isReplaced, why(`${old.words} has gone, unsaid`));
  }
  if (JSON.stringify(before.map(({ words }) => words)) === JSON.stringify(after.map(({ words }) => words)))
    assert.deepEqual([...told], [], why("nothing has changed"));
}

for (const drawing of ["whole", "keyed", "recycled"]) {
  test(`changes tell all that a fresh snapshot would, and a ref keeps to its record: ${drawing}`, async () => {
    const games = await inPage("", `(${play})((seed) => (${startRandomApp})(seed, "${drawing}"))`);
    for (const steps of JSON.parse(games)) {
      const records = new Map();
      for (const one of steps) {
        check(one);
        for (const { ref, record, role, words } of one.after.filter((line) => line.ref && line.record)) {
          if (/dialog|heading/.test(role) || (words === "button Keep" && drawing === "recycled")) continue;
          assert.equal(records.get(ref) ?? record, record, `${words} passed to another record, with seed ${one.seed}`);
          records.set(ref, record);
        }
      }
    }
  });
}

/** For each button of the first page, the index of the button of the last page that has its ref, or -1. */
const follow = (...pages) =>
  inPage(
    "<div id=app></div>",
    `${JSON.stringify(pages)}.map((html) => {
      app.innerHTML = html;
      return sb.takeSnapshot(sb.EXTENT).lines.filter(({ item }) => item.role === "button").map(({ node }) => node);
    }).reduce((first, last, at, all) => at === all.length - 1 ? first.map((node) => last.indexOf(node)) : first)`,
  );
const rows = (...names) =>
  `<p>Stock</p><div>${names.map((name) => `<div>${name} <button>Delete</button></div>`).join("")}</div>`;
const menu = (...counts) =>
  counts.map((count, at) => `<button>${["In", "Out", "Spam"][at]} <b>${count}</b></button>`).join("");

/** Only one card shows its buttons, as under the pointer. */
const cards = (active) =>
  ["Tea", "Cups", "Pots"]
    .map((name) => {
      const buttons = name === active ? "<button>Star</button><button>Edit</button><button>Delete</button>" : "";
      return `<div class=card style="cursor: pointer"><p>${name}</p><p>In stock</p><div>${buttons}</div></div>`;
    })
    .join("");

const calendar = (month) => `<div><button>‹</button><h3>${month}</h3><button>Next month</button></div><p>Mon Tue</p>`;
const chips = (names) => names.map((name) => `<span class=chip><b>${name}</b> <button>Remove</button></span>`).join("");
const teams = (...members) =>
  `<table>${members.map((names, at) => `<tr><td>${["Sales", "Support"][at]}<td>${chips(names)}`).join("")}</table>`;

for (const [what, pages, expected] of [
  ["stays in its outer row", [teams(["Mei", "Li"], ["Mei", "Bo"]), teams(["Al", "Li"], ["Mei", "Bo"])], [-1, 1, 2, 3]],
  ["is stale when its chip is in another row", [teams(["Mei", "Li"], []), teams([], ["Mei", "Li"])], [-1, -1]],
  ["follows a calendar's arrows to another month", [calendar("March"), calendar("April")], [0, 1]],
  ["follows its row", [rows("Tea", "Cups", "Pots"), rows("Pots", "Jars", "Tea")], [2, -1, 0]],
  ["follows the last row of a list", [rows("Tea", "Cups"), rows("Cups")], [-1, 0]],
  ["follows a row whose amount has changed", [rows("Tea: 1", "Cups: 1"), rows("Tea: 2", "Cups: 1")], [0, 1]],
  ["follows a badge that has changed", [menu(3, 1, 2), menu(2, 1, 3)], [0, 1, 2]],
  ["comes back with its view", [rows("Tea", "Cups"), "<h1>Help</h1>", rows("Tea", "Cups")], [0, 1]],
  ["is stale where two rows were alike", [rows("Tea", "Tea", "Cups"), rows("Tea", "Cups")], [-1, -1, 1]],
  ["is stale where two rows are alike", [rows("Tea", "Cups"), rows("Tea", "Tea", "Cups")], [-1, 2]],
  ["is stale when the only row is another", [rows("Order 17"), rows("Order 18")], [-1]],
  ["is stale in a row with another number", [rows("Order 1", "Order 2"), rows("Order 1", "Order 3")], [0, -1]],
  ["is stale when another row shows the buttons", [cards("Tea"), cards("Cups")], [-1, -1, -1]],
  ["is stale under another heading", [`<h1>Mei</h1>${rows("Flu")}`, `<h1>Li</h1>${rows("Flu")}`], [-1]],
]) {
  test(`after a redraw, a ref ${what}`, async () => assert.deepEqual(await follow(...pages), expected));
}

test("a list that comes back has its own refs, also for a row that the view in between had", async () => {
  const show = (hash, html) => `(location.hash = "${hash}", app.innerHTML = ${JSON.stringify(html)}, refs())`;
  const [first, , , last] = await inPage(
    "<div id=app></div>",
    `const refs = () => sb.takeSnapshot({ ...sb.EXTENT, touched: new Set() }).lines.filter(({ item }) => item.hasRef).map(({ node }) => node);
    [${[show("all", rows("Tea", "Cups")), show("help", "Help"), show("due", rows("Tea", "Cups")), show("all", rows("Tea", "Cups"))]}]`,
  );
  assert.equal(first.length, 2);
  assert.deepEqual(last, first);
});
