export interface Line {
  readonly what: string;
  readonly ours?: string;
  readonly beside?: string;
  readonly ratio?: string;
  readonly target?: string;
  readonly result?: string;
}

export interface Comparison {
  readonly what: string;
  readonly unit: "s" | "ms" | "MB";
  readonly ours: number;
  readonly peer: string;
  readonly theirs: number;
}

/** The target, if there is one, is that ours is at most `most` times theirs. */
export function compare({ what, unit, ours, peer, theirs }: Comparison, most?: number): Line {
  const show = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`;
  return {
    what,
    ours: show(ours),
    beside: `${peer}: ${show(theirs)}`,
    ratio: (ours / theirs).toFixed(2),
    ...(most && { target: `at most ${most}`, result: ours / theirs <= most ? "met" : "MISSED" }),
  };
}

const HEADINGS = ["What", "byhand", "Beside", "Ratio", "Target", "Result"];

/** Markdown, padded so that it reads well in a terminal too. */
export function drawTable(lines: readonly Line[]): string {
  const body = lines.map(({ what, ours, beside, ratio, target, result }) =>
    [what, ours, beside, ratio, target, result].map((cell) => cell ?? ""),
  );
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)))
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
