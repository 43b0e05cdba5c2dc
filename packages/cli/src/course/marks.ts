// One template serves every stage. A comment at the end of a line says which stages get that line,
// and the block that it opens: `// from 6`, `// before 6`, or `<!-- from 4, before 6 -->`.
const MARK =
  / (?:\/\/|<!--) (?=from \d|before \d)(?:from (\d+))?(?:, )?(?:before (\d+))?(?: -->)?$/;

/** The template as that stage gets it: without its marks, and with its number for THIS_STAGE. */
export function forStage(template: string, stage: number): string {
  const kept: string[] = [];
  let leftOut: string | undefined;
  for (const line of template.split("\n")) {
    if (leftOut !== undefined && isInBlock(line, leftOut)) continue;
    const [, from = 0, before = Infinity] = MARK.exec(line) ?? [];
    leftOut = Number(from) <= stage && stage < Number(before) ? undefined : line;
    if (leftOut === undefined) kept.push(line.replace(MARK, ""));
  }
  const text = kept.join("\n").replaceAll("THIS_STAGE", `${stage}`);
  return `${text.replace(/\n{3,}/g, "\n\n").trimEnd()}\n`;
}

/** A block is the deeper lines below its first, and the line that closes it. A blank line ends it. */
function isInBlock(line: string, first: string): boolean {
  const deeper = line.search(/\S/) - first.search(/\S/);
  return deeper > 0 || (deeper === 0 && /^ *\}/.test(line));
}
