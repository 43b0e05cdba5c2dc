import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { findPlaces } from "@byhand/providers";
import { expect, test } from "vitest";
import { forStage } from "../src/course/marks.ts";
import { byhand, settingsError, typeNpmStartIn } from "./support.ts";

const { course } = findPlaces();
const FILES = [
  ".gitignore",
  "README.md",
  "agent.test.ts",
  "agent.ts",
  "package.json",
  "tsconfig.json",
];

const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");
const manifestIn = (folder: string) => JSON.parse(read(folder, "package.json"));

async function newProject(name = "helper") {
  const folder = path.join(makeFolder(), "not", "made", name);
  return { folder, ...(await byhand("new", folder)) };
}

test("new makes a project of chapter 6's program, and says how to run it", async () => {
  const { folder, stdout, stderr } = await newProject();
  expect(readdirSync(folder).sort()).toEqual(FILES);
  expect(read(folder, "agent.ts")).toBe(read(course, "packages/06-permissions/examples/agent.ts"));
  expect(read(folder, "README.md")).toMatch(/^# helper\n/);
  expect(stdout).toContain(folder);
  expect(stderr).toMatch(/-- serve.*npm install.*npm start -- "/s);
});

test("it depends on no package of ours, and on the versions that the course is tested with", async () => {
  const { dependencies, devDependencies } = manifestIn((await newProject()).folder);
  const ours = manifestIn(course).devDependencies;
  expect({ ...dependencies, ...devDependencies }).toEqual({
    openai: /^ {2}openai: (\S+)/m.exec(read(course, "pnpm-workspace.yaml"))?.[1],
    tsx: ours.tsx,
    typescript: ours.typescript,
    "@types/node": ours["@types/node"],
  });
});

test.each([
  ["My Agent (2)", "my-agent-2"],
  ["_Crème.brûlée$&", "creme-brulee"],
  ["助手", "my-agent"],
])("in the folder %s, the package is called %s", async (folderName, name) => {
  expect(manifestIn((await newProject(folderName)).folder).name).toBe(name);
});

test.each([{}, { ".git/HEAD": "kept" }])("a folder that holds %j will do", async (files) => {
  const folder = makeFolder(files);
  await byhand("new", folder);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(FILES));
});

test.each([
  [".", /already holds agent.ts/],
  ["agent.ts", /is not a folder/],
  ["agent.ts/inside", /Could not make a project/],
])("new %s is refused where agent.ts exists, and changes nothing", async (dir, cause) => {
  const folder = makeFolder({ "agent.ts": "mine" });
  await expect(byhand("new", path.join(folder, dir))).rejects.toMatchObject(settingsError(cause));
  expect(readdirSync(folder)).toEqual(["agent.ts"]);
  expect(read(folder, "agent.ts")).toBe("mine");
});

test("an empty name is not taken for the current folder", async () => {
  await expect(byhand("new", "")).rejects.toMatchObject(settingsError("cannot be empty"));
});

test("under npm start, a relative path starts from where it was typed", async () => {
  const folder = makeFolder();
  typeNpmStartIn(folder);
  expect((await byhand("new", "helper")).code).toBe(0);
  expect(existsSync(path.join(folder, "helper", "agent.ts"))).toBe(true);
});

// scripts/test-install/stages.test.ts installs, type-checks and runs these projects.
test.each([
  ["1", []],
  ["4", ["zod"]],
  ["14", ["yaml", "zod"]],
])("stage %s depends on its own core, openai, tsx and %j, all pinned", async (stage, more) => {
  const folder = makeFolder();
  await byhand("new", folder, "--stage", stage);
  const { "@byhand/core": core, ...libraries } = manifestIn(folder).dependencies;
  expect(core).toBe("file:core");
  expect(Object.keys(libraries).sort()).toEqual(["openai", "tsx", ...more]);
  const versions = Object.values({ ...libraries, ...manifestIn(`${folder}/core`).dependencies });
  for (const version of versions) expect(version).toMatch(/^\d+\.\d+\.\d+$/);
});

test("a project's core has nothing that only the course uses", async () => {
  const folder = makeFolder();
  await byhand("new", folder, "--stage", "1");
  const names = readdirSync(path.join(folder, "core"), { recursive: true }).join("\n");
  const core = [names, read(folder, "core/package.json"), read(folder, "core/src/index.ts")];
  expect(core.join("\n")).not.toMatch(/exercise|test/);
});

test("a stage that does not exist makes no folder", async () => {
  const folder = makeFolder();
  const made = byhand("new", path.join(folder, "helper"), "--stage", "99");
  await expect(made).rejects.toMatchObject(settingsError('no stage "99"'));
  expect(readdirSync(folder)).toEqual([]);
});

test("a template's mark covers its line and the block that it opens", () => {
  const template = "a(); // before 3\nif (b) { // from 2\n  c(); // from 3, before 4\n}\nd();\n";
  expect([1, 2, 3, 4].map((stage) => forStage(template, stage))).toEqual([
    "a();\nd();\n",
    "a();\nif (b) {\n}\nd();\n",
    "if (b) {\n  c();\n}\nd();\n",
    "if (b) {\n}\nd();\n",
  ]);
});
