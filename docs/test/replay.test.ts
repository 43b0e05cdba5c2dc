import type { AgentEvent } from "@byhand/core";
import { expect, test } from "vitest";
import { noteOn } from "../playground/notes.ts";
import { replay } from "../playground/run/replay.ts";
import { readRun } from "../src/directives/label.ts";
import { askedIn } from "../src/recorder/scenes.ts";
import { real } from "../test-browser/recordings.ts";

function stepsOf(name: string) {
  const { scene, events } = readRun(name);
  return replay({ prompt: askedIn(scene), events });
}

test.each([
  ["02-read", "read_file"],
  ["15-vet", "vet__appointment"],
])("a reply shows its calls, whether or not it was streamed (%s)", (name, tool) => {
  const reply = stepsOf(name).find(({ card }) => card.title.startsWith("The model"));
  expect(reply?.card.title).toBe(`The model asks for ${tool}`);
  expect(reply?.messages.at(-1)?.tool_calls).toMatchObject([{ function: { name: tool } }]);
});

test("a subagent's steps are marked, and its messages stay out of its parent's list", () => {
  const steps = stepsOf("16-explore");
  const titles = steps.map(({ card }) => card.title);
  expect(titles).toContain("Subagent: The program sends request 1");
  expect(titles).toContain("The program sends request 2");
  expect(titles).toContain("Subagent: The result joins the list");

  const result = steps.find(({ card }) => card.title === "The result joins the list");
  expect(result?.messages).toMatchObject([
    { role: "system" },
    { role: "user", content: steps[0]?.card.text },
    { tool_calls: [{ function: { name: "explore" } }] },
    { role: "tool" },
  ]);
});

test("a call that pauses the run is asked for once, and the run goes on after the pause", () => {
  const titles = stepsOf("20-real").map(({ card }) => card.title);
  expect(titles.join("\n")).toMatch(/asks for edit_file\n.*\nThe run pauses.*The answer$/s);
});

test.each(real.map(({ scene }) => scene.name))("%s shows each list as it was sent", (name) => {
  const steps = stepsOf(name);
  for (const [index, { card, messages }] of steps.entries()) {
    if (card.traffic?.label !== "The request as sent") continue;
    const sent = JSON.parse(card.traffic.text.replace(/.*\n/, "")).messages;
    expect(sent).toMatchObject(messages);
    const before = steps[index - 1];
    if (before?.rewritten) expect(before.messages).toEqual(messages);
  }
});

test("events that no recording has yet are shown too", () => {
  const usage = { inputTokens: 1, outputTokens: 1 };
  const events: AgentEvent[] = [
    { type: "undo", prompt: "Go", restored: ["a.txt"], left: [], unsaved: [], partlyCovered: [] },
    { type: "retry", cause: "HTTP 429", waitMs: 2000 },
    { type: "reasoning", text: "Hm" },
    { type: "reasoning", text: "m." },
    { type: "cached" },
    { type: "reply", text: "Hi", usage },
    { type: "compacted", how: "summary", before: 900, after: 400 },
  ];
  expect(replay({ prompt: "Go on", events }).map(({ card }) => card)).toMatchObject([
    { text: "Go on" },
    { code: expect.stringContaining("taken back a.txt") },
    { code: expect.stringContaining("HTTP 429") },
    { chunks: ["Hm", "m."] },
    { note: expect.stringContaining("from the cache") },
    { note: "about 900 tokens → 400" },
  ]);
});

test("whether the model failed is read from the recording, and each must have a note", () => {
  const { scene } = readRun("04-sum");
  const usage = { inputTokens: 1, outputTokens: 1 };
  const missed = (answer: string) =>
    noteOn({ scene, events: [{ type: "done", reason: "answered", answer, steps: 1, usage }] })
      .missed;
  expect(missed("It is 42.")).toBeUndefined();
  expect(missed("It is 41.")).toBe("answers 42 with no call");
  expect(() => noteOn({ scene: { ...scene, name: "new" }, events: [] })).toThrow("needs a note");
  for (const recording of real) expect(noteOn(recording).lookFor).not.toBe("");
});
