import type { DrawnQuestion } from "@byhand/terminal/question";
import picocolors from "picocolors";

/** How the terminal's code draws for the page, which wraps and colours the rows itself. */
export const PAGE = { colors: picocolors.createColors(false), width: Number.POSITIVE_INFINITY };

interface Row {
  readonly text: string;
  readonly kind: "added" | "removed" | "same";
}

const MARGIN = "│ ".length;

/** The terminal's question without its frame. Only a + or - in the margin marks a changed line. */
export function unframe({ body, foot }: DrawnQuestion): { rows: Row[]; ask: string } {
  const rows = body.slice(1).map((row): Row => {
    const sign = /^│ +\d+ ([+-])/.exec(row)?.[1];
    const kind = sign === "+" ? "added" : sign === "-" ? "removed" : "same";
    return { text: row.slice(MARGIN), kind };
  });
  return { rows, ask: foot.map((row) => row.slice(MARGIN)).join("") };
}
