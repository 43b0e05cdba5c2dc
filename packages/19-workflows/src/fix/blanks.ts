// Shown a faulty line, a small model tends to copy it. Shown a blank, it writes what usually goes
// there. Much of what it fills in is wrong, so each piece is tested alone, in the old code.
import {
  type Block,
  blocksInReply,
  COMMENT,
  type Edit,
  editOf,
  editsFor,
  indentOf,
  type Source,
  withInner,
  wordsIn,
} from "@byhand/core/code";

/** A line of which only the start and the end are shown, as in `const total = ???;`. */
export interface Blank {
  readonly part: Block;
  readonly index: number;
  readonly start: string;
  readonly end: string;
}

/** Each blank may cost a run of the command. */
const MOST_BLANKS = 12;
/** What a blank keeps of its line: up to the first keyword, `=` or bracket. */
const START = /^\S.*?=> |^\s*(for .*?( of | in |= )|return |(el)?if \(?|while \(?|[^=(]*(= |\())/;
const END = /( \{|[:;])?$/;
/** A line that the next one continues, and data, which nobody could guess. */
const KEPT = /(=>? \{|return \{|[([,])$|= (\[.*\]|\{.*\});?$/;
const LOCAL_NAMES = /\b(export|const|let) |\w+(?= (=|of|in) )/g;

export function blanksIn(parts: readonly Block[]): Blank[] {
  const blanks = parts.flatMap((part) => {
    const functions = withInner([part]).filter(({ name, start, end }) => name && end > start + 1);
    return part.text.split("\n").flatMap((line, offset) => {
      const index = part.start + offset;
      const isSignature = functions.some(({ start }) => start === index);
      const [start] = START.exec(line) ?? [];
      if (!start || isSignature || KEPT.test(line) || COMMENT.test(line)) return [];
      const bracket = /\([^)]*$/.test(start) ? ")" : "";
      return { part, index, start, end: bracket + END.exec(line)?.[0] };
    });
  });
  return blanks.slice(0, MOST_BLANKS);
}

export function withBlanks(source: Source, blanks: readonly Blank[]): Source {
  const lines = [...source.lines];
  for (const { part, index, start, end } of blanks) {
    if (part.source === source) lines[index] = `${start}???${end}`;
  }
  return { ...source, lines };
}

/** The smallest changes come first: each line that was filled in, and then each whole function. */
export function fillsIn(reply: string, blanks: readonly Blank[]): Edit[] {
  const given = withInner(blocksInReply(reply)).filter(({ text }) => !text.includes("???"));
  const filled = (part: Block): Block | undefined =>
    given.findLast(({ name }) => name === part.name);

  const lines = blanks.flatMap(({ part, index, start, end }) => {
    const fits = (line: string): boolean =>
      line.startsWith(start.trim()) && line.endsWith("{") === end.endsWith("{");
    const fills = (filled(part)?.text ?? "")
      .split("\n")
      .map((line) => line.trim())
      .filter(fits);
    const place = { source: part.source, start: index, end: index + 1 };
    return fills.flatMap((line) =>
      editOf(part.source, [{ ...place, text: indentOf(start) + line }]),
    );
  });
  const functions = [...new Set(blanks.map(({ part }) => part))].flatMap((part) => {
    const block = filled(part);
    return block && losesNoWord(part.text, block.text) ? editsFor([block], [part.source]) : [];
  });
  return [...lines.slice(0, MOST_BLANKS), ...functions];
}

/** The model never saw the old lines, so it may leave out a case that no test covers. */
function losesNoWord(before: string, after: string): boolean {
  const kept = wordsIn(`${after} ${before.match(LOCAL_NAMES)}`);
  return [...wordsIn(before)].every((word) => kept.has(word) || /^\d/.test(word));
}
