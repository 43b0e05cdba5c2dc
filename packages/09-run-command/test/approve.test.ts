import { askPermission, createAccess } from "@byhand/06-permissions/permissions.ts";
import type { Answer, Permissions } from "@byhand/core";
import { expect, test } from "vitest";
import type { Finding } from "../src/commands/sandbox.ts";
import { createRunCommand } from "../src/tools/run-command.ts";
import { NONE, openFolder, WORKS } from "./support.ts";

/** The tool and the real permission check, with a user who always gives the same answer. */
function open(finding: Finding, choice: Answer["choice"], rules: Partial<Permissions> = {}) {
  const seen = { questions: [] as string[], notices: "" };
  const access = createAccess({
    permissions: { process: "ask", ...rules },
    async approve({ needs }) {
      seen.questions.push(needs.join());
      return { choice };
    },
  });
  const onEvent = (event) => {
    seen.notices += event.message;
  };
  const tool = createRunCommand({ allowedCommands: ["node"], onEvent }, access, () => finding);
  const mayRun = (command: string) =>
    askPermission(access, tool, { command }, openFolder()).then(
      () => true,
      (error) => (error.code === "PERMISSION_DENIED" ? false : Promise.reject(error)),
    );
  return { seen, mayRun };
}

test("in a sandbox, run a plain command of an allowed program unasked", async () => {
  const { mayRun, seen } = open(WORKS, "no");
  expect(await mayRun("node --test")).toBe(true);
  expect(seen).toEqual({ questions: [], notices: "" });
});

test.each(["ls", "nodemon", "node a; ls"])(
  "leave any other command to the user: %j",
  async (text) => {
    expect(await open(WORKS, "no").mayRun(text)).toBe(false);
    const { mayRun, seen } = open(WORKS, "always");
    expect([await mayRun(text), await mayRun(text), seen.questions]).toEqual([
      true,
      true,
      ["process"],
    ]);
  },
);

test("ask even about an allowed program if reading asks", async () => {
  expect(await open(WORKS, "no", { read: "ask" }).mayRun("node a")).toBe(false);
});

test("with no sandbox, say why, and ask even about an allowed program", async () => {
  const { mayRun, seen } = open(NONE, "no");
  expect(await mayRun("node --test")).toBe(false);
  expect(seen.notices).toContain("this system has none");
});

test.each(["ask", "allow"] as const)(
  'with no sandbox, take "always" for one yes, where the rule for processes is %s',
  async (process) => {
    const { mayRun, seen } = open(NONE, "always", { process });
    expect([await mayRun("ls"), await mayRun("ls")]).toEqual([true, true]);
    expect(seen.questions).toEqual(["process", "process"]);
  },
);
