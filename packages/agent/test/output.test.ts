import { makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { SettingsError } from "../src/index.ts";
import { agentFor, outcomes, tool } from "./support.ts";

const prompt = "Weigh him";
const output = z.object({ grams: z.int() });
const submit = (input) => use("submit_answer", input);

test("an agent with no workspace uses its own tools, and then gives a value", async () => {
  const scales = tool("scales", async (_input, _workspace, _signal, call) => ({
    text: call.context,
  }));
  const config = { workspace: undefined, builtInTools: false, tools: [scales] };
  const { run } = agentFor([use("scales"), submit({ grams: 412 }), say("Heavy.")], {}, config);
  const result = await run({ prompt, output, context: "412" });
  expect(result).toMatchObject({ reason: "answered", output: { grams: 412 } });
  expect(result.tools[0].text).toBe("412");

  const next = await run({ prompt: "Well?", messages: result.messages });
  expect([next.answer, "output" in next]).toEqual(["Heavy.", false]);
});

test("a refinement's message goes back to the model, and transforms are applied", async () => {
  const schema = z.object({
    day: z.iso.date().transform((text) => new Date(text)),
    grams: z
      .int()
      .refine(async (grams) => grams > 100, "No tortoise is so light")
      .transform(BigInt),
  });
  const script = [4, 412].map((grams) => submit({ day: "2026-03-01", grams }));
  const result = await agentFor(script).run({ prompt, output: schema });
  expect(result.tools[0].text).toContain("grams: No tortoise is so light");
  expect(result.output).toEqual({ day: new Date("2026-03-01"), grams: 412n });
});

test("prose is no value, and is not cached", async () => {
  vi.stubEnv("BYHAND_HOME", makeFolder());
  const { run } = agentFor(() => say('{"grams":412}'), {}, { memory: true });
  await run({ prompt, output });
  const result = await run({ prompt, output });
  expect(result).toMatchObject({ reason: "invalid_output", answer: "" });
  expect([result.output, result.cached]).toEqual([undefined, undefined]);
});

test("an analysis can give a value, whose root need not be an object", async () => {
  const { run } = agentFor([submit({ value: ["a.txt"] })], { "a.txt": "" });
  const result = await run({ prompt, mode: "analyze", output: z.array(z.string()) });
  expect([result.output, outcomes(result)]).toEqual([["a.txt"], ["success"]]);
});

test.each([
  [{ type: "object" }, "request.output must be a schema from zod 4"],
  [z.object({ day: z.date() }), /schema cannot be used.*Date/],
])("bad schema %# is refused before anything is sent", async (schema, words) => {
  const fetch = vi.fn();
  const running = agentFor([], {}, { model: undefined, fetch }).run({ prompt, output: schema });
  await expect(running).rejects.toThrow(SettingsError);
  await expect(running).rejects.toThrow(words);
  expect(fetch).not.toHaveBeenCalled();
});
