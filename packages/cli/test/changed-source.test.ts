import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import * as original from "../src/course/original.ts";
import * as installing from "../src/exercise/install.ts";
import { byhand } from "./support.ts";

const { findSourceChanges, SAVED_SOURCE } = original;
const AGENT = "packages/03-agent-loop/src/agent.ts";
const TOOL = "packages/02-read-file/src/tools/read-file.ts";
const TEST = "packages/03-agent-loop/test/loop.test.ts";
const SOURCE = { [AGENT]: "one\ntwo\n", [TOOL]: "three\n" };

function git(folder: string, ...args: string[]) {
  const settings = ["user.name=Ada", "user.email=ada@example.com", "commit.gpgsign=false"];
  const flags = settings.flatMap((setting) => ["-c", setting]);
  execFileSync("git", [...flags, ...args], { cwd: folder, stdio: "ignore" });
}

function clone() {
  const course = makeFolder({ ...SOURCE, [TEST]: "" });
  git(course, "init");
  git(course, "add", ".");
  git(course, "commit", "--no-verify", "-m", "The course");
  return course;
}

function archive() {
  const course = makeFolder(SOURCE);
  const saved = path.join(course, SAVED_SOURCE, "packages");
  cpSync(path.join(course, "packages"), saved, { recursive: true });
  writeFileSync(path.join(course, "packages/03-agent-loop/notes.md"), "");
  return course;
}

describe.each([
  ["a clone", clone],
  ["an archive", archive],
])("in %s", (_kind, makeCourse) => {
  test("a changed file and a deleted one are found", () => {
    const course = makeCourse();
    writeFileSync(path.join(course, AGENT), "one\n// two\n");
    rmSync(path.join(course, TOOL));
    expect(findSourceChanges(course).files).toEqual([TOOL, AGENT]);
  });

  test("CRLF and a file of your own are no change", () => {
    const course = makeCourse();
    writeFileSync(path.join(course, AGENT), "one\r\ntwo\r\n");
    writeFileSync(path.join(course, "packages/03-agent-loop/src/mine.ts"), "mine\n");
    expect(findSourceChanges(course).files).toEqual([]);
  });
});

test("in a clone, the cure restores the source, loses nothing and leaves other files", () => {
  const course = clone();
  const read = (file: string) => readFileSync(path.join(course, file), "utf8").trim();
  for (const file of [AGENT, TEST]) writeFileSync(path.join(course, file), "mine\n");
  const { files, cure } = findSourceChanges(course);
  expect(files).toEqual([AGENT]);

  git(course, ...cure.split(": git ")[1].split(" "));
  expect([findSourceChanges(course).files, read(TEST)]).toEqual([[], "mine"]);
  git(course, "stash", "pop");
  expect(read(AGENT)).toBe("mine");
});

test("a repository around the course is not asked", () => {
  const outer = clone();
  writeFileSync(path.join(outer, AGENT), "mine\n");
  expect(findSourceChanges(path.join(outer, "packages")).files).toEqual([]);
});

describe("when stage 04 has been changed", () => {
  const changeOnly = (...files: string[]) =>
    vi.spyOn(original, "findSourceChanges").mockReturnValue({ files, cure: "Restore it." });

  beforeEach(() => {
    vi.stubEnv("BYHAND_WORK", makeFolder());
    vi.stubEnv("BYHAND_SOURCE_CHECK", undefined);
    vi.spyOn(installing, "install").mockReturnValue();
    changeOnly("packages/04-four-tools/src/agent.ts");
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  test("standard error names the file, the cure and the safe way, unless turned off", async () => {
    const { stdout, stderr } = await byhand("diff", "4", "--stat");
    expect(stderr).toMatch(
      /differs.*\n.*04-four-tools\/src\/agent.ts\nRestore it.\n.*experiment 4/,
    );
    vi.stubEnv("BYHAND_SOURCE_CHECK", "off");
    expect(await byhand("diff", "4", "--stat")).toMatchObject({ stdout, stderr: "" });
  });

  test.each(["exercise", "experiment"])(
    "an %s that takes the change in says so",
    async (command) => {
      expect((await byhand(command, "4")).stderr).toContain("made from changed source");
      changeOnly();
      expect((await byhand(command, "4", "--again")).stderr).not.toContain("changed source");
    },
  );

  test.each(["2", "5"])("starter %s has a loop of its own, and is not doubted", async (stage) => {
    expect((await byhand("exercise", stage)).stderr).not.toContain("made from changed source");
  });
});
