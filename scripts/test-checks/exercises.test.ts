// Each exercise is proved on the outside checks. checks.test.ts shows that its solution passes them.
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { findSandbox } from "../../packages/09-run-command/src/commands/sandbox.ts";
import { loadChapter, runCheck } from "../../packages/check/src/index.ts";
import { findStage, listStages, type Stage } from "../../packages/cli/src/course/stages.ts";
import * as installer from "../../packages/cli/src/exercise/install.ts";
import { loadExercise, solutionOf, withHoles } from "../../packages/cli/src/exercise/starter.ts";
import { type Files, writeFiles } from "../../packages/cli/src/files.ts";
import { stageProject } from "../../packages/cli/src/project.ts";
import { byhand } from "../../packages/cli/test/support.ts";
import type { ExerciseRun } from "../../packages/core/src/index.ts";
import { FAULTS, faultyFetch, practiceFetch } from "../../packages/practice/src/index.ts";
import { serve } from "../../packages/practice/src/serve.ts";
import { runFile } from "../../packages/terminal/src/testing.ts";
import { bundle, commandOf, SCRATCH, withoutCore } from "./bundle.ts";

/** In these, the hole is the request or the loop, without which no earlier chapter can hold. */
const STARTS_WITH_NOTHING = [1, 3, 5];

/** The last stage's project, which is installed once. Every folder inside it finds its libraries. */
const TOP = path.join(SCRATCH, "projects");

const MAIN = "src/main.ts";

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
  vi.stubEnv("BYHAND_WORK", path.join(TOP, "work")).stubEnv("BYHAND_SOURCE_CHECK", "off");
  writeFiles(TOP, stageProject(findStage(String(stages.length))));
  installer.install(TOP);
}, 300_000);
afterAll(() => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }), 300_000);

let projects = 0;

function layOut(files: Files, parent = "runs"): string {
  const folder = path.join(TOP, parent, String(++projects));
  writeFiles(folder, withoutCore(files));
  return folder;
}

/** The first check that fails, of the newest chapter up to this one that has checks. */
async function firstFailure(files: Files, number: number): Promise<string | undefined> {
  const { checks = [] } = chapters.slice(0, number).findLast((each) => each.checks.length) ?? {};
  const agent = commandOf(await bundle(files, MAIN));
  for (const check of checks) {
    const { failure } = await runCheck(check, agent);
    if (failure) return `${check.id} ${JSON.stringify(failure)}`;
  }
  return undefined;
}

async function holds(files: Files, { number }: Stage, testFile?: string): Promise<boolean> {
  if (!testFile) return (await firstFailure(files, number)) === undefined;
  return spawnSync("npm test", { cwd: layOut(files), shell: true }).status === 0;
}

/** Makes the project in `folder` start as a bundle of these files. */
async function startAsBundle(folder: string, files: Files): Promise<void> {
  const { args } = commandOf(await bundle(files, MAIN));
  const file = path.join(folder, "package.json");
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  manifest.scripts.start = ["node", ...args.map((word) => `"${word}"`)].join(" ");
  writeFileSync(file, JSON.stringify(manifest));
}

/** All that the exercise's run command prints on the practice model. `main` stands in for MAIN. */
async function outputOf(files: Files, run: ExerciseRun, main?: URL): Promise<string> {
  const faulty = run.fault && FAULTS.get(run.fault);
  const { url, close } = await serve(faulty ? faultyFetch(faulty) : practiceFetch);
  const cwd = layOut(files);
  const env = {
    OPENAI_BASE_URL: url,
    OPENAI_API_KEY: "",
    OPENAI_MODEL: "",
    BYHAND_HOME: path.join(cwd, ".home"),
    BYHAND_SHARED_SKILLS: "off",
  };
  let output = "";
  for (const [file = "", ...args] of run.before ? [run.before, run.args] : [run.args]) {
    const program = (file === MAIN && main) || pathToFileURL(path.join(cwd, file));
    const { stdout, stderr } = await runFile(program, args, { cwd, env });
    output = stdout + stderr;
  }
  await close();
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
  test("byhand exercise lays out a starter, which fails byhand check", async () => {
    const install = vi.spyOn(installer, "install").mockReturnValue();
    onTestFinished(() => install.mockRestore());
    expect(await byhand("exercise", `${stage.number}`)).toMatchObject({ code: 0 });
    await startAsBundle(path.join(TOP, "work", stage.id), starter);
    const stdout = expect.stringMatching(/✗.*Not written yet/s);
    expect(await byhand("check", `${stage.number}`)).toMatchObject({ code: 1, stdout });
  });

  test.concurrent.each(exercise.holes)("it fails with only $at of $file left", async (hole) => {
    expect(await holds(withHoles(solution, [hole]), stage, exercise.test)).toBe(false);
  });

  if (!STARTS_WITH_NOTHING.includes(stage.number)) {
    test.concurrent("the starter passes the chapter before", async () => {
      expect(await firstFailure(starter, stage.number - 1)).toBeUndefined();
    });
  }

  test.concurrent("its run command shows the learner's code at work", async () => {
    expect(await outputOf(solution, exercise.run)).toContain(exercise.run.shows);
    const begun = await outputOf(starter, exercise.run, await bundle(starter, MAIN));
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
  // Outside TOP, so that it has only the libraries that it installs itself.
  vi.stubEnv("BYHAND_WORK", path.join(SCRATCH, "work"));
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
  await startAsBundle(folder, solution);
  expect(await byhand("check", `${number}`)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(held),
  });
  expect(await progress()).toMatch(/✓ done$/);
  appendFileSync(path.join(folder, "src/agent.ts"), "// More.\n");
  expect(await progress()).toMatch(/changed since the last check$/);
});
