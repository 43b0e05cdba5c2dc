import type { AgentEvent } from "@byhand/core";
import { TOKEN } from "@byhand/core/testing";
import fc from "fast-check";
import picocolors from "picocolors";
import { expect, test } from "vitest";
import { createDrawer } from "../src/draw.ts";
import { oneLine, plain } from "../src/index.ts";

function draw(...events: AgentEvent[]) {
  const steps: string[] = [];
  const answers: string[] = [];
  const onEvent = createDrawer({
    colors: picocolors.createColors(false),
    width: 30,
    step: (text) => steps.push(...text.split("\n")),
    answer: (text) => answers.push(text),
  });
  for (const event of events) onEvent(event);
  return { steps, answers };
}

const usage = { inputTokens: 5, outputTokens: 2 };
const result = { type: "tool_result", id: "a", name: "look", status: "success" } as const;
const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
    fc.constantFrom(...'\x1b\x07\b\r\n\t\x00\x7f\x9b\u202e\u2066\u2028\\"'),
  ),
});

function acts(character: string) {
  const code = character.charCodeAt(0);
  if (code < 32) return character !== "\n" && character !== "\t";
  return /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/.test(character);
}

test("plain lets no control code through, and JSON keeps its meaning", async () => {
  const property = fc.asyncProperty(anyText, async (text) => {
    expect([...plain(text)].filter(acts)).toEqual([]);
    expect(JSON.parse(plain(JSON.stringify(text)))).toBe(text);
  });
  await fc.assert(property, { numRuns: 500 });
});

test("plain leaves ordinary text alone", () => {
  expect(plain("café\t👩‍💻\r\n日本")).toBe("café\t👩‍💻\n日本");
});

test("no event can draw a control code", async () => {
  const property = fc.asyncProperty(anyText, async (text) => {
    const { steps, answers } = draw(
      { type: "start", provider: "custom", model: text, workspace: text },
      { type: "notice", message: text },
      { type: "traffic", direction: "reply", line: text, body: JSON.stringify(text) },
      { type: "reply", text, usage },
      { type: "tool_call", id: "a", name: text, arguments: text },
      { ...result, text },
      { type: "done", reason: "answered", answer: text, steps: 1, usage },
      { type: "error", message: text },
    );
    expect([...[...steps, ...answers].join("")].filter(acts)).toEqual([]);
  });
  await fc.assert(property);
});

test("text before a call is a step, and only the last text is the answer", () => {
  const { steps, answers } = draw(
    { type: "reply", text: "Let me see.", usage },
    { type: "tool_call", id: "a", name: "look", arguments: "{}" },
    { type: "reply", text: "Seen.", usage },
    { type: "done", reason: "answered", answer: "Seen.", steps: 2, usage },
  );
  expect(steps.filter(Boolean)).toEqual([
    "Let me see.",
    "● look {}",
    "2 requests · 5 tokens in, 2 out",
  ]);
  expect(answers).toEqual(["Seen."]);
});

test("a long result is cut to the window, and keeps its last line", () => {
  const { steps } = draw({ ...result, text: `${`${"x".repeat(99)}\n`.repeat(20)}[Cut.]` });
  expect(steps.slice(-2)).toEqual(["  │ … 14 more lines", "  │ [Cut.]"]);
  expect(steps.filter((line) => line.length > 30)).toEqual([]);
});

test("a run on the practice model says what that is", () => {
  const { steps } = draw({
    type: "start",
    provider: "practice",
    model: "practice",
    workspace: ".",
  });
  expect(steps.join()).toContain("not a language model");
});

test("the last line shows cached tokens, and how full the context is", () => {
  const { steps } = draw(
    { type: "compacted", how: "mask", before: 900, after: 400 },
    { type: "context", used: 450, size: 1000 },
    {
      type: "done",
      reason: "answered",
      answer: "",
      steps: 1,
      usage: { ...usage, cachedTokens: 3 },
    },
  );
  expect(steps).toEqual([
    "↓ Old results masked: from about 900 tokens to 400.",
    "",
    "1 request · 5 tokens in (3 cached), 2 out · context 45% full",
  ]);
});

test("a subagent's steps are indented, and its text is never the answer", () => {
  const inner = (event: AgentEvent): AgentEvent => ({ type: "subagent", parent: "p", event });
  const { steps, answers } = draw(
    inner({ type: "tool_call", id: "a", name: "look", arguments: "{}" }),
    inner({ ...result, text: "Seen." }),
    inner({ type: "reply", text: "Its answer.", usage }),
    { type: "tool_call", id: "b", name: "next", arguments: "{}" },
  );
  expect(steps).toEqual(["  ┊ ● look {}", "  ┊   │ Seen.", "● next {}"]);
  expect(answers).toEqual([]);
});

test("instructions are named on one line for each kind, and a name stays text", () => {
  const { steps } = draw({ type: "instructions", files: [], skills: ["bath", "a\x1b[2J\nb"] });
  expect(steps).toEqual(["skills     bath, a\\u001b[2J b", ""]);
});

test("a line that is cut in the middle of a token shows none of it", () => {
  for (let width = 1; width < 60; width++) {
    expect(oneLine(`${TOKEN}${"b9Tw".repeat(20)} ${TOKEN}`, width)).not.toContain("_b");
  }
});

test("an answer is not shown again before the first call of a later fix", () => {
  const { steps } = draw(
    { type: "reply", text: "Earlier.", usage },
    { type: "done", reason: "answered", answer: "Earlier.", steps: 1, usage },
    { type: "tool_call", id: "fix_1", name: "run_command", arguments: "{}" },
  );
  expect(steps).not.toContain("Earlier.");
});

test("an undo names the files that it had not saved, and gives its limits only after a command", () => {
  const undo = { type: "undo", prompt: "Go", restored: ["a.txt"], left: [] } as const;
  const linesOf = (unsaved, partlyCovered) => draw({ ...undo, unsaved, partlyCovered }).steps;
  expect(linesOf([], []).slice(1)).toEqual(["  taken back a.txt"]);
  expect(linesOf(["dist"], ["run_command", "vet__book"]).slice(2)).toEqual([
    "  not saved  dist",
    expect.stringMatching(/^Undo does not track .* outside the workspace\.$/),
  ]);
});
