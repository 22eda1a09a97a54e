// The Markdown marks for one element, around content that is already Markdown.

import { BREAK, layOut, PARAGRAPH, SPACE } from "./read.ts";
import { shortAddress } from "./states.ts";
import { collapse } from "./text.ts";

const EMPHASIS = new Map(
  Object.entries({ strong: "**", b: "**", em: "*", i: "*", del: "~~", s: "~~", code: "`", kbd: "`" }),
);

export function decorate(element: Element, content: string): string {
  const tag = element.localName;
  if (tag === "pre") return fenced(content);
  if (element.closest("pre") || element.parentElement?.closest("code")) return content;
  const mark = EMPHASIS.get(tag);
  if (mark) return around(content, mark, mark);
  if (/^h[1-6]$/.test(tag)) return `${"#".repeat(Number(tag[1]))} ${oneLine(content)}`;
  switch (tag) {
    case "a":
      return shortAddress(element) ? around(content, "[", `](${shortAddress(element)})`) : content;
    case "img":
      return element.getAttribute("alt") ? `![${collapse(element.getAttribute("alt") ?? "")}]` : "";
    case "input":
      return element.matches("[type=checkbox], [type=radio]")
        ? `[${element.matches(":checked") ? "x" : " "}]`
        : content;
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
        ? `${oneLine(content).replaceAll("|", "\\|")} |${" |".repeat(span(element) - 1)}`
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

function fenced(content: string): string {
  const fence = content.includes("```") ? "~~~~" : "```";
  return `${fence}\n${layOut(content)}\n${fence}`;
}

function listItem(item: Element, content: string): string {
  const list = item.parentElement;
  const number = list instanceof HTMLOListElement ? list.start + placeIn(list, item) : undefined;
  const bullet = number === undefined ? "- " : `${number}. `;
  const text = layOut(content).replace(/\n+/g, `\n${SPACE.repeat(bullet.length)}`);
  return text && bullet + text;
}

const places = new WeakMap<Element, number>();

/** Counting anew for each item would take a long list minutes. */
function placeIn({ children }: Element, item: Element): number {
  if (children[places.get(item) ?? -1] !== item)
    for (const [place, one] of [...children].entries()) places.set(one, place);
  return places.get(item) ?? 0;
}

/** A table that holds another only lays out the page. */
function isGrid(part: Element): boolean {
  return part.closest("table")?.getElementsByTagName("table").length === 0;
}

function span(cell: Element): number {
  return cell instanceof HTMLTableCellElement ? cell.colSpan : 1;
}

function tableRow(row: Element, content: string): string {
  if (row.closest("table")?.querySelector("tr") !== row) return `| ${content}`;
  const columns = [...row.children].reduce((sum, cell) => sum + span(cell), 0);
  return `| ${content}\n|${" --- |".repeat(columns)}`;
}
