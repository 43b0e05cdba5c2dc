import { mkdirSync } from "node:fs";
import path from "node:path";
import { asProcess } from "@byhand/07-evals/evals/as-process.ts";
import { loadTasks } from "@byhand/07-evals/evals/load.ts";
import { report } from "@byhand/07-evals/evals/report.ts";
import type { Results } from "@byhand/07-evals/evals/results.ts";
import { descriptionExperiment, runSuite, type Suite } from "@byhand/07-evals/evals/suite.ts";
import type { Harness } from "@byhand/07-evals/evals/trial.ts";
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
import { showProgress } from "../eval/progress.ts";
import { saveAgain, saveNew } from "../eval/save.ts";
import { commandFor } from "../eval/stage-command.ts";
import { printLines } from "../screen.ts";
import { shownPath } from "../shown-path.ts";

interface EvalFlags extends Flags {
  readonly stage: string;
  readonly trials: number;
  readonly experiment?: "description";
}

export function define(command: Command): void {
  const experiment = new Option(
    "--experiment <name>",
    'count searches with and without the "Use it when" sentence of search_files',
  );
  command
    .argument(
      "[tasks...]",
      "names of tasks, or paths of task files or folders (default: every task)",
    )
    .option("--stage <stage>", "the stage to score", listStages().at(-1)?.id)
    .option("--trials <n>", "how many times to try each task", count, 5)
    .addOption(experiment.choices(["description"]));
  addFlags(command, ["model", "faults", "wire"]).action(
    async (names: string[], flags: EvalFlags) => {
      process.exitCode = await evaluate(names, flags);
    },
  );
}

async function evaluate(names: string[], flags: EvalFlags): Promise<number> {
  const stage = findStage(flags.stage);
  const suite = await chooseSuite(names, stage, flags);
  // Connecting once here finds wrong settings, and downloads a model, before any trial needs it.
  const driver = await openDriver(flags);
  if (!driver) return EXIT.interrupted;

  const stageCommand = commandFor(stage, flags);
  // Trials link to this folder only if it exists. They share the model's saved state through it.
  if (driver.connection.provider === "local") mkdirSync(stageCommand.models, { recursive: true });

  const results: Results = {
    version: 1,
    date: new Date().toISOString(),
    stage: stage.id,
    provider: driver.connection.provider,
    model: driver.connection.model,
    experiment: flags.experiment,
    fault: flags.fault,
    planned: flags.trials,
    tasks: [...suite].map(([name, { prompt, earlier, flags = [] }]) => {
      return { name, prompt, earlier, flags: [...flags], trials: [] };
    }),
  };
  return collect(results, suite, {
    stage: stage.number,
    start: asProcess(stageCommand),
    sample: path.join(findPlaces().course, "sample"),
  });
}

async function chooseSuite(names: string[], stage: Stage, flags: EvalFlags): Promise<Suite> {
  const evals = findStage("07-evals");
  const folder = path.join(evals.folder, "tasks");
  const wanted = names.map((name) => (/\.m?[jt]s$/.test(name) ? path.resolve(name) : name));
  if (!flags.experiment) return loadTasks(folder, wanted);

  if (stage.number < evals.number) {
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

/** Runs the trials into `results`. Whatever stops them, those that ended are saved and shown. */
async function collect(results: Results, suite: Suite, harness: Harness): Promise<number> {
  const file = saveNew(results);
  const progress = showProgress(suite.size * results.planned);
  const hasFinished = await catchingCtrlC(async (signal) => {
    for await (const [name, trial] of runSuite(suite, results.planned, { ...harness, signal })) {
      results.tasks.find((task) => task.name === name)?.trials.push(trial);
      saveAgain(file, results);
      progress.add(name, trial);
    }
    return true;
  }).finally(() => {
    progress.hide();
    printLines(["", ...report(results), `Saved in ${shownPath(file)}`].map(plain));
  });
  if (!hasFinished) return EXIT.interrupted;

  const all = results.tasks.flatMap((task) => task.trials);
  if (all.some((trial) => trial.run)) return EXIT.answered;
  printStep("No trial could be graded, so these figures say nothing of the model.");
  return EXIT.failed;
}
