// One element's markup, attributes and state, without the value of any secret field.

import type { Inspection } from "../../types/script.ts";
import { exactName } from "../aria/names.ts";
import { roleOf } from "../aria/roles.ts";
import { checkedOf, isDisabled, isReadOnly, isRequired, rawValue, selectedOf } from "../aria/states.ts";
import { clip } from "../dom/text.ts";
import { boundsOf } from "../layout/boxes.ts";
import { isVisible } from "../layout/visibility.ts";
import { isSecret, isTextField } from "../redact/secret-fields.ts";
import { LONGEST_READ } from "./visible-text.ts";

const holdsSecret = (element: Element | undefined): boolean => isTextField(element) && isSecret(element);

export function markupOf(element: Element): string {
  const fieldsIn = (root: Element): Element[] => [root, ...root.querySelectorAll("input, textarea")];
  const fields = fieldsIn(element);
  if (!fields.some(holdsSecret)) return element.outerHTML.slice(0, LONGEST_READ);
  // A document without a window loads no images and runs no constructors.
  const copy = document.implementation.createHTMLDocument().importNode(element, true);
  fieldsIn(copy).forEach((field, index) => {
    if (!holdsSecret(fields[index])) return;
    field.removeAttribute("value");
    field.replaceChildren();
  });
  return copy.outerHTML.slice(0, LONGEST_READ);
}

export function inspect(element: Element): Inspection {
  const role = roleOf(element);
  const secret = holdsSecret(element);
  const attributes = element.getAttributeNames().filter((name) => !(secret && name === "value"));
  const checked = checkedOf(element, role);
  const value = secret ? null : rawValue(element);
  return {
    role,
    name: clip(exactName(element), 10_000),
    attrs: attributes.slice(0, 100).map((name) => [clip(name, 200), clip(element.getAttribute(name) ?? "", 2000)]),
    visible: isVisible(element),
    enabled: !isDisabled(element),
    checked: checked === "mixed" ? false : checked,
    selected: selectedOf(element),
    value: value && clip(value, 100_000),
    readOnly: isReadOnly(element),
    required: isRequired(element),
    bounds: boundsOf(element),
  };
}
