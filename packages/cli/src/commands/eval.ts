import { mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { asProcess } from "@byhand/07-evals/evals/as-process.ts";
import { loadTasks } from "@byhand/07-evals/evals/load.ts";
import type { Results, Trial } from "@byhand/07-evals/evals/results.ts";
import { descriptionExperiment, runSuite, type Suite } from "@byhand/07-evals/evals/suite.ts";
import { runTrial } from "@byhand/07-evals/evals/trial.ts";
import { SettingsError } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import {
  addFlags,
  catchingCtrlC,
  count,
  EXIT,
  type Flags,
  openDriver,
  plain,
  printStep,
} from "@byhand/terminal";
import { type Command, Option } from "commander";
import { findStage, listStages, type Stage } from "../course/stages.ts";
import { findAgent, type OwnAgent } from "../eval/find-agent.ts";
import { runAgentTrial } from "../eval/own-agent.ts";
import { showProgress } from "../eval/progress.ts";
import { reportOn, type Score } from "../eval/report.ts";
import { openRunner } from "../eval/runner.ts";
import { saveAgain, saveNew } from "../eval/save.ts";
import { commandFor } from "../eval/stage-command.ts";
import { printLines } from "../screen.ts";

interface EvalFlags extends Flags {
  readonly stage?: string;
  readonly trials: number;
  readonly experiment?: "description";
}

interface Job {
  readonly suite: Suite;
  readonly flags: EvalFlags;
  readonly sample: string;
  readonly signal: AbortSignal;
  /** One for the agent and one for the stage, each from the end of its first trial. */
  readonly scores: Score[];
}

const IF_AN_AGENT =
  'An agent\'s folder needs a package.json with a "start" script. Or give its command, as in: -- python3 agent.py';

export function define(command: Command): void {
  const experiment = new Option(
    "--experiment <name>",
    'count searches with and without the "Use it when" sentence of search_files',
  );
  command
    .usage("[options] [agent's folder] [tasks...] [-- agent's command]")
    .argument(
      "[tasks...]",
      "names of tasks, or paths of task files or folders (default: every task)",
    )
    .option("--stage <stage>", "the stage to score (default: the last, or none beside your agent)")
    .option("--trials <n>", "how many times to try each task", count, 5)
    .addOption(experiment.choices(["description"]));
  addFlags(command, ["model", "faults", "wire"]).action(
    async (words: string[], flags: EvalFlags) => {
      const { agent, names } = findAgent(words, command.parent?.args ?? []);
      process.exitCode = await evaluate(agent, names, flags);
    },
  );
}

async function evaluate(
  agent: OwnAgent | undefined,
  names: string[],
  flags: EvalFlags,
): Promise<number> {
  if (agent && flags.experiment) {
    throw new SettingsError(
      "The experiment is only for stages.\nScore your agent, change its description, and score it again.",
    );
  }
  const fallback = agent ? undefined : listStages().at(-1);
  const stage = flags.stage === undefined ? fallback : findStage(flags.stage);
  const suite = await chooseSuite(names, stage, flags).catch((error: unknown) => {
    const isFolder = statSync(names[0] ?? "", { throwIfNoEntry: false })?.isDirectory();
    if (isFolder && !agent && error instanceof SettingsError) error.message += `\n${IF_AN_AGENT}`;
    throw error;
  });
  const sample = path.join(findPlaces().course, "sample");

  // Whatever stops the trials, those that ended are saved and shown.
  const scores: Score[] = [];
  const hasFinished = await catchingCtrlC(async (signal) => {
    const job = { suite, flags, sample, signal, scores };
    if (agent) await scoreAgent(agent, job);
    if (stage) await scoreStage(stage, job);
    return !signal.aborted;
  }).finally(() => printLines(reportOn(scores).map(plain)));
  if (!hasFinished) return EXIT.interrupted;

  const all = scores[0]?.results.tasks.flatMap((task) => task.trials) ?? [];
  if (all.some((trial) => trial.run)) return EXIT.answered;
  printStep("No trial could be graded, so these figures say nothing of the model.");
  return EXIT.failed;
}

async function chooseSuite(
  names: string[],
  stage: Stage | undefined,
  flags: EvalFlags,
): Promise<Suite> {
  const evals = findStage("07-evals");
  const folder = path.join(evals.folder, "tasks");
  const wanted = names.map((name) => (/\.m?[jt]s$/.test(name) ? path.resolve(name) : name));
  if (!flags.experiment) return loadTasks(folder, wanted);

  if (stage && stage.number < evals.number) {
    throw new SettingsError(`${stage.id} cannot change a description.\nUse --stage 7 or later.`);
  }
  const [task, ...others] = (
    await loadTasks(folder, names.length > 0 ? wanted : ["search"])
  ).values();
  if (!task || others.length > 0) {
    throw new SettingsError('The experiment runs on one task.\nName one, or none for "search".');
  }
  return descriptionExperiment(task);
}

async function scoreAgent({ name, command }: OwnAgent, job: Job): Promise<void> {
  const runner = await openRunner(command, job.flags, job.signal);
  const trials = runSuite(job.suite, job.flags.trials, (task) =>
    runAgentTrial(task, runner, job.sample),
  );
  const results = noResults(`own-${name}`, runner.server, job);
  await collect({ kind: "Agent", name, results }, trials, job).finally(runner.server.close);
}

async function scoreStage(stage: Stage, job: Job): Promise<void> {
  const { suite, flags, sample, signal } = job;
  // Connecting once here finds wrong settings, and downloads a model, before any trial needs it.
  const driver = await openDriver(flags);
  if (!driver) return;

  const stageCommand = commandFor(stage, flags);
  // Trials link to this folder only if it exists. They share the model's saved state through it.
  if (driver.connection.provider === "local") mkdirSync(stageCommand.models, { recursive: true });

  const harness = { stage: stage.number, start: asProcess(stageCommand), sample, signal };
  const results = noResults(stage.id, driver.connection, job);
  const trials = runSuite(suite, flags.trials, (task) => runTrial(task, harness));
  await collect({ kind: "Stage", name: stage.id, results }, trials, job);
}

function noResults(
  stage: string,
  { provider, model }: Pick<Results, "provider" | "model">,
  { suite, flags }: Job,
): Results {
  return {
    version: 1,
    date: new Date().toISOString(),
    stage,
    provider,
    model,
    experiment: flags.experiment,
    fault: flags.fault,
    planned: flags.trials,
    tasks: [...suite].map(([name, { prompt, earlier, flags = [] }]) => {
      return { name, prompt, earlier, flags: [...flags], trials: [] };
    }),
  };
}

async function collect(
  { results, ...who }: Omit<Score, "file">,
  trials: AsyncIterable<[name: string, trial: Trial]>,
  { suite, scores }: Job,
): Promise<void> {
  if (scores.length > 0) printStep(`\nAnd ${who.name}:`);
  const progress = showProgress(suite.size * results.planned);
  let file: string | undefined;
  try {
    for await (const [name, trial] of trials) {
      results.tasks.find((task) => task.name === name)?.trials.push(trial);
      if (file) saveAgain(file, results);
      else {
        file = saveNew(results);
        scores.push({ ...who, results, file });
      }
      progress.add(name, trial);
    }
  } finally {
    progress.hide();
  }
}
