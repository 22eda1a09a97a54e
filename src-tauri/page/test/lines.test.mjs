import assert from "node:assert/strict";
import { test } from "node:test";
import { inPage } from "./harness.mjs";

/** A row's parts follow it on its line. */
const lines = () =>
  sb
    .takeSnapshot({ budget: 50_000 })
    .lines.map(({ item }) => `${item.inline ? " | " : "\n"}${item.role}${item.name && ` "${item.name}"`}${item.state}`)
    .join("")
    .split("\n")
    .slice(1);

const POINTER = "<style>.hand { cursor: pointer } .across { display: flex; gap: 4px }</style>";
const each = (items, write) => items.map(write).join("");

async function check(cases) {
  for (const [html, ...expected] of cases) assert.deepEqual(await inPage(POINTER + html, lines), expected, html);
}

test("a row is one line, with its controls", () =>
  check([
    [
      `<table><tr><td><input type=checkbox class=pick><td><div>Mei</div><div>Owner</div><td>
        <td><button>Edit</button><button>Remove</button></table>`,
      "table",
      'row | checkbox | text "Mei · Owner" | text | button "Edit" | button "Remove"',
    ],
    [
      each(["Tea", "Cups"], (name) => `<div class=line><p>${name}</p><p>In stock</p><button>Buy</button></div>`),
      'row "Tea · In stock" | button "Buy"',
      'row "Cups · In stock" | button "Buy"',
    ],
    [
      `<div class="hand across"><input type=checkbox id=m1><button>☆</button><b>Mei Lin</b><i>Ferry times</i></div>`,
      'clickable "Mei Lin · Ferry times" | checkbox | button "☆"',
    ],
    ["<div><p>One</p><p>Two</p><button>Go</button></div>", 'text "One"', 'text "Two"', 'button "Go"'],
  ]));

test("labels, icon words and avatars are not said twice", () => {
  const icon = (word) => `<i class=material-icons>${word}</i>`;
  const avatar = (letters) => `<span style="border-radius: 50%; display: inline-block">${letters}</span>`;
  return check([
    ["<div><label>Town</label><div><input id=a></div></div>", 'textbox "Town"'],
    [
      "<label class=across><input type=radio><b>Post</b><i>Three days by road, or five by sea</i></label>",
      'radio "Post Three days by road, or five by sea"',
    ],
    ["<div><input type=checkbox> Gift <input type=checkbox> Card</div>", 'checkbox "Gift"', 'checkbox "Card"'],
    ["<div>Gift <input type=checkbox> Card <input type=checkbox></div>", 'checkbox "Gift"', 'checkbox "Card"'],
    [`<button>${icon("add")} New tea</button>`, 'button "New tea"'],
    [`<button><i style="font-family: 'Material Symbols'">add</i> New tea</button>`, 'button "New tea"'],
    [`<button>${icon("star_border")}</button>`, 'button "star_border"'],
    [`<button title=Bin>${icon("delete")}</button><button title=Print>⎙</button>`, 'button "Bin"', 'button "⎙ Print"'],
    [`<a href=#>${avatar("M")} Mei Lin</a>`, 'link "Mei Lin"'],
    [`<a href=#>${avatar("B")} Mei Lin</a> <a href=#><b>A</b> Apples</a>`, 'link "B Mei Lin"', 'link "A Apples"'],
  ]);
});

test("a state that only shows is told", () => {
  const three = (odd, usual = "") => each([usual, odd, usual], (more, at) => `<div class=hand ${more}>Tea ${at}</div>`);
  const second = (state) => ['clickable "Tea 0"', `clickable "Tea 1"${state}`, 'clickable "Tea 2"'];
  const classed = (name) => three("data-odd").replace("class=hand data-odd", `class="hand ${name}"`);
  return check([
    [classed("nav-active"), ...second(" active")],
    [classed("Row_isUnread__a1B2c"), ...second(" unread")],
    [classed("not-selected hover:selected text-current btn-done"), ...second("")],
    [three("style=font-weight:700"), ...second(" bold")],
    [three("style=background:gold"), ...second(" highlighted")],
    [three('style="outline: 2px solid red"'), ...second(" highlighted")],
    [three("style=opacity:.4"), ...second(" dimmed")],
    [three("style=cursor:not-allowed"), ...second(" disabled")],
    [three("style=text-decoration:line-through"), ...second(" struck")],
    [three("").replace("Tea 1", "Tea 1<svg class=icon-check width=9 height=9></svg>"), ...second(" checked")],
    [three("").replace("Tea 1", "Tea 1 <i class=material-icons>check</i>"), ...second(" checked")],
    ["<ul><li class=active><a href=#>Teas</a><li><a href=#>Cups</a></ul>", "list", 'link "Teas" active', 'link "Cups"'],
    ['<p class=hand style="width: 9px; height: 9px; background: #0052cc">', "clickable color=#0052cc"],
    [
      '<style>.nav { background: #eef }</style><div class="hand nav"><p style="width: 9px; height: 9px; background: #0052cc"></div>',
      "clickable color=#0052cc",
    ],
    ["<div onclick=0><div><canvas></canvas></div></div>", "canvas"],
  ]);
});

