// What a field of any kind holds, so that a form can be read again before it is sent.

import type { FieldValue } from "../../types/script.ts";
import { roleOf } from "../aria/roles.ts";
import { checkedOf } from "../aria/states.ts";
import { visibleText } from "../content/visible-text.ts";
import { collapse, fold } from "../dom/text.ts";
import { widgetOf } from "./aria-lists.ts";
import { fieldValue } from "./fields.ts";

/** A field that has turned `text` into a tag beside it, or shows it as its choice, holds that text. */
export function heldBy(field: Element, text: string): FieldValue {
  const checked = checkedOf(field, roleOf(field));
  if (checked !== null) return { value: checked === true ? "checked" : "", secret: false };
  const own = field instanceof HTMLSelectElement ? undefined : fieldValue(field);
  if (own?.value || own?.secret) return own;
  const shown = collapse(visibleText(widgetOf(field), 2000));
  if (!own) return { value: shown, secret: false };
  return { value: text && fold(shown).includes(fold(text)) ? text : "", secret: false };
}
