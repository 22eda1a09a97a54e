// The Markdown marks for one element, around content that is already Markdown.

import { shortAddress } from "../aria/states.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { collapse } from "../dom/text.ts";
import { columnsTakenBefore, span } from "./table-cells.ts";
import { BREAK, layOut, PARAGRAPH, SPACE } from "./text-layout.ts";

const EMPHASIS = new Map(Object.entries({ strong: "**", b: "**", em: "*", i: "*" }));
const VERBATIM = "pre, code, kbd";
const MARKS = /[*`[\]]|\\(?![\p{L}\p{N}])|<(?=[a-z/!?])|~(?=~)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/giu;
/** What would begin a heading, a quotation, a list or a rule; the last character of the match is the one to escape. */
const LINE_MARK = /^[ \ufdd2]*(?:#(?=#*(?:[ \ufdd2]|$))|[>|]|[-+](?=[ \ufdd2]|--|$)|\d+[.)](?=[ \ufdd2]|$))/gm;

/** The page's words, so that none passes for a mark. `before` is what comes just before them in their holder. */
export function asText(words: string, holder: Element, before: string): string {
  if (words === " " || holder.closest(VERBATIM)) return words;
  const beginsLine = (): boolean => /^ ?$|[\n\ufdd0\ufdd1] ?$/.test(before.slice(-2));
  return words
    .replace(MARKS, "\\$&")
    .replace(LINE_MARK, (mark, at: number) => (at > 0 || beginsLine() ? `${mark.slice(0, -1)}\\${mark.at(-1)}` : mark));
}

export function decorate(element: Element, content: string): string {
  const tag = element.localName;
  if (tag === "pre") return fenced(content);
  if (element.parentElement?.closest("pre, code") || (tag === "kbd" && element.querySelector("kbd"))) return content;
  if (tag === "code" || tag === "kbd") return codeSpan(content);
  const mark = EMPHASIS.get(tag);
  if (mark) return around(content, mark, mark);
  if (/^h[1-6]$/.test(tag)) return `${"#".repeat(Number(tag[1]))} ${oneLine(content)}`;
  switch (tag) {
    case "a":
      return shortAddress(element) ? around(content, "[", `](${shortAddress(element)})`) : content;
    case "img":
      return element.getAttribute("alt")
        ? `![${collapse(element.getAttribute("alt") ?? "").replace(MARKS, "\\$&")}]`
        : "";
    case "input":
      return element.matches("[type=checkbox], [type=radio]")
        ? `[${element.matches(":checked") ? "x" : " "}]`
        : content;
    case "rt":
      return around(content, "(", ")");
    case "hr":
      return "---";
    case "li":
      return listItem(element, content);
    case "ul":
    case "ol":
      return element.parentElement?.closest("li") ? content : PARAGRAPH + content + PARAGRAPH;
    case "blockquote":
      return layOut(content).replace(/^/gm, `>${SPACE}`);
    case "td":
    case "th":
      return isGrid(element)
        ? `${"| ".repeat(columnsTakenBefore(element))}${oneLine(content).replace(/\\?\|/g, "\\|")} |${" |".repeat(span(element) - 1)}`
        : BREAK + content + BREAK;
    case "tr":
      return isGrid(element) ? tableRow(element, content) : content;
    default:
      return content;
  }
}

function oneLine(content: string): string {
  return layOut(content).replace(/\n+/g, " ");
}

/** Marks must touch the words, so the space at each end stays outside them. */
function around(content: string, open: string, close: string): string {
  const words = oneLine(content);
  return words
    ? `${content.startsWith(" ") ? " " : ""}${open}${words}${close}${content.endsWith(" ") ? " " : ""}`
    : content;
}

/** A run of backticks that is longer than any in the content. */
function ticksFor(content: string, least: number): string {
  const runs = content.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run: string) => Math.max(length, run.length + 1), least));
}

function codeSpan(content: string): string {
  const ticks = ticksFor(content, 1);
  return ticks === "`" ? around(content, ticks, ticks) : around(content, `${ticks} `, ` ${ticks}`);
}

function fenced(content: string): string {
  const fence = ticksFor(content, 3);
  return `${fence}\n${layOut(content)}\n${fence}`;
}

function listItem(item: Element, content: string): string {
  const list = item.parentElement;
  const number = list instanceof HTMLOListElement ? numbersIn(list).get(item) : undefined;
  const bullet = number === undefined ? "- " : `${number}. `;
  const text = layOut(content).replace(/\n+/g, `\n${SPACE.repeat(bullet.length)}`);
  return text && bullet + text;
}

const numbersIn = memoizePerTask((list: HTMLOListElement) => {
  const items = [...list.children].filter((one) => one instanceof HTMLLIElement);
  const numbers = new Map<Element, number>();
  let next = list.reversed && !list.hasAttribute("start") ? items.length : list.start;
  for (const item of items) {
    const number = item.hasAttribute("value") ? item.value : next;
    numbers.set(item, number);
    next = number + (list.reversed ? -1 : 1);
  }
  return numbers;
});

/** A table that holds another only lays out the page. */
function isGrid(part: Element): boolean {
  return part.closest("table")?.getElementsByTagName("table").length === 0;
}

function tableRow(row: Element, content: string): string {
  if (row.closest("table")?.querySelector("tr") !== row) return `| ${content}`;
  const columns = [...row.children].reduce((sum, cell) => sum + span(cell), 0);
  return `| ${content}\n|${" --- |".repeat(columns)}`;
}
