// The content of most links and buttons is text in wrappers. It all goes into their name, so where it is does not matter.

import { attributeKindsOf, HIDING, HINT, NAME, ROLE } from "../aria/attribute-kinds.ts";
import { isIconWord, isStruck } from "../aria/decorations.ts";
import { isSilentByTag } from "../aria/roles.ts";
import { attributeOf, hasChildren, shadowRootOf, tagOf, typeOf } from "../dom/accessors.ts";
import { forEachChild, UNRENDERED } from "../dom/tree.ts";

/** They have no text and part none, whatever their style. */
const SHAPES = new Set(["path", "use", "circle", "rect", "line", "polygon", "polyline", "wbr"]);

/** What the walk around the caption keeps track of. */
export interface Walker {
  visited: number;
  generatesWords(element: Element): boolean;
}

/** What a shown element's content gives its name. None if there is more to the content than that. */
export function plainContent(element: Element, style: CSSStyleDeclaration, walker: Walker): string | undefined {
  if (shadowRootOf(element) || walker.generatesWords(element)) return undefined;
  let content = "";
  let isPlain = true;
  forEachChild(element, (child) => {
    if (!isPlain) return;
    const type = typeOf(child);
    if (type === Node.TEXT_NODE) {
      if (style.visibility === "visible") content += (child as Text).data;
    } else if (type === Node.ELEMENT_NODE) {
      const part = plainPart(child as Element, walker);
      if (part === undefined) isPlain = false;
      else content += part;
    }
  });
  return isPlain ? content : undefined;
}

function plainPart(element: Element, walker: Walker): string | undefined {
  const tag = tagOf(element);
  if (tag === "title" || tag === "slot") return undefined;
  if (UNRENDERED.has(tag)) return "";
  walker.visited++;
  const kinds = attributeKindsOf(element);
  if (!kinds && SHAPES.has(tag) && !hasChildren(element)) return "";
  const style = getComputedStyle(element);
  const { display } = style;
  if (display === "none") return "";
  if (kinds & (ROLE | NAME | HINT) || !isSilentByTag(element, tag)) return undefined;
  if (isIconWord(element, style) || (hasChildren(element) && isStruck(tag, style))) return undefined;
  const inline = (display === "inline" || display === "contents") && tag !== "br";
  if (!inline && /auto|scroll/.test(style.overflow)) return undefined;
  const content = plainContent(element, style, walker);
  if (content === undefined) return undefined;
  // People see its words, which are in no name.
  if (kinds & HIDING && attributeOf(element, "aria-hidden") === "true") return /\S/.test(content) ? undefined : "";
  return inline ? content : ` ${content} `;
}
