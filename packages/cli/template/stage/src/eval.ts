// `npm run eval`: scores the agent on the tasks in tasks/, or on those that you name.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { messageOf } from "@byhand/core";
import { asProcess } from "./evals/as-process.ts";
import { loadTasks } from "./evals/load.ts";
import { report } from "./evals/report.ts";
import type { Results, Trial } from "./evals/results.ts";
import { runSuite } from "./evals/suite.ts";
import { runTrial } from "./evals/trial.ts";
import { plain } from "./terminal.ts";

/** A task that needs a later stage is not attempted. */
const STAGE = THIS_STAGE;

const inProject = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));

try {
  const options = { trials: { type: "string", default: "5" } } as const;
  const { positionals, values } = parseArgs({ options, allowPositionals: true });
  if (!/^[1-9]\d*$/.test(values.trials)) throw new Error("--trials takes a whole number above 0.");
  console.log(report(await evaluate(positionals, Number(values.trials))).join("\n"));
  if (!process.env.OPENAI_MODEL) {
    console.log("If that is the practice model, these figures say nothing of language models.");
  }
} catch (error) {
  console.error(plain(messageOf(error)));
  process.exitCode = 1;
}

async function evaluate(wanted: string[], planned: number): Promise<Results> {
  const suite = await loadTasks(inProject("tasks"), wanted);
  const tasks = [...suite].map(([name, { prompt, flags = [] }]) => {
    const trials: Trial[] = [];
    return { name, prompt, flags: [...flags], trials };
  });

  const args = ["--import", import.meta.resolve("tsx"), inProject("src/main.ts")];
  const env = { ...process.env, BYHAND_SHARED_SKILLS: "off" };
  const start = asProcess({ program: process.execPath, args, env, models: "" });
  const ctrlC = new AbortController();
  process.on("SIGINT", () => ctrlC.abort());
  const harness = { stage: STAGE, start, sample: inProject("sample"), signal: ctrlC.signal };
  for await (const [name, trial] of runSuite(suite, planned, (task) => runTrial(task, harness))) {
    console.error(plain(`${name}: ${trial.verdict}${trial.why ? ` (${trial.why})` : ""}`));
    tasks.find((task) => task.name === name)?.trials.push(trial);
  }

  const model = process.env.OPENAI_MODEL || "the server's model";
  const date = new Date().toISOString();
  return { version: 1, date, stage: `${STAGE}`, provider: "custom", model, planned, tasks };
}
