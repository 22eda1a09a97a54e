// Text that people take for a picture: the word behind an icon font's glyph, and an avatar's initials.

import { attributeOf, firstChildOf, nextSiblingOf, tagOf, typeOf } from "../dom/accessors.ts";
import { allElements } from "../dom/tree.ts";

const LIGATURE = /^\s*[a-z][a-z\d_]{1,40}\s*$/;
const ICON_CLASS = /(^|\s)(material-(icons|symbols)|google-symbols)/;
const ICON_FONT = /^[^,]*(icon|symbols|awesome)/i;
/** These icons tell a state, where the others repeat the words beside them. */
const STATE_ICON =
  /^(check|done|star|favorite|bookmark|flag|push_pin|lock|error|warning|block|cancel|radio_button|toggle|visibility)/;

/** Its class counts too, because the word shows as it is until the font has loaded. */
export function isIconWord(element: Element, style?: CSSStyleDeclaration): boolean {
  const text = firstChildOf(element);
  if (!text || typeOf(text) !== Node.TEXT_NODE || nextSiblingOf(text) || !LIGATURE.test((text as Text).data))
    return false;
  return (
    tagOf(element).endsWith("-icon") ||
    ICON_CLASS.test(attributeOf(element, "class") ?? "") ||
    ICON_FONT.test((style ?? getComputedStyle(element)).fontFamily)
  );
}

export function iconWordsIn(element: Element): string[] {
  return allElements(element).flatMap((one) => (isIconWord(one) ? (one.textContent ?? "").trim() : []));
}

export function tellsState(icon: string): boolean {
  return STATE_ICON.test(icon);
}

/** Whether `initials`, which `holder` shows, are an avatar for the name that follows them. */
export function isAvatar(holder: Element, initials: string, name: string): boolean {
  if (!/^\p{Lu}{1,3}$/u.test(initials) || name.length <= initials.length) return false;
  const firstLetters = name.split(/[\s-]+/, 5).map((word) => word[0]?.toUpperCase());
  if (![...initials].every((letter) => firstLetters.includes(letter))) return false;
  const isRound = (one: Element | null): boolean =>
    one?.textContent?.trim() === initials &&
    (/avatar/i.test(attributeOf(one, "class") ?? "") || Number.parseFloat(getComputedStyle(one).borderRadius) >= 12);
  return isRound(holder) || isRound(holder.parentElement);
}

/** `name` is what `element` says. */
export function withoutAvatar(element: Element, name: string): string {
  const [, initials, rest] = /^(\p{Lu}{1,3}) (.+)/su.exec(name) ?? [];
  const holder = initials && textNodesIn(element).next().value?.parentElement;
  return holder && rest && isAvatar(holder, initials, rest) ? rest : name;
}

/** Those that are not blank. */
export function* textNodesIn(element: Element): Generator<Text, undefined> {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode())
    if (/\S/.test((node as Text).data)) yield node as Text;
}

export function isStruck(tag: string, style: CSSStyleDeclaration): boolean {
  return tag === "del" || style.textDecorationLine.includes("line-through");
}
