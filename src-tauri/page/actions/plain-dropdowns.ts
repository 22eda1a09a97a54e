// The options of a dropdown that has no roles, which are found by where they open.

import { isControl, shownRole } from "../aria/roles.ts";
import { attributeOf } from "../dom/accessors.ts";
import { hasWords } from "../dom/text.ts";
import { closest, isWithin, parentOf } from "../dom/tree.ts";
import { boundsOf } from "../layout/boxes.ts";
import { elementAt } from "../layout/hit-test.ts";
import { isVisible } from "../layout/visibility.ts";

/** Between a dropdown and its list, in pixels. */
const WIDEST_GAP = 24;

const floats = (element: Element): boolean => /fixed|absolute/.test(getComputedStyle(element).position);

/** None while it is shut. */
export function plainOptions(trigger: Element): Element[] {
  const popup = popupOf(trigger);
  if (!popup) return [];
  const controls = controlsIn(popup);
  return controls.length ? controls : [...popup.children].filter((one) => isVisible(one) && saysSomething(one));
}

function popupOf(trigger: Element): Element | undefined {
  const isPopup = (one: Element | null | undefined): one is Element =>
    !!one &&
    one.childElementCount > 0 &&
    (floats(one) || one.matches("ul, ol, dl") || /menu|options|list/i.test(attributeOf(one, "class") ?? "")) &&
    isVisible(one) &&
    saysSomething(one);
  const wrapper = parentOf(trigger);
  const beside = [trigger.lastElementChild, trigger.nextElementSibling, trigger.nextElementSibling?.nextElementSibling];
  // A list that is drawn elsewhere in the document lies against it on screen.
  const { x, y, width, height } = boundsOf(trigger);
  const layerAt = (top: number): Element | null =>
    closest(elementAt(x + width / 2, top), (one) => isWithin(trigger, one) || floats(one));
  const against = [layerAt(y + height + WIDEST_GAP), layerAt(y - WIDEST_GAP)].filter(
    (one) => one && !isWithin(trigger, one),
  );
  const afterWrapper =
    wrapper?.nextElementSibling && floats(wrapper.nextElementSibling) ? [wrapper.nextElementSibling] : [];
  return [...beside, ...afterWrapper, ...against].find(isPopup);
}

/** The outermost ones. */
export function controlsIn(element: Element): Element[] {
  return [...element.children].flatMap((child) => {
    const isOption =
      isControl(shownRole(child)) || child.matches("label") || getComputedStyle(child).cursor === "pointer";
    return isOption ? (isVisible(child) && saysSomething(child) ? [child] : []) : controlsIn(child);
  });
}

function saysSomething(element: Element): boolean {
  return hasWords(element.textContent ?? "");
}
