// The visible content of an element as plain text or Markdown.

import type { Part } from "../../types/script.ts";
import { codeIn, drawnCodeOf, isGutter } from "../aria/code-editors.ts";
import { isStruck } from "../aria/decorations.ts";
import { hasAttribute } from "../dom/accessors.ts";
import { raisedMark, struck } from "../dom/text.ts";
import { closest, UNRENDERED } from "../dom/tree.ts";
import { behindModal } from "../layout/aria-modal.ts";
import { contentVisibilityOf } from "../layout/content-visibility.ts";
import { isFrame } from "../layout/frames.ts";
import { isTurnedAway, isUnseenText } from "../layout/unseen-text.ts";
import { isClippedAway, isVisible } from "../layout/visibility.ts";
import { forEachChildAsShown } from "../layout/visual-order.ts";
import { isSecret, isTextField } from "../redact/secret-fields.ts";
import { idOf } from "../snapshot/node-ids.ts";
import { asText, decorate } from "./markdown.ts";
import { BREAK, FRAME, layOut, PARAGRAPH, SPACE, STAND_INS } from "./text-layout.ts";

export const LONGEST_READ = 8_000_000;

const PARAGRAPHS = /^(p|h[1-6]|pre|blockquote|table|figure|hr)$/;
const WITHIN_A_LINE = new RegExp(`[^\\n\\t${BREAK}${PARAGRAPH}]+`, "g");
const OPAQUE = /^(canvas|video|audio|progress|meter)$/;

class Reader {
  private length = 0;
  private isInStruck = false;
  /** What is read by itself, before or after the rest. */
  readonly apart = new Set<Element>();
  private readonly behindModal = behindModal(document);

  constructor(
    private readonly markdown: boolean,
    /** It is for the agent to read, with frames and marks, and not for us to compare. */
    private readonly isForAgent: boolean,
    private readonly limit: number,
  ) {}

  read(element: Element): string {
    const tag = element.localName;
    if (this.length > this.limit || UNRENDERED.has(tag) || OPAQUE.test(tag)) return "";
    if (tag === "br") return "\n";
    const style = getComputedStyle(element);
    const { display } = style;
    const inline = display === "inline" || display === "contents" || tag === "ruby" || tag === "rt";
    if (display === "none" || (!inline && (contentVisibilityOf(style) === "hidden" || isClippedAway(element, style))))
      return "";
    if (!inline && (this.behindModal.has(element) || isTurnedAway(element, style))) return "";
    if (hasAttribute(element, "aria-hidden") && isGutter(element)) return "";
    const shows = style.visibility === "visible";
    if (isFrame(element)) return shows && this.isForAgent ? `${BREAK}${FRAME}${idOf(element)}${FRAME}${BREAK}` : "";
    const value = shows ? valueText(element) : undefined;
    const strikes = this.isForAgent && !this.isInStruck && isStruck(tag, style);
    if (strikes) this.isInStruck = true;
    const content = value === undefined ? this.content(element, style, shows) : this.literal(value, element, "");
    if (strikes) this.isInStruck = false;
    const plain = strikes && !content.includes(FRAME) ? content.replace(WITHIN_A_LINE, struck) : content;
    const text = this.markdown && shows ? decorate(element, plain) : plain;
    if (inline) return tag === "sup" && text ? raisedMark(element) + text : text;
    if (display === "table-cell" && !this.markdown) return `${layOut(text)}${element.nextElementSibling ? "\t" : ""}`;
    if (display.startsWith("inline") || display === "table-cell") return ` ${text} `;
    const gap = PARAGRAPHS.test(tag) ? PARAGRAPH : BREAK;
    return gap + text + gap;
  }

  private literal(words: string, holder: Element, before: string): string {
    return this.markdown ? asText(words, holder, before) : words;
  }

  private content(element: Element, style: CSSStyleDeclaration, shows: boolean): string {
    let [text, last] = ["", ""];
    forEachChildAsShown(element, style, (child) => {
      if (child instanceof Element) {
        last = this.apart.has(child) ? BREAK : this.read(child);
        text += last;
      } else if (shows && child instanceof Text && this.length <= this.limit) {
        if (/\S/.test(child.data) && isUnseenText(child, style)) return;
        const data = child.data.slice(0, this.limit + 1).replace(STAND_INS, "");
        const keepsSpace = /[\n\t]| {2}|^ /.test(data) && /^(pre|break)/.test(style.whiteSpace);
        const piece = keepsSpace ? data.replaceAll(" ", SPACE) : data.replace(/[ \t\n\f\r]+/g, " ");
        last = this.literal(piece, element, last);
        text += last;
        if (piece !== " ") this.length += piece.length;
      }
    });
    return text;
  }
}

function valueText(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => option.label).join(", ");
  if (!isTextField(element)) return undefined;
  if (drawnCodeOf(element)) return "";
  return isSecret(element) || /checkbox|radio|file|image/.test(element.type)
    ? ""
    : element.value.replace(STAND_INS, "");
}

/** Stops soon after `limit` characters. */
export function visibleText(element: Element, limit = LONGEST_READ): string {
  return layOut(new Reader(false, false, limit).read(element)).replaceAll(SPACE, " ");
}

/** The text, cut where a frame's own belongs. */
export function readParts(element: Element, markdown: boolean): Part[] {
  if (element instanceof HTMLSelectElement) return [[...element.options].map((option) => option.label).join("\n")];
  const code = drawnCodeOf(element);
  if (code) return [codeIn(code)];
  const reader = new Reader(markdown, true, LONGEST_READ);
  const order = element === document.documentElement ? mainContentFirst(element) : [element];
  for (const part of order) reader.apart.add(part);
  const text = layOut(order.map((part) => reader.read(part)).join(PARAGRAPH)).replaceAll(SPACE, " ");
  return text.split(FRAME).map((piece, index) => (index % 2 ? Number(piece) : piece));
}

/** The page and its landmarks in the order to read them. Without a main one, the navigation goes last. */
function mainContentFirst(page: Element): Element[] {
  const shown = (selector: string): Element[] =>
    [...document.querySelectorAll(selector)].filter(
      (one) =>
        !one.parentElement?.closest(`${selector}, article, dialog, [role=dialog]`) &&
        isVisible(one) &&
        !closest(one, (outer) => behindModal(document).has(outer)),
    );
  const main = shown("main, [role=main]");
  return main.length ? [...main, page] : [page, ...shown("nav, aside, [role=navigation], [role=complementary]")];
}
