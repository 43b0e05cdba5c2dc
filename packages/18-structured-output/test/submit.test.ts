import { SettingsError } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { call, calls, type Step, say, use } from "@byhand/practice";
import type { Wire } from "@byhand/providers";
import { scripted } from "@byhand/providers/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { createStage, type Setup, TOOLS } from "../src/stage.ts";

const WEIGHT = { type: "object", properties: { grams: { type: "integer" } }, required: ["grams"] };
const submit = (args: object | string) => use("submit_answer", args);
const [right, wrong] = [submit({ grams: 412 }), submit({ grams: "heavy" })];
const prose = say('{"grams": 412}');
const INVALID = { reason: "invalid_output", answer: "" };

type Options = Partial<Setup> & { wire?: Wire };

async function open(script: Step[], { wire, ...more }: Options = {}) {
  const bench = await scripted(script, { "a.txt": "412 grams\n" }, { wire });
  const stage = await createStage({ ...bench, outputSchema: WEIGHT, ...more });
  onTestFinished(() => stage.close?.());
  const offered = (index: number) =>
    bench.server.requests[index].body.tools?.map((tool) => tool.function.name);
  return { ...bench, ...stage, offered };
}

async function run(script: Step[], more: Options = {}) {
  const stage = await open(script, more);
  return { ...stage, outcome: await stage.ask("Weigh him.") };
}

describe.for(["chat", "responses", "messages"] as const)("on %s", (wire) => {
  test("tools work, mistakes go back, and the answer is the value", async () => {
    const script = [use("read_file", { path: "a.txt" }), prose, wrong, right];
    const { outcome, told, server } = await run(script, { wire });
    expect(outcome).toEqual({
      reason: "answered",
      answer: '{"grams":412}',
      output: { grams: 412 },
    });
    expect(told()[1]).toContain("grams: must be integer");
    expect(JSON.stringify(server.requests)).not.toContain("response_format");
  });

  test.for([0, false, null, "", [[]]])("%j is a value", async (value) => {
    const others = { type: ["number", "boolean", "null", "string"] };
    const outputSchema = { anyOf: [others, { type: "array", items: { $ref: "#" } }] };
    const { outcome } = await run([submit({ value })], { wire, outputSchema });
    expect(outcome).toEqual({ reason: "answered", answer: JSON.stringify(value), output: value });
  });

  test("what a provider is not shown of a schema is still checked", async () => {
    const outputSchema = {
      ...WEIGHT,
      oneOf: [{ required: ["grams"] }],
      not: { const: { grams: 0 } },
    };
    const { outcomes } = await run([submit({ grams: 0 }), right], { wire, outputSchema });
    expect(outcomes()).toEqual(["INVALID_PARAM", "success"]);
  });

  test("a number that would be rounded is not accepted", async () => {
    const { outcomes } = await run([submit('{"grams": 9007199254740993}'), right], { wire });
    expect(outcomes()).toEqual(["INVALID_PARAM", "success"]);
  });

  test("a session goes on after a value, with a schema or without", async () => {
    const home = makeFolder({});
    const { workspace, close } = await run([right], { wire, home });
    await close?.();
    const more = { wire, home, workspace, resume: true, outputSchema: undefined } as const;
    expect((await run([say("Yes.")], more)).outcome.answer).toBe("Yes.");
  });
});

test.for([
  ["wrong values", [wrong, wrong, wrong]],
  ["replies in prose, though it is JSON", [prose, prose, prose]],
  ["mistakes of any kind", [submit("{"), prose, submit({})]],
] as const)("three %s end the run with no value", async ([, script]) => {
  expect((await run([...script])).outcome).toEqual(INVALID);
});

test("each prompt has its own tries, and its own answer", async () => {
  const { ask } = await run([wrong, wrong, right, wrong, wrong, submit({ grams: 1 })]);
  expect((await ask("Again.")).output).toEqual({ grams: 1 });
});

test("a refusal is not asked for again, and is no answer", async () => {
  const { outcome } = await run([say("I will not.", { finish: "refusal" })]);
  expect(outcome).toEqual({ reason: "refusal", answer: "" });
});

test("a value in the last step counts", async () => {
  expect((await run([right], { maxSteps: 1 })).outcome.reason).toBe("answered");
});

test("prose in the last step leaves no message waiting for the next prompt", async () => {
  const { outcome, ask, server } = await run([prose, right], { maxSteps: 1 });
  expect(outcome).toEqual({ reason: "max_steps", answer: "" });
  await ask("Go on.");
  expect(server.requests[1].body.messages?.at(-1)?.content).toBe("Go on.");
});

test("of two answers in one reply the first counts, and each gets a result", async () => {
  const both = calls([call("submit_answer", { grams: 1 }), call("submit_answer", { grams: 2 })]);
  const { outcome, outcomes } = await run([both]);
  expect([outcome.output, outcomes()]).toEqual([{ grams: 1 }, ["success", "NOT_RUN"]]);
});

test("with every tool denied, it can still answer", async () => {
  const { outcome, offered } = await run([right], { requested: { tools: false } });
  expect([offered(0), outcome.reason]).toEqual([["submit_answer"], "answered"]);
});

test("a subagent answers in prose, and cannot answer for its parent", async () => {
  const script = [
    use("explore", { question: "Weight?" }),
    submit({ grams: 1 }),
    say("412."),
    right,
  ];
  const { outcome, offered } = await run(script);
  expect(offered(1)).not.toContain("submit_answer");
  expect(outcome.output).toEqual({ grams: 412 });
});

test("with no schema there is no such tool", async () => {
  const { outcomes } = await run([right, say("412.")], { outputSchema: undefined });
  expect(outcomes()).toEqual(["UNKNOWN_TOOL"]);
});

test("a zod schema gives its parsed value", async () => {
  const outputSchema = z.object({ id: z.string().transform(BigInt) });
  const { outcome } = await run([submit({ id: "9007199254740993" })], { outputSchema });
  expect(outcome).toMatchObject({
    answer: '{"id":"9007199254740993"}',
    output: { id: 9007199254740993n },
  });
});

test("another tool cannot have the same name", async () => {
  const tools = [{ ...TOOLS[0], name: "submit_answer" }];
  await expect(open([], { tools })).rejects.toThrow(SettingsError);
});
