import { createAccess } from "@byhand/06-permissions/permissions.ts";
import { addStageFlags, createProgram, play } from "@byhand/terminal";
import { capture } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

test.each([
  ["", { tools: true, read: "allow", write: "ask", process: "deny" }],
  ["--allow-write --allow-process", { write: "allow", process: "ask" }],
  ["--allow-command node", { write: "ask", process: "ask" }],
  ["--allow-write --read-only --no-file-read", { read: "deny", write: "deny" }],
  ["--allow-process --no-tools", { tools: false }],
])("the flags %j give the permissions %o", async (args, expected) => {
  const program = addStageFlags(createProgram("stage"), 9);
  const flags = program.parse(args.split(" ").filter(Boolean), { from: "user" }).opts();
  let permissions = {};
  const create = (setup) => {
    permissions = createAccess(setup).rules;
    return { messages: [], ask: async () => ({ reason: "answered", answer: "" }) };
  };
  await capture(() => play(create, 9, { ...flags, provider: "practice" }, "Go"));
  expect(permissions).toMatchObject(expected);
});
