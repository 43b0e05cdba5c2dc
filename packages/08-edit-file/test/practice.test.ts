import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { connect } from "@byhand/providers";
import { expect, test } from "vitest";
import { createStage } from "../src/stage.ts";

test.each([
  ['Replace "one" with "1" in a.txt', ["read_file", "edit_file"], "1\ntwo\n"],
  ['Write "new" to a.txt', ["write_file", "read_file", "write_file"], "new\n"],
])("the practice model meets the lock when asked: %s", async (prompt, expected, text) => {
  const workspace = new Workspace(makeFolder({ "a.txt": "one\ntwo\n" }));
  const called: string[] = [];
  await createStage({
    ...(await connect({ provider: "practice" })),
    workspace,
    permissions: { write: "allow" },
    onEvent: (event) => {
      if (event.type === "tool_call") called.push(event.name);
    },
  }).ask(prompt);
  expect(called).toEqual(expected);
  expect((await workspace.read("a.txt")).text).toBe(text);
});
