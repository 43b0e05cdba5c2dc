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

test.each([
  ["an unknown tool", "fly", "{}", "UNKNOWN_TOOL", /echo.*faulty/],
  ["broken JSON", "echo", '{"word":', "INVALID_PARAM", /not valid JSON/],
  ["a tool that throws", "faulty", "{}", "EXECUTION_ERROR", /the disk is on fire/],
])("%s becomes a result, with a code and the cause", async (_mistake, name, args, code, cause) => {
  const result = await run(name, args);
  expect(result).toMatchObject({ status: "error", code, text: expect.stringMatching(cause) });
});
