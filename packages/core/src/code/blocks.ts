// Splits code into blocks by its indentation. A parser would refuse a file with a syntax error.

export interface Source {
  readonly path: string;
  readonly lines: readonly string[];
}

/** A line, with all the lines under it that are indented further: a function, or one statement. */
export interface Block {
  readonly source: Source;
  readonly start: number;
  /** The index of the line after its last. */
  readonly end: number;
  readonly text: string;
  /** What it defines, if anything. An import has no name. */
  readonly name?: string;
  readonly inner: readonly Block[];
}

export const COMMENT = /^\s*(\/\/|\/\*|\*(\s|\/|$)|#(\s|!|$)|@)/;
export const IMPORT = /^(import\b|from \S+ import\b|(const|let|var)\b[^=]*=\s*require\()/;
const CONTINUES = /^\s*([)\]}{]|(else|elif|except|catch|finally)\b)/;
const MODIFIERS = /\b(export|default|async|static|get|set|public|private|protected) +(?=[\w#])/g;
const DEFINITIONS = [
  /^\s*(?:function\*?|class|def|interface|enum|type) +([\w$]+)/,
  // A method.
  /^\s*(?!(?:if|for|while|switch|function)\b)#?([\w$]+) ?\([^()]*\)(?::[^=]+)? *\{/,
  // A variable or an export, but no local one.
  /^(?:(?:const|let|var) +)?(?:[\w$]+\.)*([\w$]+)(?::[^=]+)? *=(?!=)/,
];

export function blocksOf(source: Source, from = 0, to = source.lines.length): Block[] {
  const blocks: Block[] = [];
  for (let start = from; start < to; start++) {
    const line = source.lines[start] ?? "";
    if (!line.trim() || COMMENT.test(line) || CONTINUES.test(line)) continue;
    const end = endOf(source.lines, start, to);
    const text = source.lines.slice(start, end).join("\n");
    const bare = IMPORT.test(text) ? "" : line.replace(MODIFIERS, "");
    const name = DEFINITIONS.map((pattern) => pattern.exec(bare)?.[1]).find(Boolean);
    blocks.push({ source, start, end, text, name, inner: blocksOf(source, start + 1, end) });
    start = end - 1;
  }
  return blocks;
}

function endOf(lines: readonly string[], start: number, to: number): number {
  const indent = indentOf(lines[start]).length;
  let end = start + 1;
  for (let next = end; next < to; next++) {
    const line = lines[next] ?? "";
    const depth = indentOf(line).length - indent;
    if (line.trim() && (depth > 0 || (depth === 0 && CONTINUES.test(line)))) end = next + 1;
    else if (line.trim() && !COMMENT.test(line)) break;
  }
  return end;
}

/** These blocks and all those inside them, outermost first. */
export function withInner(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...withInner(block.inner)]);
}

/** Those of the blocks that are in this file, with their comments, and its imports and exports. */
export function excerpt(source: Source, wanted: readonly Block[]): string {
  const { lines } = source;
  const kept = new Set<number>();
  function keep({ start, end }: Pick<Block, "start" | "end">): void {
    for (let index = start; index < end; index++) kept.add(index);
    for (let index = start - 1; COMMENT.test(lines[index] ?? ""); index--) kept.add(index);
  }
  for (const block of blocksOf(source)) {
    const { start, end, text } = block;
    const parts = wanted.filter(
      (part) => part.source.path === source.path && part.start >= start && part.end <= end,
    );
    parts.forEach(keep);
    if (IMPORT.test(text) || /^(export \{|module\.exports = \{[^(]*$)/.test(text)) keep(block);
    if (parts.length === 0) continue;
    // A method is shown inside its class.
    keep({ start, end: start + 1 });
    if (/^[)}]/.test(lines[end - 1] ?? "")) kept.add(end - 1);
  }
  const isShown = (line: string, index: number): boolean =>
    kept.has(index) || (!line.trim() && kept.has(index - 1));
  return lines.filter(isShown).join("\n").trimEnd();
}

export function indentOf(text = ""): string {
  return /^[ \t]*/.exec(text)?.[0] ?? "";
}

export function wordsIn(text: string): Set<string> {
  return new Set(text.match(/[\w$]+/g));
}
