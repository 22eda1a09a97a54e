// WebKitGTK 2.50 does not move on to a date's next part as digits are typed, so "03042030" would all go to the month.

import { announceChange } from "../../actions/fields.ts";
import { afterPage, on, targetOf } from "../../dom/events.ts";
import { activeElement } from "../../dom/tree.ts";

const WIDTHS = { year: 4, month: 2, day: 2, hour: 2, minute: 2 };
type Part = keyof typeof WIDTHS;

/** The digits typed in a row, with no other key or click between them. */
let digits = "";

/** In the order that the field shows them. */
function partsOf(type: string): Part[] {
  const date = new Intl.DateTimeFormat().formatToParts().flatMap((part) => (part.type in WIDTHS ? part.type : []));
  if (type === "date") return date as Part[];
  if (type === "datetime-local") return [...(date as Part[]), "hour", "minute"];
  return type === "time" ? ["hour", "minute"] : [];
}

function typedValue(parts: Part[]): string | undefined {
  const typed: Partial<Record<Part, string>> = {};
  let end = 0;
  for (const part of parts) {
    typed[part] = digits.slice(end, end + WIDTHS[part]);
    end += WIDTHS[part];
  }
  if (!end || end !== digits.length) return undefined;
  const { year, month, day, hour, minute } = typed;
  return [year && `${year}-${month}-${day}`, hour && `${hour}:${minute}`].filter(Boolean).join("T");
}

function takeDigit(event: KeyboardEvent): void {
  const field = targetOf(event);
  const isDigit = event.isTrusted && field instanceof HTMLInputElement && /^\d$/.test(event.key);
  digits = isDigit && /^(date|time)/.test(field.type) && !field.readOnly ? digits + event.key : "";
  const value = isDigit && digits ? typedValue(partsOf(field.type)) : undefined;
  if (!isDigit || !value) return;
  digits = "";
  afterPage(event, () => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    field.value = value;
    announceChange(field);
  });
}

export function acceptDateDigits(): void {
  on("keydown", takeDigit);
  on(["pointerdown", "focusout"], (event) => {
    // The picker takes the window's focus while the field stays the active element.
    if (event.type === "pointerdown" || targetOf(event) !== activeElement()) digits = "";
  });
}
