import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { runCall } from "../src/agent.ts";

const tool = (name, run) => ({ name, description: "A test.", parameters: { type: "object" }, run });
const echo = tool("echo", async (input) => ({ status: "success", text: input.word }));
const faulty = tool("faulty", async () => {
  throw new Error("the disk is on fire");
});

function run(name, args) {
  const agent = { tools: [echo, faulty], workspace: new Workspace(makeFolder()) };
  return runCall(agent, { id: "1", type: "function", function: { name, arguments: args } });
}

test("a call is run by the tool that it names", async () => {
  expect(await run("echo", '{"word":"hi"}')).toEqual({ status: "success", text: "hi" });
});

test("an unknown tool becomes a result that lists the real ones", async () => {
  const result = await run("fly", "{}");
  expect(result).toMatchObject({ status: "error", code: "UNKNOWN_TOOL" });
  expect(result.text).toMatch(/echo.*faulty/);
});

test("broken JSON becomes a result, not a crash", async () => {
  expect(await run("echo", '{"word":')).toMatchObject({ status: "error", code: "INVALID_PARAM" });
});

test("a tool that throws becomes a result in the error's own words", async () => {
  const result = await run("faulty", "{}");
  expect(result).toMatchObject({ status: "error", code: "EXECUTION_ERROR" });
  expect(result.text).toContain("the disk is on fire");
});
