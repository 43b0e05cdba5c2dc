// Each exercise is proved on the outside checks. checks.test.ts shows that its solution passes them.
import { spawnSync } from "node:child_process";
import { appendFileSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { findSandbox } from "../../packages/09-run-command/src/commands/sandbox.ts";
import { loadChapter, runChecks } from "../../packages/check/src/index.ts";
import { findStage, listStages, type Stage } from "../../packages/cli/src/course/stages.ts";
import { install } from "../../packages/cli/src/exercise/install.ts";
import { loadExercise, solutionOf, withHoles } from "../../packages/cli/src/exercise/starter.ts";
import { type Files, writeFiles } from "../../packages/cli/src/files.ts";
import { stageProject } from "../../packages/cli/src/project.ts";
import { byhand } from "../../packages/cli/test/support.ts";
import type { ExerciseRun } from "../../packages/core/src/index.ts";
import { FAULTS, faultyFetch, practiceFetch } from "../../packages/practice/src/index.ts";
import { serve } from "../../packages/practice/src/serve.ts";
import { runFile } from "../../packages/terminal/src/testing.ts";
import { bundle, SCRATCH } from "./bundle.ts";

/** In these, the hole is the request or the loop, without which no earlier chapter can hold. */
const STARTS_WITH_NOTHING = [1, 3, 5];

/** The last stage's project, which is installed once. Every folder inside it finds its libraries. */
const TOP = path.join(SCRATCH, "projects");

const stages = listStages();
const chapters = await Promise.all(stages.map(({ number }) => loadChapter(number)));
const exercises = await Promise.all(
  stages.map(async (stage) => {
    const exercise = await loadExercise(stage);
    const solution = solutionOf(stage, exercise);
    return { stage, exercise, solution, starter: withHoles(solution, exercise.holes) };
  }),
);

beforeAll(() => {
  vi.stubEnv("BYHAND_WORK", path.join(SCRATCH, "work")).stubEnv("BYHAND_SOURCE_CHECK", "off");
  writeFiles(TOP, stageProject(findStage(String(stages.length))));
  install(TOP);
}, 300_000);
afterAll(() => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }), 300_000);

let projects = 0;

function layOut(files: Files, parent = "runs"): string {
  const folder = path.join(TOP, parent, String(++projects));
  writeFiles(folder, new Map([...files].filter(([file]) => !file.startsWith("core/"))));
  return folder;
}

/** The first check that fails, of the newest chapter up to this one that has checks. */
async function firstFailure(files: Files, number: number): Promise<string | undefined> {
  const { checks = [] } = chapters.slice(0, number).findLast((each) => each.checks.length) ?? {};
  for await (const { check, failure } of runChecks(checks, await bundle(files, "src/main.ts"))) {
    if (failure) return `${check.id} ${JSON.stringify(failure)}`;
  }
  return undefined;
}

async function holds(files: Files, { number }: Stage, testFile?: string): Promise<boolean> {
  if (!testFile) return (await firstFailure(files, number)) === undefined;
  return spawnSync("npm test", { cwd: layOut(files), shell: true }).status === 0;
}

/** All that the exercise's run command prints on the practice model. */
async function outputOf(files: Files, { before, args, fault }: ExerciseRun): Promise<string> {
  const faulty = fault && FAULTS.get(fault);
  const { url, close } = await serve(faulty ? faultyFetch(faulty) : practiceFetch);
  onTestFinished(close);
  const cwd = layOut(files);
  const home = path.join(cwd, ".home");
  const env = {
    OPENAI_BASE_URL: url,
    OPENAI_API_KEY: "",
    OPENAI_MODEL: "",
    BYHAND_HOME: home,
    BYHAND_SHARED_SKILLS: "off",
  };
  let output = "";
  for (const [file = "", ...rest] of before ? [before, args] : [args]) {
    const { stdout, stderr } = await runFile(pathToFileURL(path.join(cwd, file)), rest, {
      cwd,
      env,
    });
    output = stdout + stderr;
  }
  return output;
}

test("every starter type-checks", () => {
  for (const { starter } of exercises) layOut(starter, "starters");
  const config = JSON.stringify({ extends: "../tsconfig.json", include: ["."] });
  writeFiles(TOP, new Map([["starters/tsconfig.json", config]]));
  const args = ["node_modules/typescript/bin/tsc", "-p", "starters"];
  const tsc = spawnSync(process.execPath, args, { cwd: TOP, encoding: "utf8" });
  expect(tsc).toMatchObject({ status: 0, stdout: "" });
});

// With no sandbox the stages run no command unasked, as checks of chapters 9, 10 and 12 have them do.
const provable = exercises.filter(
  ({ stage }) =>
    findSandbox().sandbox || stage.number < 9 || (stage.number > 13 && stage.number < 19),
);

describe.each(provable)("exercise $stage.id", ({ stage, exercise, solution, starter }) => {
  test.concurrent("the starter fails its chapter", async () => {
    expect(await holds(starter, stage, exercise.test)).toBe(false);
  });

  test.concurrent.each(exercise.holes)("it fails with only $at of $file left", async (hole) => {
    expect(await holds(withHoles(solution, [hole]), stage, exercise.test)).toBe(false);
  });

  if (!STARTS_WITH_NOTHING.includes(stage.number)) {
    test.concurrent("the starter passes the chapter before", async () => {
      expect(await firstFailure(starter, stage.number - 1)).toBeUndefined();
    });
  }

  test("its run command shows the learner's code at work", async () => {
    const outputs = [solution, starter].map((files) => outputOf(files, exercise.run));
    const [done, begun] = await Promise.all(outputs);
    expect(done).toContain(exercise.run.shows);
    expect(begun).not.toContain(exercise.run.shows);
  });
});

test("in exercise 16, a subagent that never compacts fails", async () => {
  const files = new Map(stageProject(findStage("16")));
  const source = files.get("src/tools/explore.ts") ?? "";
  const boundless = "...parent.context, size: Infinity, limit: Infinity,";
  files.set("src/tools/explore.ts", source.replace("...parent.context,", boundless));
  expect(await firstFailure(files, 16)).toMatch(/^16\.fits/);
});

test.each([
  [2, "✗ 2.read", /✓ 2\.read.*earlier chapters.*✓ 1\.answer/s],
  [7, "✗ 8 of 10 gives", /✓ 8 of 10 gives.*earlier chapters.*✓ 6\.denied/s],
])("byhand exercise %i, check and list go from start to done", async (number, missing, held) => {
  const { stage, solution } = exercises[number - 1] ?? expect.fail("There is no such exercise.");
  const folder = path.join(SCRATCH, "work", stage.id);
  const progress = async (): Promise<string | undefined> =>
    (await byhand("list")).stdout.split("\n")[number - 1];
  expect((await byhand("exercise", `${number}`)).stderr).toContain("Installing");

  const begun = await byhand("check", `${number}`);
  expect(begun).toMatchObject({ code: 1, stdout: expect.stringContaining(missing) });
  expect(begun.stdout).toMatch(/Not written yet: .*src\/.*\.ts:\d+\n/);
  expect(begun.stderr).not.toContain("Installing");
  expect(await progress()).toMatch(/ 0 of \d+ hold$/);

  writeFiles(folder, new Map([...solution].filter(([file]) => file.startsWith("src/"))));
  expect(await byhand("check", `${number}`)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(held),
  });
  expect(await progress()).toMatch(/✓ done$/);
  appendFileSync(path.join(folder, "src/agent.ts"), "// More.\n");
  expect(await progress()).toMatch(/changed since the last check$/);
});
