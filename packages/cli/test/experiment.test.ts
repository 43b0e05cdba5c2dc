import { existsSync, readFileSync, symlinkSync, unlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { makeFolder } from "@byhand/core/testing";
import { runFile } from "@byhand/terminal/testing";
import { beforeEach, expect, test, vi } from "vitest";
import { byhand } from "./support.ts";

let work = "";
const mine = (file: string, folder = "03-agent-loop") =>
  path.join(work, "experiments", folder, file);

beforeEach(() => {
  work = makeFolder();
  vi.stubEnv("BYHAND_WORK", work);
});

test("the copy runs, on its own version of a file from an earlier stage", async () => {
  expect((await byhand("experiment", "3")).stdout).toContain("03-agent-loop/src/main.ts");
  const tool = mine("src/tools/read-file.ts");
  const broken = 'throw new Error("The disk is on fire");\nconst file =';
  writeFileSync(tool, readFileSync(tool, "utf8").replace("const file =", broken));

  const main = pathToFileURL(mine("src/main.ts"));
  const { code, stdout } = await runFile(main, ["--provider", "practice", "Read notes.txt"]);
  expect(stdout).toContain("The disk is on fire");
  expect(code).toBe(0);
});

test("neither a second experiment nor reset touches it, and --again keeps it", async () => {
  await byhand("experiment", "3");
  writeFileSync(mine("src/agent.ts"), "mine");
  expect((await byhand("experiment", "3")).stderr).toContain("experiment 3 --again");
  await byhand("reset", "--yes");
  expect(readFileSync(mine("src/agent.ts"), "utf8")).toBe("mine");

  await byhand("experiment", "3", "--again");
  expect(readFileSync(mine("src/agent.ts", "03-agent-loop-old-1"), "utf8")).toBe("mine");
  expect(readFileSync(mine("src/agent.ts"), "utf8")).toContain("function runAgent");
});

test("a copy of stage 05 has the runners that its main.ts imports", async () => {
  await byhand("experiment", "5");
  const main = pathToFileURL(mine("src/main.ts", "05-provider-runner"));
  const args = ["--provider", "practice", "--runner", "openai", "Read notes.txt"];
  const stdout = expect.stringContaining("notes.txt");
  expect(await runFile(main, args)).toMatchObject({ code: 0, stdout });
});

test("a link to a package that leads nowhere is mended", async () => {
  await byhand("experiment", "3");
  unlinkSync(mine("node_modules/openai"));
  symlinkSync(mine("gone"), mine("node_modules/openai"), "junction");
  await byhand("experiment", "3");
  expect(existsSync(mine("node_modules/openai/package.json"))).toBe(true);
});
