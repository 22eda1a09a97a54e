// Line breaks and spaces in text that is being put together.

// Stand-ins for layout while text is put together. They are noncharacters, and are removed from page text first.
/** A line break that merges with its neighbours. */
export const BREAK = "\ufdd0";
/** An empty line, likewise. */
export const PARAGRAPH = "\ufdd1";
/** A space that is not collapsed. */
export const SPACE = "\ufdd2";
export const FRAME = "\ufdd3";
export const STAND_INS = /[\ufdd0-\ufdd3]/g;

/** Turns the stand-ins for breaks into line breaks. */
export function layOut(text: string): string {
  return text
    .replace(/ {2,}/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n? ?[\ufdd0\ufdd1][ \ufdd0\ufdd1]*/g, (gap) => (gap.includes(PARAGRAPH) ? "\n\n" : "\n"))
    .replace(/^[ \n]+/, "")
    .trimEnd();
}
