// The simplest eval: run an agent five times on one task, and count the right answers.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const TRIALS = 5;
const agent = fs.realpathSync(process.argv[2] ?? "agent.ts");

let passes = 0;
for (let trial = 1; trial <= TRIALS; trial++) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "trial-"));
  fs.writeFileSync(path.join(folder, "diet.md"), "He gnaws a cuttlebone.\n");
  fs.writeFileSync(path.join(folder, "notes.txt"), "He weighs 1200 grams.\n");

  // execArgv has the flags with which tsx started Node, so the agent can be TypeScript too.
  const args = [...process.execArgv, agent, "Which file mentions cuttlebone?"];
  const run = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  fs.rmSync(folder, { recursive: true });

  const passed = run.status === 0 && run.stdout.includes("diet.md");
  if (passed) passes++;
  const lastWords = (run.stdout || run.stderr).trim().split("\n").at(-1);
  console.log(`${passed ? "pass" : "FAIL"}  ${lastWords}`);
}
console.log(`${passes} of ${TRIALS} passed.`);
