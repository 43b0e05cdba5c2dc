import { hideSecrets } from "../privacy/secrets.ts";
import { messageOf, ToolError } from "../shared/errors.ts";
import { splitLines } from "../text/line-endings.ts";
import type { TimeLimit } from "./time-limit.ts";

const MAX_PATTERN_LENGTH = 1000;
const LONG_LINE = 300;
const CONTEXT = 100;

type Matches = Iterable<{ line: number; text: string }>;
export type Matcher = (text: string, cut: boolean) => Matches;

function checkPattern(pattern: string): void {
  if (pattern === "" || pattern.length > MAX_PATTERN_LENGTH || /[\r\n]/.test(pattern)) {
    throw new ToolError(
      "INVALID_PARAM",
      `The pattern must be one line of 1 to ${MAX_PATTERN_LENGTH} characters. Give the text to find.`,
    );
  }
}

/** Matches `pattern` literally and in any letter case, in text that has been normalised. */
function literalOf(pattern: string): RegExp {
  checkPattern(pattern);
  const escaped = pattern.normalize().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  // A no-break space looks like any other, so a model cannot know which to ask for.
  return new RegExp(escaped.replace(/\p{Space_Separator}/gu, "\\p{Space_Separator}"), "iu");
}

function regexOf(pattern: string): RegExp {
  checkPattern(pattern);
  // The u flag refuses a needless escape such as \" or \-, which grep allows and models write.
  const source = pattern.normalize().replace(/\\(.)/g, (whole, sign: string) => {
    return /[ !"#%&',:;<=>@_`~-]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : whole;
  });
  try {
    return new RegExp(source, "ius");
  } catch (thrown) {
    const cause = messageOf(thrown).split(": ").at(-1);
    throw new ToolError(
      "INVALID_PARAM",
      `The pattern is not a JavaScript regular expression: ${cause}. ` +
        "Correct it, or leave out regex to find it as plain text.",
    );
  }
}

/** Finds the lines that hold `pattern`, in either Unicode form. No secret is searched or shown. */
export function makeMatcher(pattern: string): Matcher {
  const literal = literalOf(pattern);
  const hasOneForm = isAscii(pattern);

  return (text, cut) => {
    // Most files hold no match, and one test of the whole text is far cheaper than splitting it.
    if (!literal.test(hasOneForm ? text : text.normalize())) return [];
    return matchesIn(splitLines(hideSecrets(text, { cut })), literal);
  };
}

/** It never sees a secret, since even the time that it took could give one away. */
export function makeRegexMatcher(pattern: string, withinLimit: TimeLimit): Matcher {
  const regex = regexOf(pattern);
  return (text, cut) => {
    const lines = splitLines(hideSecrets(text, { cut }));
    // What follows the last line ending is no line, and ^$ must not find it.
    if (lines.at(-1) === "") lines.pop();
    return withinLimit(() => [...matchesIn(lines, regex)]);
  };
}

function* matchesIn(lines: readonly string[], regex: RegExp): Matches {
  for (const [index, saved] of lines.entries()) {
    const line = saved.normalize();
    const found = regex.exec(line);
    if (!found) continue;
    yield { line: index + 1, text: line.length > LONG_LINE ? excerpt(line, found) : saved };
  }
}

export function isAscii(text: string): boolean {
  return !/\P{ASCII}/u.test(text);
}

function excerpt(line: string, found: RegExpExecArray): string {
  const start = Math.max(0, found.index - CONTEXT);
  const end = found.index + Math.min(found[0].length, MAX_PATTERN_LENGTH) + CONTEXT;
  // With the u flag, this matches only half of a surrogate pair that the slice has split.
  const part = line.slice(start, end).replace(/\p{Surrogate}/gu, "");
  return `${start > 0 ? "…" : ""}${part}${end < line.length ? "…" : ""}`;
}
