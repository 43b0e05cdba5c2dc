// Each `byhand check` starts vitest again, so most of its tests are in ../test-exercises.
import {
  appendFileSync,
  existsSync,
  readFileSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { findPlaces } from "@byhand/providers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { learnersFiles } from "../src/exercise/folder.ts";
import { fingerprint, saveProgress } from "../src/exercise/progress.ts";
import { cutHole } from "../src/exercise/starter.ts";
import { agent, exercise, mine, progress, stage } from "./first-exercise.ts";
import { byhand, settingsError } from "./support.ts";

beforeEach(() => void vi.stubEnv("BYHAND_WORK", makeFolder()));
afterEach(() => void vi.unstubAllEnvs());

describe("a hole", () => {
  const source =
    'const a = {\n  b: [\n    "}",\n  ],\n};\nconst f = () => {\n  if (a) {\n    g();\n  }\n};\n';
  const cut = (at: string, standIn?: string) =>
    cutHole(source, { file: "x.ts", at, write: "Do it.", standIn });
  const thrown = 'throw new Error("Not written yet: see x.ts.");';

  test("takes a function's body, and leaves its head", () => {
    expect(cut("const f")).toContain(`const f = () => {\n  // Do it.\n  ${thrown}\n};\n`);
  });

  test("takes the whole of another statement", () => {
    expect(cut("if (a)")).toBe(cut("const f"));
  });

  test("swaps a value for its stand-in", () => {
    expect(cut("b: [", "[]")).toContain("const a = {\n  // Do it.\n  b: [],\n};");
  });
});

test("exercise never overwrites your work, and --again keeps each old folder", async () => {
  await byhand("exercise", "1");
  for (const count of [1, 2]) {
    writeFileSync(mine("src/agent.ts"), `try ${count}`);
    expect((await byhand("exercise", "1")).stderr).toContain("is there already");
    await byhand("exercise", "1", "--again");
  }
  expect(readFileSync(mine("src/agent.ts", "01-chat-old-1"), "utf8")).toBe("try 1");
  expect(readFileSync(mine("src/agent.ts", "01-chat-old-2"), "utf8")).toBe("try 2");
  expect(readFileSync(mine("src/agent.ts"), "utf8")).toContain("Not written yet");
});

test("a link to a package that leads nowhere is mended", async () => {
  await byhand("exercise", "1");
  unlinkSync(mine("node_modules/openai"));
  symlinkSync(mine("gone"), mine("node_modules/openai"), "junction");
  await byhand("exercise", "1");
  expect(existsSync(mine("node_modules/openai/package.json"))).toBe(true);
});

test.each(["check", "hint"])("%s says how to start, if you have not", async (command) => {
  await expect(byhand(command, "1")).rejects.toMatchObject(settingsError("exercise 1"));
});

test("hint gives one more each time, until there are no more", async () => {
  await byhand("exercise", "1");
  const counts: number[] = [];
  for (const _ of [...exercise.hints, "one too many"]) {
    counts.push((await byhand("hint", "1")).stdout.trimEnd().split("\n").length);
  }
  expect(counts).toEqual([1, 2, 3, 4, 4]);
});

test("progress from a newer version is never overwritten", async () => {
  await byhand("exercise", "1");
  writeFileSync(mine(".progress.json"), '{"version":2}');
  await expect(byhand("hint", "1")).rejects.toMatchObject(settingsError("newer"));
  expect(readFileSync(mine(".progress.json"), "utf8")).toBe('{"version":2}');
});

test.each([{ version: 3 }, { testFiles: { "test/../../out.ts": "" } }])(
  "checks with %j are refused, with the cure",
  async (change) => {
    await byhand("exercise", "1");
    const checks = JSON.parse(readFileSync(mine(".checks.json"), "utf8"));
    writeFileSync(mine(".checks.json"), JSON.stringify({ ...checks, ...change }));
    await expect(byhand("check", "1")).rejects.toMatchObject(settingsError("--again"));
  },
);

describe("an exercise from an older byhand", () => {
  const inOneLine = settingsError(/^[^\n]*older byhand[^\n]*exercise 1 --again$/);

  test("keeps its progress and hints, and is not checked", async () => {
    await byhand("exercise", "1");
    const checks = JSON.parse(readFileSync(mine(".checks.json"), "utf8"));
    writeFileSync(mine(".checks.json"), JSON.stringify({ ...checks, version: 1, hints: ["Old."] }));
    saveProgress(stage, {
      check: { done: true, score: "", files: fingerprint(learnersFiles(stage)) },
    });
    await expect(byhand("check", "1")).rejects.toMatchObject(inOneLine);
    expect((await byhand("hint", "1")).stdout).toBe("Hint 1 of 1. Old.\n");
    expect(await progress()).toMatch(/✓ done$/);
  });

  test.each(["check", "hint", "exercise"])(
    "with no checks, %s says to start afresh",
    async (command) => {
      await byhand("exercise", "1");
      unlinkSync(mine(".checks.json"));
      await expect(byhand(command, "1")).rejects.toMatchObject(inOneLine);
    },
  );
});

test("a right answer passes, and list says done only until a file changes", async () => {
  await byhand("exercise", "1");
  expect(await progress()).toMatch(/started$/);
  writeFileSync(mine("src/agent.ts"), `\uFEFF${agent.replaceAll("\n", "\r\n")}`);
  expect((await byhand("check", "1")).code).toBe(0);
  expect(await progress()).toMatch(/✓ done; new task: 0 of 7 hold$/);
  appendFileSync(mine("src/agent.ts"), "// More.\n");
  expect(await progress()).toMatch(/changed since the last check$/);
});

describe("the new task", () => {
  const file = "new-task/trim-history.ts";

  test("is laid out unsolved, with its notes in the README", async () => {
    const { stdout } = await byhand("exercise", "1");
    expect(stdout).toMatch(/Write here\n.*new-task\/trim-history.ts:\d+\n/);
    expect(readFileSync(mine(file), "utf8")).not.toContain("findIndex");
    expect(readFileSync(mine("README.md"), "utf8")).toContain(exercise.newTask.task.trim());
  });

  test("has hints of its own, which are counted apart", async () => {
    await byhand("exercise", "1");
    const [first] = exercise.newTask.hints;
    expect((await byhand("hint", "1", "--new")).stdout).toBe(`Hint 1 of 4. ${first}\n`);
    expect((await byhand("hint", "1")).stdout).toBe(`Hint 1 of 4. ${exercise.hints[0]}\n`);
  });

  test("is not in a later chapter", async () => {
    await byhand("exercise", "7");
    await expect(byhand("hint", "7", "--new")).rejects.toMatchObject(settingsError("only one"));
  });
});

test("nothing in work/ can reach npm test, the linter or the type check", () => {
  vi.unstubAllEnvs();
  const { course, work: inTests } = findPlaces();
  const read = (file: string) => readFileSync(path.join(course, file), "utf8");
  expect(inTests).not.toBe(path.join(course, "work"));

  // turbo runs the tests of the workspace's packages, each in its own folder.
  const packages = /^packages:\n((?: +- .*\n)+)/m.exec(read("pnpm-workspace.yaml"))?.[1] ?? "";
  const globs = [...(packages.match(/\S+$/gm) ?? []), ...JSON.parse(read("tsconfig.json")).include];
  expect(globs).toContain("packages/*");
  expect(globs.filter((glob) => /^["'./]*(work|\*)/.test(glob))).toEqual([]);
  expect(read(".gitignore")).toMatch(/^\/work\/$/m);
  expect(JSON.parse(read("biome.json")).vcs.useIgnoreFile).toBe(true);
});