test("text that is crossed out is marked, in lines, names and read", async () => {
  const html = `<p>Kettle <del>$<span>40</span></del> $55</p>
    <a href=#>Pot <span style="text-decoration: line-through">$9</span> $7</a>`;
  assert.deepEqual(await inPage(html, lines), ['text "Kettle ~~$40~~ $55"', 'link "Pot ~~$9~~ $7"']);
  const texts = await inPage(html, () =>
    [false, true].map((markdown) => sb.readParts(document.body, markdown).join("")),
  );
  assert.deepEqual(texts, Array(2).fill("Kettle ~~$40~~ $55\n\nPot ~~$9~~ $7"));
});

test("read begins with the main content", async () => {
  const read = () => sb.readParts(document.documentElement, false).join("").split(/\n+/);
  assert.deepEqual(await inPage("<p>Banner</p><div><main>Tea</main></div><p>Legal", read), ["Tea", "Banner", "Legal"]);
  assert.deepEqual(await inPage("<nav>Home</nav><h1>Tea</h1>", read), ["Tea", "Home"]);
});

/** The ids around the best matches of each query. */
async function chosen(html, queries) {
  const run = `(${JSON.stringify(queries)}).map((query) => {
    const { found } = sb.findElements({ selector: null, role: null, contains: null, prefers: "control", ...query });
    const best = found.filter(({ rank }) => found.every((other) => rank <= other.rank));
    return best.map(({ node }) => sb.known(node).closest("[id]").id).join();
  })`;
  return inPage(POINTER + html, run);
}

test("a whole name beats a part of one, and equals stay ambiguous", async () => {
  const html = `<button id=save>Save</button><p id=alert>Could not save</p><button id=as>Save as</button>
    <a id=bug href=#1>bug</a> <a id=confirmed href=#2>bug-confirmed</a>
    <div id=inbox class=hand>📥 Inbox <b>19</b></div><h1 id=title>Inbox</h1><p id=zero>Inbox zero</p>
    <button id=one>Edit</button><button id=two>Edit</button>`;
  const queries = [
    { contains: "save" },
    { contains: "bug", role: "link" },
    { contains: "Inbox" },
    { contains: "Edit" },
  ];
  assert.deepEqual(await chosen(html, queries), ["save", "bug", "inbox", "one,two"]);
});

test("a control in front beats one behind a backdrop, and none beats one that a bar covers", async () => {
  const page = "<button id=behind>Delete</button><p style=height:2000px></p><button id=far>Delete</button>";
  const dialog = `<div style="position: fixed; inset: 0"></div>
    <div style="position: fixed; inset: 30%"><p id=ask>Delete it?</p><button id=front>Delete tea</button></div>`;
  assert.deepEqual(await chosen(page + dialog, [{ contains: "Delete" }]), ["front"]);
  const bar = '<div style="position: fixed; inset: 0 0 auto; height: 90px"></div>';
  assert.deepEqual(await chosen(page + bar, [{ contains: "Delete" }]), ["behind,far"]);
});

test("within chooses by the row, and never takes a neighbour's control", async () => {
  const row = (name, has) => `<div class=line><b>${name}</b> ${has ? `<button id=${name}>Pay</button>` : ""}</div>`;
  const queries = ["Anna", "Ann", "Bo"].map((within) => ({ contains: "Pay", within }));
  assert.deepEqual(await chosen(row("Ann") + row("Anna", true) + row("Bo", true), queries), ["Anna", "", "Bo"]);
  assert.deepEqual(await chosen(row("Ann") + row("Anna", true), queries), ["Anna", "", ""]);
});

test("within means the button near its words, also if they have the button's", async () => {
  const html = "<div><p>Really delete Mei?</p><div><button id=yes>Delete</button></div></div>";
  assert.deepEqual(await chosen(html, [{ contains: "Delete", within: "Really" }]), ["yes"]);
});

test("a field is found by the words beside it", async () => {
  const html = `<div><div>Town</div><input id=town placeholder="Such as Leeds"></div><button id=go>Town</button>
    <div><span>Alerts</span><label><input id=alerts type=checkbox><i></i></label></div>
    <div><p>Size</p><div><label><input id=s type=radio name=size>S</label><label><input id=l type=radio name=size>L</label></div></div>
    <div><label>Theme</label><div class=dropdown><div id=theme class=hand>Light</div></div></div>
    <div><h3>Undo</h3><div><span>Time to wait</span><input id=undo></div></div>`;
  const field = (label, choice = "") => ({ field: { label, choice }, prefers: "field" });
  const queries = [
    field("town"),
    field("Alerts"),
    field("Size", "L"),
    field("Theme"),
    field("Undo"),
    { contains: "Town", prefers: "field" },
  ];
  assert.deepEqual(await chosen(html, queries), ["town", "alerts", "l", "theme", "undo", "town"]);
});
