import { say, use } from "@byhand/practice";
import { expect, test } from "vitest";
import { type AgentEvent, createAgent } from "../src/index.ts";
import { agentFor } from "./support.ts";

const prompt = "Go";

test.for([true, false])("a small context is compacted unless told not to: %s", async (compact) => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const files = Object.fromEntries(names.map((name) => [name, `${name} line\n`.repeat(150)]));
  const script = [...names.map((path) => use("read_file", { path })), say("Done.")];
  const heard: AgentEvent["type"][] = [];
  const onEvent = ({ type }: AgentEvent) => void heard.push(type);
  const { run } = agentFor(script, files, { contextSize: 3500, compact, onEvent });
  expect((await run({ prompt })).answer).toBe("Done.");
  expect(heard.includes("compacted")).toBe(compact);
});

const exploring = [
  use("explore", { question: "What is in a?" }),
  use("read_file", { path: "a" }),
  say("Quince."),
  say("Done."),
];

test("explore is there only when asked for", async () => {
  const { run } = agentFor([exploring[0], say("Done.")]);
  expect((await run({ prompt })).tools).toMatchObject([{ code: "UNKNOWN_TOOL" }]);
});

test("a subagent needs a workspace", async () => {
  const noFolder = createAgent({ provider: "practice", builtInTools: false, subagents: true });
  await expect(noFolder.run({ prompt })).rejects.toThrow("A subagent reads files.");
});

test("a subagent's requests count, and its calls are not among the run's tools", async () => {
  const { run } = agentFor(exploring, { a: "quince" }, { subagents: true });
  expect(await run({ prompt })).toMatchObject({
    steps: 4,
    tools: [{ name: "explore", text: "Quince." }],
  });
});
