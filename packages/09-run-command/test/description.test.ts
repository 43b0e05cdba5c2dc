import { createAccess } from "@byhand/06-permissions/permissions.ts";
import type { Permissions } from "@byhand/core";
import { afterEach, expect, test, vi } from "vitest";
import type { Finding } from "../src/commands/sandbox.ts";
import { createRunCommand } from "../src/tools/run-command.ts";
import { NONE, WORKS } from "./support.ts";

afterEach(() => void vi.restoreAllMocks());

function describeOn(platform: NodeJS.Platform, find: () => Finding, more?: Partial<Permissions>) {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  const access = createAccess({ permissions: { process: "ask", ...more } });
  return createRunCommand({ allowedCommands: ["node"], onEvent() {} }, access, find).description;
}

test("in a sandbox, name the shell and the sandbox's limits", () => {
  expect(describeOn("linux", () => WORKS, { write: "deny" })).toBe(
    "Run a command with /bin/sh (not bash) in the project's folder. " +
      "Use it to run tests or programs, not to read or edit files. " +
      "It has no network or input, and cannot write. Returns the output and exit code. " +
      'Needs no approval if it is one plain command of: node. Example: {"command": "node --test"}',
  );
});

test.each([
  ["linux", "/bin/sh"],
  ["win32", "cmd.exe"],
] as const)("with no sandbox on %s, name %s and promise no limit", (platform, shell) => {
  const description = describeOn(platform, () => NONE);
  expect(description).toContain(`Run a command with ${shell} `);
  expect(description).toContain("can use the network and change any");
  expect(description).not.toMatch(/no network|cannot write|no approval/);
});

test.each([
  ["linux", "echo a\necho b", true],
  ["win32", "echo a\necho b", false],
  ["win32", "echo a\recho b", false],
  ["win32", "echo a\r\n", true],
] as const)("take only what the shell would run whole: on %s, %j", (platform, command, taken) => {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  const { input } = createRunCommand({ onEvent() {} }, createAccess({}));
  expect(input.safeParse({ command }).success).toBe(taken);
});

test.each<Partial<Permissions>>([{ process: "deny" }, { read: "deny" }, { tools: false }])(
  "probe nothing where no command is offered: %o",
  (rules) => {
    const find = vi.fn(() => WORKS);
    describeOn("linux", find, rules);
    expect(find).not.toHaveBeenCalled();
  },
);
