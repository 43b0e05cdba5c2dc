import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { call, calls, say } from "@byhand/practice";
import { expect, test } from "vitest";
import { agentFor, outcomes } from "./support.ts";

test("allowedCommands and commandTimeout reach the shell", async ({ skip }) => {
  const { problem } = findSandbox();
  skip(problem !== undefined, problem);
  const commands = ["sleep 50", "ls"].map((command) => call("run_command", { command }));
  const permissions = { process: "ask" } as const;
  const config = { permissions, allowedCommands: ["sleep"], commandTimeout: 0.2 };
  const { run } = agentFor([calls(commands), say("Done.")], {}, config);
  expect(outcomes(await run({ prompt: "Wait." }))).toEqual(["TIMEOUT", "PERMISSION_DENIED"]);
});
