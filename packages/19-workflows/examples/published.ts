// Prints a table of the runs in results/. Usage: published.ts [--each] SET WAY...
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadBugs } from "./bugs.ts";
import { MAX_STEPS, Results, type Run, Way } from "./results.ts";

const TITLES = { agent: "Free agent", workflow: "Workflow", typed: "Typed answer, one try" };

const options = { each: { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [set = "held-out", ...given] = positionals;
const ways = Way.array().parse(given.length > 0 ? given : ["agent", "workflow"]);
const saved = ways.map((way) => {
  const file = new URL(`../results/${set}-${way}.json`, import.meta.url);
  return { title: TITLES[way], ...Results.parse(JSON.parse(readFileSync(file, "utf8"))) };
});

function totals(): string[][] {
  const rows = saved.map(({ title, runs }) => {
    const means = (["steps", "inputTokens", "outputTokens", "seconds"] as const).map((key) => {
      const mean = runs.reduce((sum, run) => sum + run[key], 0) / runs.length;
      return mean.toFixed(key === "steps" ? 1 : 0);
    });
    return [title, `${runs.filter(({ fixed }) => fixed).length} of ${runs.length}`, ...means];
  });
  return [["Way", "Fixed", "Requests", "Tokens in", "Tokens out", "Seconds"], ...rows];
}

function eachBug(): string[][] {
  const describe = (run?: Run): string =>
    run ? `${run.fixed ? "✓" : "✗"} ${run.steps}, ${run.seconds} s` : "no result";
  const rows = loadBugs(set).map(({ name, kind }) => [
    `\`${name}\`: ${kind}`,
    ...saved.map(({ runs }) => describe(runs.find(({ bug }) => bug === name))),
  ]);
  return [["Bug", ...saved.map(({ title }) => title)], ...rows];
}

const [head = [], ...rows] = values.each ? eachBug() : totals();
for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
const { model, cores, date } = saved[0] ?? {};
console.log(`\n${values.each ? "Fixed or not, then requests and time." : "Means for one bug."}`);
console.log(`One run of each bug, on ${model} with ${cores} cores, ${date}.`);
if (ways.includes("agent"))
  console.log(`The agent had ${MAX_STEPS} steps, and the workflow 3 tries.`);
