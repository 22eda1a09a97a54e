// Small operations on page text.

/** Collapses ASCII white space, as rendering and accname do. A no-break space stays. */
export function collapse(text: string): string {
  return /[\t\n\f\r]|^ | $| {2}/.test(text) ? text.replace(/[ \t\n\f\r]+/g, " ").replace(/^ | $/g, "") : text;
}

/** Soft hyphens and zero-width spaces, which nobody sees. */
export function withoutBreakHints(text: string): string {
  return text.replace(/[\u00ad\u200b]/g, "");
}

/** What keeps a power, or the cents of a price, from reading as one number with what stands before it. */
export function raisedMark(sup: Element): string {
  return /^[-−+]?\d/.test(sup.textContent ?? "") && /\d/.test(sup.previousSibling?.textContent?.at(-1) ?? "")
    ? "^"
    : "";
}

/** Stands between the texts of one row. */
export const TEXT_SEPARATOR = " · ";

/** Marks text that is crossed out. The marks touch the words, as in Markdown. */
export function struck(text: string): string {
  const words = text.trim();
  return words ? text.replace(words, () => `~~${words}~~`) : text;
}

/** The one of `all` whose label is `text` with a remark after it, as "Mei (nurse)" is for "Mei". */
export function onlyWithRemark<T>(all: T[], labelOf: (one: T) => string, text: string): T | undefined {
  const start = fold(text);
  const [found, other] = all.filter((one) => {
    const label = fold(labelOf(one));
    return label.startsWith(start) && /^( ?[(（]| [·–—-] )/.test(label.slice(start.length));
  });
  return start && !other ? found : undefined;
}

/** For comparing what a caller typed with what a page shows. A keyboard has no curly quotes and no long dashes. */
export function fold(text: string): string {
  const plain = /[\P{ASCII}^~]/u.test(text) ? asTyped(text) : text;
  return plain.replace(/\s+/g, " ").trim().toLowerCase();
}

function asTyped(text: string): string {
  return withoutBreakHints(text.normalize())
    .replace(/\^(?<=\d\^)(?=[-−+]?\d)/g, "")
    .replaceAll(TEXT_SEPARATOR, " ")
    .replaceAll("~~", "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–—−]/g, "-")
    .replaceAll("…", "...");
}

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A JSON string that stays on one line. */
export function quote(text: string): string {
  const escaped = (found: string): string => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\u0085\u2028\u2029]/g, escaped);
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}
