// States that a page only shows, by a class or a colour, and tells no screen reader.

import { attributeOf } from "../dom/accessors.ts";
import { memoizePerTask } from "../dom/memo.ts";

/** As the last word of a class, such as `nav-active` or `Mui-selected`. */
const STATE_SUFFIX =
  /(?:^|[-_])(?<!\b(?:not|no|non|un|in|has|if)[-_])(active|selected|checked|disabled|unread|current)$/;
/** Only as a whole class or as a modifier: `btn-done` is a button's job. */
const STATE_CLASS =
  /(?:^|^is[-_]|--)(on|chosen|starred|liked|pinned|locked|completed|done|resolved|inactive|expired|overdue|unavailable|sold-?out)$/;
/** Utility classes name a style, or a style for some state. */
const UTILITY = /[:[]|^(text|bg|border|fill|stroke|ring|outline)-/;
const SAYS_CHOICE = "[aria-selected], [aria-checked], [aria-pressed], [aria-expanded], [aria-current], input, select";
const CHOICE = /^(active|selected|checked|current|on|chosen)$/;
const MOST_WRAPPERS = 2;

const statesInClasses = memoizePerTask((classes: string): string[] =>
  classes.split(/\s+/, 50).flatMap((name) => {
    if (UTILITY.test(name)) return [];
    // CSS modules add a hash, and write words in camel case.
    const spellings = [name, name.replace(/__[\w-]{5}$|_[a-z\d]{5}_\d+$/, "")];
    const words = spellings.map((one) => one.replace(/(?<=[a-z])[A-Z]/g, "-$&").toLowerCase());
    return words.flatMap((one) => (STATE_SUFFIX.exec(one) ?? STATE_CLASS.exec(one))?.[1] ?? []);
  }),
);

/** The element with the wrappers that hold nothing else, such as a link's list item. The outermost is last. */
export function withWrappers(element: Element): Element[] {
  const chain = [element];
  for (
    let inner = element;
    chain.length <= MOST_WRAPPERS && !inner.previousElementSibling && !inner.nextElementSibling;
  ) {
    const outer = inner.parentElement;
    if (!outer?.matches("li, div, span")) break;
    chain.push(outer);
    inner = outer;
  }
  return chain;
}

/** The states in the classes of an element and of its wrappers, in the page's own words. */
export function classStates(chain: Element[]): string[] {
  const states = new Set(chain.flatMap((one) => statesInClasses(attributeOf(one, "class") ?? "")));
  if (!states.size) return [];
  const saysChoice = chain.some((one) => one.matches(SAYS_CHOICE));
  return [...states].filter((state) => !(saysChoice && CHOICE.test(state)));
}

/** `state` with those of `more` that it lacks. */
export function withStates(state: string, more: string[]): string {
  if (!more.length) return state;
  const given = state.replace(/"(?:[^"\\]|\\.)*"/g, "").split(" ");
  return [state, ...more.filter((word) => !given.includes(word))].join(" ");
}

/** The colour of an empty control that is there to show one. */
export function swatchColour(element: Element): string | undefined {
  if (element.matches("input, select, textarea") || element.querySelector("svg, img")) return undefined;
  const fillOf = (one: Element | null): string => {
    const own = one ? hexOf(getComputedStyle(one).backgroundColor) : "";
    return own || (one?.childElementCount === 1 ? fillOf(one.lastElementChild) : "");
  };
  const isMarked = /background|swatch|colou?r/i.test(
    `${attributeOf(element, "style")} ${attributeOf(element, "class")}`,
  );
  // A control around a coloured dot has a fill of its own while it is hovered or chosen.
  const dot = isMarked ? "" : fillOf(element.querySelector("[style*=background]"));
  const colour = dot || fillOf(element);
  if (dot || !colour) return colour || undefined;
  const differs = (other: Element | null): boolean =>
    other?.localName === element.localName && !other.textContent?.trim() && ![colour, ""].includes(fillOf(other));
  const isAmongOthers =
    !element.matches(":hover") &&
    [element.previousElementSibling, element.nextElementSibling].some(
      (other) => differs(other) && !other?.matches(":hover"),
    );
  return isMarked || isAmongOthers ? colour : undefined;
}

/** Empty for no colour. One that is not sRGB stays as it is written. */
function hexOf(colour: string): string {
  if (!colour.startsWith("rgb")) return colour.replaceAll(" ", ",");
  const [red = 0, green = 0, blue = 0, alpha = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  const channels = alpha < 1 ? [red, green, blue, alpha * 255] : [red, green, blue];
  return alpha ? `#${channels.map((one) => Math.round(one).toString(16).padStart(2, "0")).join("")}` : "";
}
