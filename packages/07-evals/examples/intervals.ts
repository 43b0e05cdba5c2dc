import { wilson } from "../src/evals/report.ts";

function interval(count: number, of: number): string {
  const ends = wilson({ count, of }).map((end) => `${Math.round(end * 100)}%`);
  return ends.join(" to ");
}

console.log("| Trials | None passed | 60% passed | 80% passed | All passed |");
console.log("|---|---|---|---|---|");
for (const trials of [5, 10, 30, 100, 300]) {
  const cells = [0, 0.6, 0.8, 1].map((share) => interval(share * trials, trials));
  console.log(`| ${trials} | ${cells.join(" | ")} |`);
}
console.log("Wilson's 95% intervals. This is arithmetic: no model was run.");
