// An app that changes at random from a seed. Each row and each part of it has the id of its record in `record`.

/** It runs in the page. `step()` makes one change and draws it. `drawing` is `whole`, `keyed` or `recycled`. */
export function startRandomApp(seed, drawing) {
  let state = seed * 7919 + 1;
  const below = (end) => {
    state = (state * 48271) % 2147483647;
    return state % end;
  };
  const oneOf = (all) => all[below(all.length)];
  const words = ["Tea", "Cups", "Pots", "Trays", "Spoons", "Jars"];
  let records = 0;
  const title = () => `${oneOf(words)} ${oneOf(words).toLowerCase()} ${100 + ++records}`;
  const record = () => ({ title: title(), id: records, tag: oneOf(words), done: false, starred: false });
  const views = ["Stock", "Orders", "Returns"].map((name) => ({
    name,
    layout: oneOf(["list", "table", "plain", "cards"]),
    lists: [0, 1].map(() => Array.from({ length: below(9) }, record)),
  }));
  let [view, filter, dialog] = [views[0], "", undefined];

  const cells = (one) => [
    `<input type=checkbox aria-label=Done ${one.done ? "checked" : ""}>`,
    one.title,
    one.tag,
    `<button>${one.starred ? "Unstar" : "Star"}</button>`,
    "<button>Delete</button>",
  ];
  const each = (one, tag) => cells(one).reduce((html, cell) => `${html}<${tag}>${cell}</${tag}>`, "");
  const layouts = {
    list: ["ul", (one) => `<li record=${one.id}>${each(one, "div")}</li>`],
    table: ["table", (one) => `<tr record=${one.id}>${each(one, "td")}</tr>`],
    plain: ["div", (one) => `<div record=${one.id}>${each(one, "div")}</div>`],
    cards: ["div", (one) => `<div record=${one.id} style="cursor: pointer">${each(one, "div")}</div>`],
  };
  const html = () => {
    const [tag, row] = layouts[view.layout];
    const tab = ({ name, lists }) => `<button>${name} <b>${lists.flat().length}</b></button>`;
    const rows = (list) => list.filter((one) => one.tag.includes(filter)).map(row);
    const section = (list, at) =>
      `<section><h2>Shelf ${"AB"[at]}</h2><${tag}>${rows(list).join("")}</${tag}></section>`;
    const form = dialog && `<h2>Edit</h2><p>${dialog.title}</p><p>${dialog.tag}</p><button>Keep</button>`;
    return `<nav>${views.map(tab).join("")}</nav><main><h1>${view.name}</h1>${view.lists.map(section).join("")}</main>${
      form ? `<div role=dialog record=${dialog.id} style="position: fixed; right: 0; bottom: 0">${form}</div>` : ""
    }`;
  };

  /** As a framework does: by the record, or else by the place among its siblings. */
  const patch = (old, wanted) => {
    const keyOf = (node, at) => (drawing === "keyed" && node.getAttribute?.("record")) || `${at} ${node.nodeName}`;
    const unused = new Map([...old.childNodes].map((node, at) => [keyOf(node, at), node]));
    const children = [...wanted.childNodes].map((node, at) => {
      const kept = unused.get(keyOf(node, at));
      if (kept?.nodeName !== node.nodeName) return node;
      if (kept instanceof Text) return Object.assign(kept, { data: node.data });
      for (const name of kept.getAttributeNames()) kept.removeAttribute(name);
      for (const { name, value } of node.attributes) kept.setAttribute(name, value);
      patch(kept, node);
      return kept;
    });
    old.replaceChildren(...children);
  };
  const root = document.body.appendChild(document.createElement("div"));
  const draw = () => {
    if (drawing === "whole") root.innerHTML = html();
    else patch(root, Object.assign(document.createElement("div"), { innerHTML: html() }));
  };

  const changes = [
    (list) => list.splice(below(list.length + 1), 0, record()),
    (list, at) => list.splice(at, 1),
    (list, at) => list.splice(at, 1, record()),
    (list, at) => oneOf(view.lists).splice(below(5), 0, ...list.splice(at, 1)),
    (list) => list.reverse(),
    (list, at) => Object.assign(list[at] ?? {}, oneOf([{ done: true }, { starred: true }, { tag: oneOf(words) }])),
    () => (filter = filter ? "" : oneOf(words)),
    (list, at) => (dialog = dialog ? undefined : list[at]),
    () => (view = oneOf(views)),
    () => {},
  ];
  globalThis.step = () => {
    const list = oneOf(view.lists);
    oneOf(changes)(list, below(list.length || 1));
    draw();
  };
  draw();
}
