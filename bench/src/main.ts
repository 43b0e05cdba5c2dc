import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { describeMachine, writeFigures } from "./page.ts";
import { buildPrograms } from "./programs.ts";
import { measureLocal } from "./rows/local.ts";
import { measureStart, measureSteps } from "./rows/loop.ts";
import { measureSearch } from "./rows/search.ts";
import { measureStages } from "./rows/stages.ts";
import { countPromptTokens } from "./rows/tokens.ts";
import { measureUndo } from "./rows/undo.ts";
import { drawTable, type Line } from "./table.ts";

const ROWS = Object.entries({
  start: measureStart,
  steps: measureSteps,
  search: measureSearch,
  stages: measureStages,
  tokens: countPromptTokens,
  local: measureLocal,
});

const write = process.argv.includes("--write");
const [choice, ...extra] = process.argv.slice(2).filter((word) => word !== "--write");
const rows = ROWS.filter(([name]) => choice === undefined || name === choice);
// Undo has a table of its own, so it alone can be written without the other rows.
if (extra.length > 0 || (choice && choice !== "undo" && (write || rows.length === 0))) {
  const names = ROWS.map(([name]) => name).join(", ");
  console.error(`Name one row (${names}, undo), or none for all.`);
  console.error("With none, or with undo, --write puts the figures in the docs.");
  process.exit(2);
}

const scratch = mkdtempSync(path.join(os.tmpdir(), "byhand-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
// Left to itself, Ctrl-C would skip the line above, and leave its files behind.
process.on("SIGINT", () => process.exit(130));

writeFileSync(path.join(scratch, "package.json"), '{ "type": "module" }');

function publish(table: string, lines: readonly Line[]): void {
  const figures = `${describeMachine()}\n\n${drawTable(lines)}`;
  console.log(figures);
  if (write) writeFigures(table, figures);
}

if (rows.length > 0) {
  console.error("Building");
  const programs = await buildPrograms(scratch);
  const lines: Line[] = [];
  for (const [name, measure] of rows) {
    console.error(`Measuring ${name}`);
    lines.push(...(await measure(programs)));
  }
  publish("figures", lines);
}
if (choice === undefined || choice === "undo") {
  console.error("Measuring undo");
  publish("undo figures", await measureUndo(scratch));
}
