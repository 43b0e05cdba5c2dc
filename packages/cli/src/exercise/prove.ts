// `pnpm test:exercises [stage]`: proves that each exercise can be failed, and can be passed.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Exercise, type ExerciseTask, type Mistake, messageOf } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { createProgram, EXIT, runProgram } from "@byhand/terminal";
import { findStage, listStages, type Stage } from "../course/stages.ts";
import type { Files } from "../files.ts";
import { printLines } from "../screen.ts";
import { runAttempts } from "./attempts.ts";
import { type TaskChecks, taskChecksOf } from "./checks.ts";
import { layOut } from "./lay-out.ts";
import { loadExercise } from "./load.ts";
import { findVitest } from "./runner/run-vitest.ts";
import { solutionOf, starterOf, withHoles } from "./starter.ts";
import { tickList } from "./tick-list.ts";
import {
  type Attempt,
  adviceFor,
  allHold,
  type Behaviour,
  isBegun,
  type Verdict,
} from "./verdict.ts";

interface Claim extends Attempt {
  readonly says: string;
  /** Why the verdict does not bear the claim out, if it does not. */
  readonly objectionTo: (verdict: Verdict) => string | undefined;
}

function claimsOf(stage: Stage, exercise: Exercise, task: ExerciseTask): Claim[] {
  const { holes, mistakes } = task;
  const isNew = task === exercise.newTask;
  // Each task is proved with the other unwritten, so they can be done in either order.
  const other = isNew ? exercise : exercise.newTask;
  const solution = withHoles(solutionOf(stage, exercise), other?.holes ?? []);
  const checks = taskChecksOf(stage, task);
  const claim = (says: string, files: Files, objectionTo: Claim["objectionTo"]): Claim => ({
    stage,
    checks,
    says: isNew ? `new task: ${says}` : says,
    files,
    objectionTo,
  });

  return [
    claim("the solution passes, and each test has advice", solution, (verdict) =>
      allHold(verdict)
        ? adviceProblem(verdict, checks)
        : `Not all hold.${describeFailures(verdict)}`,
    ),
    claim("the starter fails, and blames nobody", withHoles(solution, holes), (verdict) => {
      if (describeFailures(verdict))
        return `These do not come to "Not written yet".${describeFailures(verdict)}`;
      if (isNew && isBegun(verdict)) return "A test passes, so the task would count as begun.";
      return objectIfAllHold(verdict);
    }),
    ...(holes.length > 1 ? holes : []).map((hole) =>
      claim(
        `it fails with only "${hole.at}" left to write`,
        withHoles(solution, [hole]),
        objectIfAllHold,
      ),
    ),
    ...mistakes.map((mistake) =>
      claim(`caught: ${mistake.name}`, withMistake(solution, mistake), (verdict) =>
        missingIn(verdict).some(({ name }) => name.includes(mistake.caughtBy))
          ? undefined
          : `No test failed whose name holds "${mistake.caughtBy}".${describeFailures(verdict)}`,
      ),
    ),
  ];
}

function withMistake(solution: Files, { name, file, find, replace }: Mistake): Files {
  const pieces = solution.get(file)?.split(find);
  if (pieces?.length !== 2) {
    throw new Error(`The mistake "${name}" needs this to be in ${file} exactly once:\n${find}`);
  }
  return new Map(solution).set(file, pieces.join(replace));
}

function objectIfAllHold(verdict: Verdict): string | undefined {
  return allHold(verdict) ? "Every test passed." : undefined;
}

function adviceProblem({ behaviours }: Verdict, checks: TaskChecks): string | undefined {
  const bare = behaviours.filter(({ name }) => !adviceFor(name, checks));
  const given = behaviours.map(({ name }) => adviceFor(name, checks));
  const unused = Object.entries(checks.advice).filter(([, words]) => !given.includes(words));
  const problems = [
    ...bare.map(({ name }) => `exercise.ts has no advice for "${name}".`),
    ...unused.map(([part]) => `No test gets the advice for "${part}".`),
  ];
  return problems.join("\n") || undefined;
}

function missingIn({ behaviours }: Verdict): Behaviour[] {
  return behaviours.filter(({ state }) => state === "missing");
}

function describeFailures(verdict: Verdict): string {
  return tickList({ ...verdict, behaviours: missingIn(verdict) }).join("\n");
}

function typeErrors(stage: Stage, exercise: Exercise): string | undefined {
  const folder = mkdtempSync(path.join(tmpdir(), "byhand-starter-"));
  try {
    layOut(stage, folder, starterOf(stage, exercise));
    const tsc = path.join(findPlaces().course, "node_modules", "typescript", "bin", "tsc");
    const run = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
    return run.status === 0 ? undefined : `tsc failed.\n${run.stdout}${run.stderr}`;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function report({ id }: Stage, says: string, objection?: string): void {
  printLines([`${objection ? "✗" : "✓"} ${id}  ${says}`]);
  if (!objection) return;
  printLines(objection.split("\n").map((line) => `    ${line}`));
  process.exitCode = EXIT.failed;
}

/** The tests of `byhand check` itself. */
function testChecker(): void {
  const config = path.join(findPlaces().course, "packages/cli/test-exercises/vitest.config.ts");
  const args = [findVitest(), "run", "--config", config];
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
  if (status !== 0) process.exitCode = EXIT.failed;
}

async function prove(name?: string): Promise<void> {
  const stages = name === undefined ? listStages() : [findStage(name)];
  const claims: Claim[] = [];
  for (const stage of stages) {
    try {
      const exercise = await loadExercise(stage);
      claims.push(...claimsOf(stage, exercise, exercise));
      if (exercise.newTask) claims.push(...claimsOf(stage, exercise, exercise.newTask));
      report(stage, "the starter type-checks", typeErrors(stage, exercise));
    } catch (error) {
      report(stage, "the exercise can be made", messageOf(error));
    }
  }
  for (const result of await runAttempts(claims)) {
    report(
      result.stage,
      result.says,
      result.problem ? describeFailures(result) : result.objectionTo(result),
    );
  }
  if (name === undefined) testChecker();
}

await runProgram(createProgram("test:exercises").argument("[stage]").action(prove));
