import { writeFileSync } from "node:fs";
import type { Need } from "@byhand/04-four-tools/tool.ts";
import { say, use } from "@byhand/practice";
import { expect, test } from "vitest";
import { z } from "zod";
import { TOOLS } from "../src/stage.ts";
import { openStage, read, times } from "./open-stage.ts";

const a = read("a.txt");
const THRICE = ["success", "success", "success"];

test("refuse a call that gave the same result three times, and let the model answer", async () => {
  const { ask, outcomes } = await openStage([...times(4, a), say("Fruit.")]);
  expect((await ask("Go")).reason).toBe("answered");
  expect(outcomes()).toEqual([...THRICE, "REPEATED"]);
});

test("end the run if the model insists, and count afresh at the next prompt", async () => {
  const { ask, outcomes } = await openStage([...times(6, a), say("Fruit.")]);
  expect((await ask("Go")).reason).toBe("circles");
  expect((await ask("Again")).reason).toBe("answered");
  expect(outcomes()).toEqual([...THRICE, "REPEATED", "REPEATED", "success"]);
});

test("see the same call however its JSON is spaced or ordered", async () => {
  const spellings = [
    '{"path":"a.txt","limit":5}',
    '{"limit":5,"path":"a.txt"}',
    '{ "path": "a.txt", "limit": 5 }',
    '{\n"limit": 5.0, "path": "a.txt"}',
  ];
  const script = [...spellings.map((json) => use("read_file", json)), say("Fruit.")];
  const { ask, outcomes } = await openStage(script);
  await ask("Go");
  expect(outcomes()).toEqual([...THRICE, "REPEATED"]);
});

test.each([
  ["two calls in turn", [a, use("list_files")]],
  ["a call that keeps failing", [read("missing.txt")]],
  ["arguments that are not JSON", [use("read_file", "{")]],
])("end a run that repeats %s", async (_name, repeated) => {
  const { ask } = await openStage(times(25, ...repeated));
  expect((await ask("Go")).reason).toBe("circles");
});

function withTests(result: () => string, needs: Need[] = ["read"]) {
  const run = async () => ({ text: result() });
  const tool = { name: "test", description: "Tests.", input: z.object({}), needs, run };
  return {
    tools: [...TOOLS, tool],
    permissions: { write: "allow", process: "allow", external: "allow" },
  } as const;
}

test("never refuse a call whose result keeps changing", async () => {
  let left = 9;
  const more = withTests(() => `${left--} fail`);
  const { ask, outcomes } = await openStage([...times(6, use("test")), say("Ok.")], {}, more);
  await ask("Go");
  expect(outcomes()).toEqual([...THRICE, ...THRICE]);
});

test.for<Need[]>([["external"], ["read", "process"], []])(
  "let the model wait on a tool that needs %j, and read a file between tries",
  async (needs) => {
    const more = withTests(() => "pending", needs);
    const { ask, outcomes } = await openStage(
      [...times(6, use("test"), a), say("Ok.")],
      undefined,
      more,
    );
    await ask("Go");
    expect(outcomes()).toEqual(Array(12).fill("success"));
  },
);

test("let the model wait on a tool that fails until it is ready", async () => {
  const more = withTests(() => expect.unreachable("Not ready"), ["external"]);
  const { ask } = await openStage([...times(6, use("test")), say("Ok.")], {}, more);
  expect((await ask("Go")).reason).toBe("answered");
});

test("end a run that repeats a call which is never let run", async () => {
  const { tools } = withTests(() => "pending", ["external"]);
  const { ask } = await openStage(times(25, use("test")), {}, { tools });
  expect((await ask("Go")).reason).toBe("circles");
});

test("do not take edit, test, edit, test for a loop, though the test fails alike", async () => {
  const cycles = [0, 1, 2, 3, 4, 5].flatMap((n) => [
    use("edit_file", { path: "a.txt", old_text: `${n}`, new_text: `${n + 1}` }),
    use("test"),
  ]);
  const more = withTests(() => "1 fails");
  const { ask, outcomes } = await openStage([a, ...cycles, say("Ok.")], { "a.txt": "0\n" }, more);
  await ask("Go");
  expect(outcomes()).toEqual(Array(13).fill("success"));
});

test("allow a refused call again once the model has made progress", async () => {
  const edit = use("edit_file", { path: "a.txt", old_text: "apples", new_text: "pears" });
  const script = [...times(4, edit), a, edit, say("Ok.")];
  const { ask, outcomes } = await openStage(script, undefined, { permissions: { write: "allow" } });
  await ask("Go");
  expect(outcomes().slice(2)).toEqual(["CONFLICT", "REPEATED", "success", "success"]);
});

test("never refuse a read of a file that has changed, however often it was read before", async () => {
  const changed = () => {
    writeFileSync(`${stage.workspace.root}/a.txt`, "pears\n");
    return a;
  };
  const stage = await openStage([...times(4, a), changed, say("Ok.")]);
  await stage.ask("Go");
  expect(stage.outcomes()).toEqual([...THRICE, "REPEATED", "success"]);
});

test("allow the read that a CONFLICT asks for, though its result is the same", async () => {
  const page = use("read_file", { path: "a.txt", limit: 1 });
  const script = [
    ...times(3, page),
    use("write_file", { path: "a.txt", content: "" }),
    page,
    say("Ok."),
  ];
  const stage = await openStage(script, { "a.txt": "1\n2\n" }, { permissions: { write: "allow" } });
  await stage.ask("Go");
  expect(stage.outcomes().slice(3)).toEqual(["CONFLICT", "partial"]);
});
