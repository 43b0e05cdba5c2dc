// `byhand check N` with no agent named: the same checks, on the exercise in work/.
import { spawnSync } from "node:child_process";
import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { chapterOf, commandInFolder } from "@byhand/check";
import { SettingsError } from "@byhand/core";
import { colorsFor, plain, printStep } from "@byhand/terminal";
import { type Choice, chooseChecks, type Group, report, type Score } from "../check/report.ts";
import { listStages, type Stage } from "../course/stages.ts";
import { printLines, suggest } from "../screen.ts";
import { shownPath } from "../shown-path.ts";
import { exerciseFolder, placesToWrite, readCurrentNotes } from "./folder.ts";
import { install } from "./install.ts";
import { exerciseProgressFile, fingerprint, readProgress, saveProgress } from "./progress.ts";

const TESTS_LIMIT_MS = 60_000;

const COMMANDS_CHAPTER = 9;
/** The ids of the checks in which the agent must run a command unasked. */
const RUNS_A_COMMAND = /^(9\..*|10\.once|12\.killed)$/;

/** Says whether all holds. */
export async function checkExercise(
  stage: Stage,
  choice: Choice,
  signal: AbortSignal,
): Promise<boolean> {
  const { test } = readCurrentNotes(stage);
  const groups = possibleHere(stage, await chooseChecks(stage, choice));
  // Throws if the progress file is damaged, which is better said before the checks than after.
  readProgress(exerciseProgressFile(stage));
  const folder = exerciseFolder(stage);
  install(folder);
  printStep(`Checking ${plain(shownPath(folder))}…`);

  const subject = { command: commandInFolder(folder), words: [] };
  const isWhole = !choice.new && choice.only === undefined;
  const files = fingerprint(stage);
  // The chapter's own part comes first, so that you need not wait for all the earlier ones.
  const isOwn = ({ checks }: Group): boolean =>
    checks.every((check) => chapterOf(check) === stage.number);
  let score = test && isWhole ? runTests(folder, test) : { held: 0, total: 0 };
  for (const part of [groups.filter(isOwn), groups.filter((group) => !isOwn(group))]) {
    if (part.length === 0 || score.held < score.total) continue;
    if (score.total > 0) printLines(["", "The earlier chapters must still hold.", ""]);
    score = await report(part, subject, choice, signal);
  }

  const done = score.held === score.total;
  if (isWhole) {
    const check = { done, score: `${score.held} of ${score.total} hold`, files };
    saveProgress(exerciseProgressFile(stage), { check });
  }
  if (!done) {
    printLines(placesToWrite(stage).map((place) => `Not written yet: ${place}`));
    suggest("Stuck?", [[`hint ${stage.number}${choice.new ? " --new" : ""}`, "get one more hint"]]);
  } else if (isWhole) {
    suggestMore(stage);
  }
  return done;
}

/** With no sandbox our agent asks before every command, which is no fault of the learner's. */
function possibleHere(stage: Stage, groups: Group[]): Group[] {
  const problem = stage.number >= COMMANDS_CHAPTER && findSandbox().problem;
  if (!problem) return groups;
  const possible = groups
    .map(({ heading, checks }) => ({
      heading,
      checks: checks.filter(({ id }) => !RUNS_A_COMMAND.test(id)),
    }))
    .filter(({ checks }) => checks.length > 0);
  if (stage.number === COMMANDS_CHAPTER || possible.length === 0) {
    throw new SettingsError(
      `This needs a sandbox, or the agent runs no command unasked.\n${problem}`,
    );
  }
  printStep("This machine has no sandbox, so the checks that run a command are left out.");
  return possible;
}

/** The tests that `npm test` runs there, but in one process, which a time limit can end. */
function runTests(folder: string, file: string): Score {
  const { bold, green, red } = colorsFor(process.stdout);
  const args = ["--import", "tsx", "--test-reporter=tap", file];
  const limit = { timeout: TESTS_LIMIT_MS, killSignal: "SIGKILL" } as const;
  const run = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8", ...limit });
  const results = [...run.stdout.matchAll(/^(not )?ok \d+ - (.*)$/gm)].map(([, not, name]) => ({
    holds: !not,
    name,
  }));
  const hasEnded = /^# tests [1-9]/m.test(run.stdout);
  if (!hasEnded || (run.status !== 0 && results.every(({ holds }) => holds))) {
    results.push({ holds: false, name: "your code loads, and the tests run to their end" });
  }

  const score = { held: results.filter(({ holds }) => holds).length, total: results.length };
  const why = score.held < score.total ? ` To see why, run npm test in ${shownPath(folder)}.` : "";
  printLines([
    bold("The project's own tests"),
    ...results.map(({ holds, name = "" }) => `  ${holds ? green("✓") : red("✗")} ${plain(name)}`),
    "",
    plain(`${score.held} of ${score.total} hold.${why}`),
  ]);
  return score;
}

function suggestMore({ number }: Stage): void {
  const steps: [string, string][] = [
    [`check ${number} --new`, "a new task, which the chapter does not show"],
  ];
  if (listStages().some((stage) => stage.number === number + 1)) {
    steps.push([`exercise ${number + 1}`, "after the next chapter, write that one too"]);
  }
  suggest("You have written it by hand. Next", steps);
}
