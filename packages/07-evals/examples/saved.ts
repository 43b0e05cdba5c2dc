import { readFileSync } from "node:fs";
import { Results } from "../src/evals/results.ts";

/** One of the runs in results/, such as "final" or "tuning/own-format". */
export function saved(name: string): Results {
  const file = new URL(`../results/${name}.json`, import.meta.url);
  return Results.parse(JSON.parse(readFileSync(file, "utf8")));
}
