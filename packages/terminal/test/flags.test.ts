import { Command } from "commander";
import { expect, test } from "vitest";
import { addStageFlags } from "../src/index.ts";

const flagsOf = (stage, except?) =>
  addStageFlags(new Command(), stage, except).options.map((option) => option.long);

test.each([
  ["--max-steps", 3],
  ["--include", 4],
  ["--wire", 5],
  ["--allow-write", 6],
  ["--describe", 7],
  ["--allow-command", 9],
  ["--no-stream", 11],
  ["--continue", 12],
  ["--context-size", 13],
  ["--no-instructions", 14],
  ["--mcp-config", 15],
  ["--no-subagents", 16],
])("%s comes with stage %i, and stays", (flag, stage) => {
  expect(flagsOf(stage - 1)).not.toContain(flag);
  expect(flagsOf(stage)).toContain(flag);
  expect(flagsOf(16)).toContain(flag);
});

test("only stage 05 takes --runner", () => {
  expect([4, 5, 6].map((stage) => flagsOf(stage).includes("--runner"))).toEqual([
    false,
    true,
    false,
  ]);
});

test("a command can leave a group out", () => {
  const missing = flagsOf(16).filter((flag) => !flagsOf(16, ["resume"]).includes(flag));
  expect(missing).toEqual(["--continue", "--resume"]);
});
