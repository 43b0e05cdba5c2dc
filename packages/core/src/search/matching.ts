import { hideSecrets } from "../privacy/secrets.ts";
import { ToolError } from "../shared/errors.ts";
import { splitLines } from "../text/line-endings.ts";

const MAX_PATTERN_LENGTH = 1000;
const LONG_LINE = 300;
const CONTEXT = 100;

export type Matcher = (text: string, cut: boolean) => Iterable<{ line: number; text: string }>;

/** Matches `pattern` literally and in any letter case, in text that has been normalised. */
function literalOf(pattern: string): RegExp {
  if (pattern === "" || pattern.length > MAX_PATTERN_LENGTH || /[\r\n]/.test(pattern)) {
    throw new ToolError(
      "INVALID_PARAM",
      `The pattern must be one line of 1 to ${MAX_PATTERN_LENGTH} characters. Give the text to find.`,
    );
  }
  const escaped = pattern.normalize().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  // A no-break space looks like any other, so a model cannot know which to ask for.
  return new RegExp(escaped.replace(/\p{Space_Separator}/gu, "\\p{Space_Separator}"), "iu");
}

/** Finds the lines that hold `pattern`, in either Unicode form. No secret is searched or shown. */
export function makeMatcher(pattern: string): Matcher {
  const literal = literalOf(pattern);
  const hasOneForm = isAscii(pattern);

  return function* (text, cut) {
    // Most files hold no match, and one test of the whole text is far cheaper than splitting it.
    if (!literal.test(hasOneForm ? text : text.normalize())) return;
    for (const [index, saved] of splitLines(hideSecrets(text, { cut })).entries()) {
      const line = saved.normalize();
      const found = literal.exec(line);
      if (!found) continue;
      yield { line: index + 1, text: line.length > LONG_LINE ? excerpt(line, found) : saved };
    }
  };
}

export function isAscii(text: string): boolean {
  return !/\P{ASCII}/u.test(text);
}

function excerpt(line: string, found: RegExpExecArray): string {
  const start = Math.max(0, found.index - CONTEXT);
  const end = found.index + found[0].length + CONTEXT;
  // With the u flag, this matches only half of a surrogate pair that the slice has split.
  const part = line.slice(start, end).replace(/\p{Surrogate}/gu, "");
  return `${start > 0 ? "…" : ""}${part}${end < line.length ? "…" : ""}`;
}
