import { expect, test } from "vitest";
import { replay } from "../playground/run/replay.ts";
import { readRun } from "../src/directives/label.ts";
import { askedIn } from "../src/recorder/scenes.ts";

function stepsOf(name: string) {
  const { scene, events } = readRun(name);
  return replay({ prompt: askedIn(scene), events });
}

test.each([
  ["02-read", "read_file"],
  ["15-vet", "vet__appointment"],
])("a reply shows its calls, whether or not it was streamed (%s)", (name, tool) => {
  const reply = stepsOf(name).find(({ card }) => card.kind === "model");
  expect(reply?.card.title).toBe(`The model asks for ${tool}`);
  expect(reply?.messages.at(-1)?.tool_calls).toMatchObject([{ function: { name: tool } }]);
});

test("a subagent's steps are marked, and its messages stay out of its parent's list", () => {
  const steps = stepsOf("16-explore");
  const titles = steps.map(({ card }) => card.title);
  expect(titles).toContain("Subagent: The program sends request 2");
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

test("a compaction is a step", () => {
  const events = [{ type: "compacted", how: "mask", before: 900, after: 400 } as const];
  expect(replay({ prompt: "Go on", events }).at(-1)?.card).toMatchObject({
    title: "The program masks old results",
    note: "about 900 tokens → 400",
  });
});
