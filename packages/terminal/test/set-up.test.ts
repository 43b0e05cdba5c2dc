import { readFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { findPlaces } from "@byhand/providers";
import { expect, test } from "vitest";
import { bundle, runFile } from "../src/testing.ts";

const stage = await bundle(new URL("echo-stage.ts", import.meta.url));
const read = (file: string) => readFileSync(path.join(findPlaces().course, file), "utf8");

test.each([
  ["18.20.8", 2],
  ["20.18.3", 2],
  ["20.19.0", 0],
  ["21.7.3", 2],
  ["22.11.0", 2],
  ["22.12.0", 0],
  ["24.0.0", 0],
])("on Node %s a stage exits %i", async (version, expected) => {
  const pretend = `Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${pretend}` };
  const { code, stderr } = await runFile(stage, ["Hi"], { env });
  expect([code, stderr.includes(`this is Node ${version}`)]).toEqual([expected, expected === 2]);
});

test.each(["README.md", "docs/setup.md"])("%s names the pnpm that is pinned", (file) => {
  const { packageManager } = JSON.parse(read("package.json"));
  expect(new Set(read(file).match(/pnpm@[\d.]*\d/g))).toEqual(new Set([packageManager]));
});

test("a folder that cannot be made is named, with the variables that move it", async () => {
  const work = path.join(makeFolder({ file: "" }), "file", "work");
  const { code, stderr } = await runFile(stage, ["Hi"], { env: { BYHAND_WORK: work } });
  expect(code).toBe(1);
  expect(stderr).toContain(`Cannot write to ${work}`);
  expect(stderr).toContain("BYHAND_WORK");
});
