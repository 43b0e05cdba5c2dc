import { parse } from "@babel/parser";
import { type Node, traverseFast } from "@babel/types";

const COMMENT = /^\s*(\/\/|\/\*|\*)/;

/**
 * From the line that holds `first`, with the comment above it, to the end of the statement
 * that starts on the line that holds `last`.
 */
export function excerpt(source: string, first: string, last = first): string {
  const lines = source.split(/\r?\n/);
  let start = lineHolding(lines, first);
  let final = lineHolding(lines, last);
  if (final < start) throw new Error(`"${last}" comes before "${first}".`);

  while (COMMENT.test(lines[start - 1] ?? "")) start--;
  while (COMMENT.test(lines[final] ?? "")) final++;
  return dedent(lines.slice(start, blockOn(source, final)?.loc?.end.line ?? final + 1));
}

function lineHolding(lines: string[], text: string): number {
  const found = lines.flatMap((line, index) => (line.includes(text) ? [index] : []));
  if (found[0] === undefined) throw new Error(`No line holds "${text}".`);
  if (found.length > 1) {
    const numbers = found.map((index) => index + 1).join(", ");
    throw new Error(`"${text}" is on more than one line (${numbers}). Give more of it.`);
  }
  return found[0];
}

/** The syntax node that starts on the line with `text`. Of several, the one that ends last. */
export function blockAt(source: string, text: string): Node {
  const block = blockOn(source, lineHolding(source.split(/\r?\n/), text));
  if (!block) throw new Error(`Nothing starts on the line that holds "${text}".`);
  return block;
}

/** Babel counts lines from 1, and we from 0. */
function blockOn(source: string, line: number): Node | undefined {
  let block: Node | undefined;
  for (const statement of statementsOf(source)) {
    traverseFast(statement, (node) => {
      if (node.loc?.start.line === line + 1 && (node.end ?? 0) > (block?.end ?? 0)) block = node;
    });
  }
  return block;
}

function statementsOf(source: string): Node[] {
  return parse(source, { sourceType: "module", plugins: ["typescript"] }).program.body;
}

function dedent(lines: string[]): string {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent !== -1);
  const common = Math.min(...indents);
  return lines.map((line) => line.slice(common)).join("\n");
}
