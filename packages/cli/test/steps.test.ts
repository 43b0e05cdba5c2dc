import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { agentAt, listSteps } from "../src/course/steps.ts";
import { oneFileProject } from "../src/project.ts";

const COURSE = path.join(import.meta.dirname, "../../..");
const sources = Object.fromEntries(listSteps().map(({ id }) => [`src/${id}.ts`, agentAt(id)]));

function run(program: string, args: string[], cwd: string) {
  const file = path.join(COURSE, "node_modules", program);
  const { status, stdout, stderr } = spawnSync(process.execPath, [file, ...args], { cwd });
  return status === 0 ? "" : `${stdout}${stderr}`;
}

test("the agent type-checks and lints after every step", () => {
  const { linter, formatter, overrides } = JSON.parse(readFileSync(`${COURSE}/biome.json`, "utf8"));
  const folder = makeFolder({
    ...sources,
    "package.json": '{ "type": "module" }',
    "biome.json": JSON.stringify({ linter, formatter, overrides }),
    "tsconfig.json": JSON.stringify({
      extends: `${COURSE}/tsconfig.json`,
      compilerOptions: { typeRoots: [`${COURSE}/node_modules/@types`] },
      include: ["src"],
    }),
  });
  const installed = path.join(COURSE, "packages/06-permissions/node_modules");
  symlinkSync(installed, path.join(folder, "node_modules"), "junction");

  expect(run("typescript/bin/tsc", [], folder)).toBe("");
  expect(run("@biomejs/biome/bin/biome", ["check", "--error-on-warnings", "src"], folder)).toBe("");
}, 120_000);

test("a chapter's number means its last step, and never its new task", () => {
  expect(agentAt("8")).toBe(agentAt("8.3"));
  expect(agentAt("8.1")).toContain("edit_file");
  expect(agentAt("8.1")).not.toContain("replaceOnce");
  expect(agentAt("7")).toBe(agentAt("6"));
  expect(agentAt("16")).not.toContain("after-edit");
});

test.each([
  ["3.1", "03-agent-loop/examples/loop.ts"],
  ["6", "06-permissions/examples/agent.ts"],
])("the steps up to %s give the very text of %s", (id, file) => {
  expect(agentAt(id)).toBe(readFileSync(path.join(COURSE, "packages", file), "utf8"));
});

test("a project from before chapter 6 has no tests that it would fail", () => {
  expect([...oneFileProject("1").keys()]).not.toContain("agent.test.ts");
  expect([...oneFileProject("1").values()].join()).not.toMatch(/npm test|tsx --test/);
  expect([...oneFileProject("8.1").keys()]).toContain("agent.test.ts");
});

test.each(["", "0", "8.9", "99", "eight"])("the step %j is refused, with the choices", (id) => {
  expect(() => agentAt(id)).toThrow(/There is no step[\s\S]*8\.1, 8\.2/);
});
