// scripts/test-checks/exercises.test.ts has the slow part: it installs each exercise, and checks it.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as sandboxes from "@byhand/09-run-command/commands/sandbox.ts";
import * as checks from "@byhand/check";
import { makeFolder } from "@byhand/core/testing";
import { findPlaces } from "@byhand/providers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import * as reporting from "../src/check/report.ts";
import { findStage } from "../src/course/stages.ts";
import * as installing from "../src/exercise/install.ts";
import { cutHole, loadExercise } from "../src/exercise/starter.ts";
import { writeFiles } from "../src/files.ts";
import { byhand, settingsError } from "./support.ts";

const exercise = await loadExercise(findStage("1"));
const mine = (file: string, folder = "01-chat") => path.join(findPlaces().work, folder, file);
const read = (file: string, folder?: string) => readFileSync(mine(file, folder), "utf8");
const progress = async () => (await byhand("list")).stdout.split("\n")[0];

beforeEach(() => {
  vi.stubEnv("BYHAND_WORK", makeFolder());
  vi.spyOn(installing, "install").mockReturnValue();
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe("a hole", () => {
  const source = 'const a = [\n  "}",\n];\nconst f = () => {\n  if (a) {\n    g();\n  }\n};\n';
  const cut = (at: string, standIn?: string) =>
    cutHole(source, { file: "x.ts", at, write: "Do it.", standIn });
  const comment = (indent = "") => `${indent}// Not written yet.\n${indent}// Do it.`;

  test.each([
    [undefined, '  throw new Error("Not written yet: see x.ts.");\n'],
    ["return 1;", "  return 1;\n"],
    ["", ""],
  ])("with the stand-in %j takes a function's body, and leaves its head", (standIn, body) => {
    expect(cut("const f", standIn)).toContain(`const f = () => {\n${comment("  ")}\n${body}};\n`);
  });

  test("swaps a value for its stand-in", () => {
    expect(cut("const a", "[]")).toContain(`${comment()}\nconst a = [];\nconst f`);
  });
});

test("exercise makes a project with its own core, and says what to write and where", async () => {
  const { stdout, stderr } = await byhand("exercise", "1");
  expect(stdout).toMatch(/Write here\n.*01-chat\/src\/agent.ts:\d+\n\n/);
  expect(stderr).toContain("check 1 --new");
  expect(read("README.md")).toContain(exercise.task.trim());
  expect(JSON.parse(read("package.json")).dependencies["@byhand/core"]).toBe("file:core");
  expect(read("src/agent.ts")).not.toContain("completions.create");
  expect(read("src/agent.ts")).toMatch(/\/\/ `runAgent` sends .*\n {2}\/\/ list\. .*\n {2}throw/);
  expect(await progress()).toMatch(/started$/);
});

test("exercise never overwrites your work, and --again keeps each old folder", async () => {
  await byhand("exercise", "1");
  for (const count of [1, 2]) {
    writeFileSync(mine("src/agent.ts"), `try ${count}`);
    expect((await byhand("exercise", "1")).stderr).toContain("is there already");
    await byhand("exercise", "1", "--again");
  }
  expect(read("src/agent.ts", "01-chat-old-1")).toBe("try 1");
  expect(read("src/agent.ts", "01-chat-old-2")).toBe("try 2");
  expect(read("src/agent.ts")).toContain("Not written yet");
});

test("a failed install keeps the files and names the cure, and check tries it again", async () => {
  vi.restoreAllMocks();
  vi.stubEnv("PATH", makeFolder());
  const failure = settingsError(/^npm install failed\.\n.*npm.*run npm install in .*01-chat/s);
  await expect(byhand("exercise", "1")).rejects.toMatchObject(failure);
  expect(read("src/agent.ts")).toContain("Not written yet");
  await expect(byhand("check", "1")).rejects.toMatchObject(failure);
});

test("with no sandbox, check leaves out what needs one, and says so", async () => {
  vi.spyOn(sandboxes, "findSandbox").mockReturnValue({ problem: "Install one." });
  vi.spyOn(checks, "commandInFolder").mockReturnValue({ program: "", args: [], bins: [] });
  const report = vi.spyOn(reporting, "report").mockResolvedValue({ held: 1, total: 1 });
  for (const number of ["9", "10"]) await byhand("exercise", number);

  await expect(byhand("check", "9")).rejects.toMatchObject(settingsError(/sandbox.*\nInstall one/));
  expect((await byhand("check", "10")).stderr).toContain("no sandbox");
  const ran = report.mock.calls.flatMap(([groups]) => groups).flatMap((group) => group.checks);
  const ids = ran.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(["10.retry", "8.edit"]));
  expect(ids.filter((id) => id.startsWith("9.") || id === "10.once")).toEqual([]);
});

test.each(["check", "hint"])("%s says how to start, if you have not", async (command) => {
  await expect(byhand(command, "1")).rejects.toMatchObject(settingsError("exercise 1"));
});

test("hint gives one more each time, and then names the solution", async () => {
  await byhand("exercise", "1");
  const runs = [];
  for (const _ of [...exercise.hints, "one too many"]) runs.push(await byhand("hint", "1"));
  expect(runs.map(({ stdout }) => stdout.trimEnd().split("\n").length)).toEqual([1, 2, 3, 3]);
  const named = runs.map(({ stderr }) => stderr.includes("packages/01-chat/src/agent.ts"));
  expect(named).toEqual([false, false, true, true]);
});

test("hint --new needs no exercise, starts none, and ends with the solution", async () => {
  const hints = ["A nudge.", "Nearly the answer."];
  vi.spyOn(checks, "loadTask").mockResolvedValue({ title: "", statement: "", hints, checks: [] });
  for (const [index, hint] of hints.entries()) {
    const { stdout, stderr } = await byhand("hint", "1", "--new");
    expect(stdout.endsWith(`Hint ${index + 1} of ${hints.length}. ${hint}\n`)).toBe(true);
    expect(stderr.includes("packages/01-chat/steps/new-task.diff")).toBe(hint === hints.at(-1));
  }
  expect(existsSync(mine("."))).toBe(false);
});

test("progress from a newer version is never overwritten", async () => {
  await byhand("exercise", "1");
  writeFileSync(mine(".progress.json"), '{"version":2}');
  await expect(byhand("hint", "1")).rejects.toMatchObject(settingsError("newer"));
  expect(read(".progress.json")).toBe('{"version":2}');
});

test("an exercise from a newer byhand is refused, with the cure", async () => {
  await byhand("exercise", "1");
  writeFileSync(mine(".checks.json"), read(".checks.json").replace('"version": 3', '"version": 4'));
  await expect(byhand("check", "1")).rejects.toMatchObject(settingsError(/newer.*--again/s));
});

describe("an exercise from an older byhand", () => {
  const inOneLine = settingsError(/^[^\n]*older byhand[^\n]*exercise 1 --again$/);
  const task = {
    task: "Write it.",
    holes: [{ file: "src/gone.ts" }],
    tests: [],
    advice: {},
    testFiles: {},
  };

  /** Lays out these files as that byhand did, after a check that passed. */
  function layOut(code: [string, string][], more: object = {}) {
    const files = createHash("sha256").update(JSON.stringify(code)).digest("hex");
    const saved = { version: 1, hints: 0, check: { done: true, score: "", files, ...more } };
    writeFiles(mine("."), new Map([...code, [".progress.json", JSON.stringify(saved)]]));
  }

  test.each([1, 2])("of version %i keeps its files, progress and hints", async (version) => {
    layOut(
      [
        ["src/agent.ts", "mine"],
        ["new-task/trim-history.ts", "mine too"],
      ],
      { newTask: "3 of 7 hold" },
    );
    const notes = { version, ...task, hints: ["Old."], newTask: { ...task, hints: ["Older."] } };
    writeFileSync(mine(".checks.json"), JSON.stringify(notes));

    for (const command of ["check", "exercise"]) {
      await expect(byhand(command, "1")).rejects.toMatchObject(inOneLine);
    }
    expect((await byhand("hint", "1")).stdout).toBe("Hint 1 of 1. Old.\n");
    expect((await byhand("hint", "1", "--new")).stdout).toBe("Hint 1 of 1. Older.\n");
    expect(await progress()).toMatch(/✓ done; new task: 3 of 7 hold$/);
    appendFileSync(mine("new-task/trim-history.ts"), ", and more");
    expect(await progress()).toMatch(/changed since the last check$/);

    await byhand("exercise", "1", "--again");
    expect(read("new-task/trim-history.ts", "01-chat-old-1")).toBe("mine too, and more");
  });

  test("with no .checks.json keeps its files and progress, and says to start afresh", async () => {
    layOut([["src/agent.ts", "mine"]]);
    for (const command of ["check", "hint", "exercise"]) {
      await expect(byhand(command, "1")).rejects.toMatchObject(inOneLine);
    }
    expect(await progress()).toMatch(/✓ done$/);
    expect(read("src/agent.ts")).toBe("mine");
  });
});

test("nothing in work/ can reach npm test, the linter or the type check", () => {
  vi.unstubAllEnvs();
  const { course, work: inTests } = findPlaces();
  const read = (file: string) => readFileSync(path.join(course, file), "utf8");
  expect(inTests).not.toBe(path.join(course, "work"));

  const packages = /^packages:\n((?: +- .*\n)+)/m.exec(read("pnpm-workspace.yaml"))?.[1] ?? "";
  const globs = [
    ...(packages.match(/\S+$/gm) ?? []),
    ...JSON.parse(read("tsconfig.json")).include,
    ...JSON.parse(/include: (\[.*\])/.exec(read("vitest.config.ts"))[1]),
  ];
  expect(globs).toContain("packages/*");
  expect(globs.filter((glob) => /^["'./]*(work|\*)/.test(glob))).toEqual([]);
  expect(read(".gitignore")).toMatch(/^\/work\/$/m);
  expect(JSON.parse(read("biome.json")).vcs.useIgnoreFile).toBe(true);
});
