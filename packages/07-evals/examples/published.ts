// Prints the table for one of the saved runs in results/, such as "final".
import { readFileSync } from "node:fs";
import { report } from "../src/evals/report.ts";
import { Results } from "../src/evals/results.ts";

const file = new URL(`../results/${process.argv[2] ?? "final"}.json`, import.meta.url);
const results = Results.parse(JSON.parse(readFileSync(file, "utf8")));
console.log(report(results).join("\n"));
