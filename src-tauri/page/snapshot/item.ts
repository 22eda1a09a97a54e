// A node of the snapshot's tree.

import { attributeOf } from "../dom/accessors.ts";
import { clip, quote } from "../dom/text.ts";

export interface Item {
  /** For a text, the block that holds it. */
  element: Element;
  role: string;
  name: string;
  /** What follows the name. */
  state: string;
  /** A link's address. */
  address: string;
  offscreen: boolean;
  hidden: boolean;
  hasRef: boolean;
  /** A person can operate it. */
  operable: boolean;
  /** It is a part of a row, and is written on its parent's line. */
  inline: boolean;
  /** It is in one cell with the part before it. */
  sameCell: boolean;
  /** It is a joined row, one of several from top to bottom. */
  stacked: boolean;
  /** A text that an icon font draws as a picture. */
  isIcon: boolean;
  /** Such a text was left out of its name. */
  hasIcon: boolean;
  children: Item[];
}

export function textItem(element: Element, name: string, offscreen: boolean, hidden: boolean): Item {
  return {
    element,
    role: "text",
    name,
    state: "",
    address: "",
    offscreen,
    hidden,
    hasRef: false,
    operable: false,
    inline: false,
    sameCell: false,
    stacked: false,
    isIcon: false,
    hasIcon: false,
    children: [],
  };
}

export function isText(item: Item | undefined): item is Item & { role: "text" } {
  return item?.role === "text";
}

/** What the markup calls a control that has no name, such as an icon button. */
export function hintFor(element: Element): string {
  const given = ["name", "data-testid", "id"].find((attribute) => attributeOf(element, attribute));
  if (given) return ` ${given}=${quote(clip(attributeOf(element, given) ?? "", 40))}`;
  // What is in an editor changes as it is typed.
  const icon = element.matches("[contenteditable]") ? null : element.querySelector("[class]");
  const classes = (icon ?? element).getAttribute("class")?.trim();
  return classes ? ` class=${quote(clip(classes, 40))}` : "";
}

/** For a control that has got words to go by. */
export function dropHint(item: Item): void {
  if (!item.name) item.state = item.state.replace(hintFor(item.element), "");
}
