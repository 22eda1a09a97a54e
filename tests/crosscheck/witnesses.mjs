// Each function holds one result against another source, and gives the disagreements in words.

import { stat } from "node:fs/promises";
import { decode } from "../rig/pictures.mjs";

/** A caret, a focus ring and a ripple reach this far around their control. */
const RING = 14;
const FEWEST_PIXELS = 150;

/** What must be the same on both engines. Ports differ, and so do generated ids. */
export function outcomeOf({ ok, error, value }, requests) {
  const { newTabs = [], downloads = [], dialogs = [], navigated = false, url = "" } = value?.observed ?? {};
  const place = (address) => address.replace(/^\w+:\/\/[^/]+/, "").replace(/[\w-]*\d[\w-]*/g, "0");
  return {
    code: ok ? "ok" : error.code,
    url: place(url),
    navigated,
    newTabs: newTabs.length,
    downloads: downloads.length,
    dialogs: dialogs.map(({ kind }) => kind),
    value: value?.value ?? value?.checked,
    writes: [...new Set(requests.filter(({ method }) => method !== "GET").map(({ path }) => place(path)))].sort(),
  };
}

export function betweenEngines(native, chromium) {
  const differs = (key) => JSON.stringify(native[key]) !== JSON.stringify(chromium[key]);
  const keys = differs("code") ? ["code"] : Object.keys(native).filter(differs);
  return keys.map(
    (key) => `${key} is ${JSON.stringify(native[key])} natively, ${JSON.stringify(chromium[key])} on Chromium`,
  );
}

/** `before` is two pictures: what differs between them moves by itself. `boxes` may change with the focus. */
export function againstPixels(before, after, boxes) {
  const [first, second, last] = [...before, after].map(({ images }) => decode(images[0]));
  const { scale } = after.value;
  const differs = (one, other, at) =>
    [0, 1, 2].some((part) => Math.abs(one.data[at + part] - other.data[at + part]) > 40);
  const isNear = (x, y) =>
    boxes.some(
      (box) => x > box.x - RING && x < box.x + box.width + RING && y > box.y - RING && y < box.y + box.height + RING,
    );
  const changed = [];
  let moving = 0;
  for (let at = 0; at < last.data.length; at += 4) {
    if (differs(first, second, at)) moving++;
    if (!differs(second, last, at)) continue;
    const [x, y] = [((at / 4) % last.width) / scale, Math.floor(at / 4 / last.width) / scale];
    if (!isNear(x, y)) changed.push(`${x},${y}`);
  }
  const isChanged = moving < FEWEST_PIXELS && changed.length >= FEWEST_PIXELS;
  return isChanged
    ? [`"no visible change", but ${changed.length} pixels differ, from ${changed[0]} to ${changed.at(-1)}`]
    : [];
}

/** What the result claims, against the page, the tabs, the disk and the server. */
export async function againstTheFacts(agent, { action }, { value }, requests) {
  const { observed = {}, target } = value;
  const found = [];
  const claims = { check: "checked", uncheck: "checked", type: "value", selectOption: "value" }[action];
  if (claims && value[claims] !== undefined && !value.submitted && observed.status === "complete") {
    const now = await agent.call("sidebar_page", { action: "read", mode: "state", ref: target.ref });
    const fact = now.value?.[claims] ?? value[claims];
    if (fact !== value[claims]) found.push(`${claims} was told as ${value[claims]}, and is ${fact}`);
  }
  const { tabs } = (await agent.browser("list")).value;
  for (const { tabId } of observed.newTabs ?? [])
    if (!tabs.some((tab) => tab.tabId === tabId)) found.push(`the new tab ${tabId} is not there`);
  if (observed.status === "complete" && tabs.length > 1 + (observed.newTabs?.length ?? 0))
    found.push("a tab opened untold");
  for (const { path, bytes } of observed.downloads?.filter(({ path }) => path) ?? [])
    if ((await stat(path).catch(() => ({}))).size !== bytes) found.push(`${path} does not have ${bytes} bytes`);
  for (const { url } of observed.failedRequests ?? []) {
    const answers = requests.filter(({ path }) => path === new URL(url).pathname);
    if (answers.length && answers.every(({ status }) => status < 400))
      found.push(`${url} was answered, and told as failed`);
  }
  return found;
}

/** Lines that came without input after a complete result. Numbers may be clocks, and toasts go by themselves. */
export function againstLater(atOnce, later) {
  const partsOf = (line) => line.replace(/\[offscreen\]|[\d.]+|^\s*- /g, "").split(/\||\[e\]/);
  const linesOf = (snapshot) =>
    snapshot
      .split("\n")
      .slice(1)
      .flatMap(partsOf)
      .map((part) => part.trim());
  const known = new Set(linesOf(atOnce));
  const all = linesOf(later).filter((line) => !known.has(line));
  // A clock that gets a label at its next tick splits the text around it.
  const isClock = (line) => /\b(AM|PM|UTC)\b/.test(line);
  const hasNewWords = (line) => !atOnce.replace(/[\d.]+/g, "").includes(line.match(/"(.*)"/)?.[1] ?? line);
  const fresh = all.some(isClock) ? all.filter((line) => !isClock(line) && hasNewWords(line)) : all;
  return fresh.length ? [`"complete", but ${fresh.length} lines came later, such as ${fresh[0]}`] : [];
}

/** The rows of the page's first plain table, as `collect` and as the DOM have them. */
export async function againstTable(agent) {
  const rows = await agent.js(`(() => {
    const table = document.querySelector("table");
    if (!table?.checkVisibility() || table.querySelector("table, [colspan], [rowspan], input, select, textarea")) return [];
    // innerText lacks what a shadow tree shows.
    const textOf = (cell) => ([...cell.querySelectorAll("*")].some((one) => one.shadowRoot) ? null : cell.innerText);
    const texts = [...table.rows].filter((row) => row.offsetHeight).map((row) => [...row.cells].filter((cell) => cell.offsetWidth).map(textOf));
    return texts.filter((row) => row.includes(null) || row.join("").trim());
  })()`);
  const reply =
    rows.length > 1 && (await agent.call("sidebar_page", { action: "collect", selector: "table", index: 0 }));
  if (!reply.value?.reachedEnd) return [];
  const plain = (cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const collected = reply.value.items.map((item) => item.split(/(?<!\\)\|/));
  const agree = (row, cells) =>
    row.length === cells?.length && row.every((cell, at) => cell === null || plain(cell) === plain(cells[at]));
  const at = rows.findIndex((row, index) => !agree(row, collected[index]));
  return at < 0 ? [] : [`row ${at} is ${rows[at].join("|")} in the DOM, and ${collected[at]?.join("|")} in collect`];
}
