// Words the result of `eval` as JSON.

/**
 * It is sent as source and runs in the page's own world, so it refers to nothing outside itself, and does without
 * `JSON` and the methods of arrays and strings, which a page can replace.
 */
export function formatResult(result: unknown): string {
  const LONGEST = 110_000;
  let room = LONGEST;
  const quote = (text: string): string => {
    let quoted = "";
    for (let at = 0; at < text.length && room > 0; at++, room--) {
      const unit = text[at] ?? "";
      const isHigh = (one = ""): boolean => one >= "\ud800" && one <= "\udbff";
      const isLow = (one = ""): boolean => one >= "\udc00" && one <= "\udfff";
      let code = 0;
      while (
        unit < " " &&
        "\0\x01\x02\x03\x04\x05\x06\x07\b\t\n\v\f\r\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f"[
          code
        ] !== unit
      )
        code++;
      if (unit === '"' || unit === "\\") quoted += `\\${unit}`;
      else if (unit === "\n") quoted += "\\n";
      else if (unit === "\t") quoted += "\\t";
      else if (unit < " ") quoted += `\\u00${code >> 4}${"0123456789abcdef"[code & 15]}`;
      else if ((isHigh(unit) && !isLow(text[at + 1])) || (isLow(unit) && !isHigh(text[at - 1]))) quoted += "\ufffd";
      else quoted += unit;
      if (isHigh(unit) && room === 1) room++;
    }
    return `"${quoted}"`;
  };
  type Trail = { value: unknown; outer?: Trail; depth: number };
  const write = (value: unknown, outer?: Trail): string | undefined => {
    if (value === undefined) return undefined;
    if (typeof value === "string") return quote(value);
    if (value === null || typeof value === "boolean" || typeof value === "bigint") return `${value}`;
    if (typeof value === "number") return value * 0 === 0 ? `${value}` : quote(`${value}`);
    if (typeof value !== "object") return quote(typeof value === "function" ? `[function ${value.name}]` : "[symbol]");
    for (let above = outer; above; above = above.outer) if (above.value === value) return '"[circular]"';
    const trail = { value, outer, depth: (outer?.depth ?? 0) + 1 };
    if (trail.depth > 50 || value === window) return '"[object]"';
    if (value instanceof Error) return quote(`${value.name}: ${value.message}`);
    if (value instanceof RegExp) return quote(`${value}`);
    if (value instanceof Node) {
      // A form's control hides the member of its name.
      const member = (name: keyof Element): string => `${Reflect.get(Element.prototype, name, value)}`;
      if (!(value instanceof Element)) return quote(member("nodeName"));
      return quote(`<${member("localName")}${member("id") && `#${member("id")}`}>`);
    }
    let parts = "";
    const add = (part: string): void => {
      parts += parts ? `,${part}` : part;
      room--;
    };
    if (Symbol.iterator in value) {
      for (const item of value as Iterable<unknown>) {
        if (room <= 0) break;
        add(write(item, trail) ?? "null");
      }
      return `[${parts}]`;
    }
    if ("toJSON" in value && typeof value.toJSON === "function") return write(value.toJSON(), trail);
    for (const key in value) {
      const field: unknown = room > 0 ? value[key as keyof object] : undefined;
      const written = typeof field === "function" ? undefined : write(field, trail);
      if (written !== undefined) add(`${quote(key)}:${written}`);
    }
    return `{${parts}}`;
  };
  return write(result) ?? "undefined";
}
