// Plays the same scripts to each runner, and prints what it did. It needs no model and no key.
import path from "node:path";
import { createProgram, runProgram } from "@byhand/terminal";
import { MEASURES } from "./compare/measures.ts";
import { linesOfCode, withVersion } from "./compare/size.ts";
import { playTo } from "./compare/trial.ts";
import { RUNNERS } from "./runners/create-runner.ts";

const COLUMNS = [
  { name: "hand", files: ["src/agent.ts", "src/model.ts", "src/stage.ts"], sdks: ["openai"] },
  { name: "openai", files: ["examples/runners/openai.ts"], sdks: ["openai"] },
  { name: "anthropic", files: ["examples/runners/anthropic.ts"], sdks: ["@anthropic-ai/sdk"] },
  {
    name: "ai-sdk",
    files: ["examples/runners/ai-sdk.ts"],
    sdks: ["ai", "@ai-sdk/openai-compatible"],
  },
] as const;

const NOTES = [
  "Measured on the strict simulator, with scripted replies. No language model took part.",
  "Each loop had its SDK's stock client, with none of the course's repairs.",
  "Lines of code are those in the files named, bar blank lines and comments.",
  `The three helpers share bridge.ts, which has ${linesOfCode("examples/runners/bridge.ts")} more.`,
];

/** A label, then a cell for each column. */
type Row = [string, ...string[]];

async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [label, observe] of Object.entries(MEASURES)) {
    const cells = await Promise.all(COLUMNS.map(({ name }) => observe(playTo(RUNNERS[name]))));
    rows.push([label, ...cells]);
  }
  const sizes = COLUMNS.map(
    ({ files }) =>
      `${linesOfCode(...files)} (${files.map((file) => path.basename(file)).join(", ")})`,
  );
  const versions = COLUMNS.map(({ sdks }) => sdks.map(withVersion).join(", "));
  return [...rows, ["Lines of code", ...sizes], ["SDK", ...versions]];
}

/** Four columns of sentences are too wide for a terminal, so each row becomes a block. */
function asText(rows: Row[]): string[] {
  return rows.flatMap(([label, ...cells]) => [
    label,
    ...COLUMNS.map(({ name }, index) => `  ${name.padEnd(11)}${cells[index]}`),
    "",
  ]);
}

function asMarkdown(rows: Row[]): string[] {
  const heading = ["Runner", ...COLUMNS.map(({ name }) => name)];
  const lines = [heading, heading.map(() => "---"), ...rows];
  return [...lines.map((cells) => `| ${cells.join(" | ")} |`), ""];
}

await runProgram(
  createProgram("compare")
    .option("--markdown", "print the table as Markdown")
    .action(async ({ markdown }: { markdown?: boolean }) => {
      const rows = await measure();
      console.log([...(markdown ? asMarkdown(rows) : asText(rows)), ...NOTES].join("\n"));
    }),
);
