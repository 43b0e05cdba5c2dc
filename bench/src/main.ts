import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { describeMachine, writeFigures } from "./page.ts";
import { buildPrograms } from "./programs.ts";
import { measureLocal } from "./rows/local.ts";
import { measureStart, measureSteps } from "./rows/loop.ts";
import { measureSearch } from "./rows/search.ts";
import { measureStages } from "./rows/stages.ts";
import { countPromptTokens } from "./rows/tokens.ts";
import { drawTable, type Line } from "./table.ts";

const ROWS = Object.entries({
  start: measureStart,
  steps: measureSteps,
  search: measureSearch,
  stages: measureStages,
  tokens: countPromptTokens,
  local: measureLocal,
});

const [choice, ...extra] = process.argv.slice(2);
const write = choice === "--write";
const rows = ROWS.filter(([name]) => choice === undefined || write || name === choice);
if (rows.length === 0 || extra.length > 0) {
  const names = ROWS.map(([name]) => name).join(", ");
  console.error(`Name one row (${names}), or none for all.`);
  console.error("Or give --write alone, to measure them all and put the figures in the docs.");
  process.exit(2);
}

const scratch = mkdtempSync(path.join(os.tmpdir(), "byhand-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
// Left to itself, Ctrl-C would skip the line above, and leave 150 MB behind.
process.on("SIGINT", () => process.exit(130));

console.error("Building");
const programs = await buildPrograms(scratch);
const lines: Line[] = [];
for (const [name, measure] of rows) {
  console.error(`Measuring ${name}`);
  lines.push(...(await measure(programs)));
}

const figures = `${describeMachine()}\n\n${drawTable(lines)}`;
console.log(figures);
if (write) writeFigures(figures);
