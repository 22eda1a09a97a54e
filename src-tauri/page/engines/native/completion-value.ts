// Turns what one would type into a console into the body of an async function with the same value. `eval` would know
// that value, but a page's CSP can forbid it. The engine's own parser finds the last statements, by trying.

const AsyncFunction = (async () => {}).constructor;

/** Parses only where a statement of the outermost function may begin, and an expression does. */
const STATEMENT_PROBE = "if (0) break $code; else $value = ";
/** Parses inside a string or a comment, and where the line before goes on. */
const CONTINUATION_PROBE = ".x ";
/** Read as an expression, these would stop being what they are. */
const NO_EXPRESSION = /^(?:\{|\/[/*]|(?:async\s+)?function\b|class\b|let\b)/;

function parses(body: string): boolean {
  try {
    AsyncFunction(body);
    return true;
  } catch {
    return false;
  }
}

const labelled = (code: string) => `$code: {\n${code}\n}`;

/** The offsets of the expression statements in the last statement that has any, last first. */
function lastExpressions(code: string): number[] {
  const parsesWith = (probe: string, at: number) => parses(labelled(code.slice(0, at) + probe + code.slice(at)));
  const starts = [...code.matchAll(/(?:^|[;{}):\n]|\*\/|\b(?:else|do)\b)[^\S\n]*(?=\S)/g)];
  let found: number[] = [];
  for (const match of starts.reverse()) {
    const at = match.index + match[0].length;
    const rest = code.slice(at);
    // What a `finally` block computes is never the value.
    if (/^finally\s*\{/.test(rest) && !parsesWith(CONTINUATION_PROBE, at)) found = [];
    const expression = !NO_EXPRESSION.test(rest) && parsesWith(STATEMENT_PROBE, at);
    if ((!expression && found.length === 0) || parsesWith(CONTINUATION_PROBE, at)) continue;
    if (expression) found.push(at);
    if (parses(code.slice(0, at)) && parses(rest)) break;
  }
  return found;
}

/** Throws the code's syntax error, if it has one. */
export function asFunctionBody(code: string): string {
  const bare = code.trimEnd().replace(/;$/, "");
  if (bare && parses(`(${bare}\n)`) && parses(`[${bare}\n]`)) return `return (${bare}\n);`;
  AsyncFunction(code);
  const keeping = lastExpressions(code).reduce((text, at) => `${text.slice(0, at)}$value = ${text.slice(at)}`, code);
  return `${keeping}\n;return $value;`;
}
