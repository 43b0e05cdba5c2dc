import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { withAnswerTool, writeWithAids } from "../src/formats/aids.ts";
import type { Chat, Piece } from "../src/formats/format.ts";

const toolOf = (name: string) => ({ type: "function" as const, function: { name } });
const ASKED: Chat = { turns: [{ role: "user", text: "Hi", calls: [] }], tools: [toolOf("look")] };
const after = (result: string): Chat => ({
  ...ASKED,
  turns: [
    ...ASKED.turns,
    { role: "assistant", text: "", calls: [{ name: "look", params: {}, result }] },
  ],
});
const ANSWERED = after("Errors are listed here.");
const LOOK = '\n{"name": "look", "arguments": {}}\n</tool_call>';
const answering = (json: string) => `\n{"name": "final_answer", "arguments": {"text": ${json}`;

/** The reply of a model that would write this text, and then this markup, a letter at a time. */
async function replyTo(chat: Chat, text: string, markup: string, cut = false, options = {}) {
  async function* spell(whole: string) {
    yield* whole;
  }
  const writer = {
    text: () => spell(text),
    calls: vi.fn((_grammar: string) => spell(markup)),
    isCallOpen: () => markup !== "",
    isCut: () => cut,
  };
  let streamed = "";
  const onPiece = ({ kind, text }: Piece) => {
    if (kind === "text") streamed += text;
  };
  const reply = await writeWithAids(writer, withAnswerTool(chat) as Chat, {
    oneCall: false,
    onPiece,
    ...options,
  });
  return { ...reply, streamed, grammar: writer.calls.mock.calls[0]?.[0] };
}

test.each([
  ["a prompt", ASKED],
  ["an error", after("Error (NOT_FOUND): there is no such file.")],
])("the reply to %s must be a call, and answering is among the choices", async (_what, chat) => {
  const { text, calls, grammar } = await replyTo(chat, "You could call look.", LOOK);
  expect({ text, calls }).toEqual({ text: "", calls: [{ name: "look", params: {} }] });
  expect(grammar).toContain("final_answer");
});

test.each([
  ["one file", "Read a.txt", false, undefined],
  ["a source and a target", "Read a.txt, and copy it to b.txt", false, undefined],
  ["three files", "Read a.txt, b.txt and c.md", false, "{0,2}"],
  ["two files, with no parallel calls", "Read a.txt and b.txt", true, undefined],
])("a prompt that names %s sets how many calls may follow", async (_what, text, oneCall, more) => {
  const chat: Chat = { ...ASKED, turns: [{ role: "user", text, calls: [] }] };
  const { grammar } = await replyTo(chat, "", LOOK, false, { oneCall });
  expect(/<tool_call>" [\w-]+\)(\S+?)[ )]/.exec(grammar ?? "")?.[1]).toBe(more);
});

test("after another result, the model may write text, or text and then a call", async () => {
  expect(await replyTo(ANSWERED, "Done.", "")).toMatchObject({ text: "Done.", calls: [] });
  expect(await replyTo(ANSWERED, "Again.", LOOK)).toMatchObject({
    text: "Again.",
    calls: [{ name: "look" }],
  });
});

test("an answer reaches the client as text, piece by piece, and never as a call", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (text) => {
      const reply = await replyTo(ASKED, "", `${answering(JSON.stringify(text))}}}\n</tool_call>`);
      expect(reply).toMatchObject({ text, streamed: text, calls: [], cut: false });
    }),
  );
});

test.each([
  [`${answering('"In \\"diet.md\\"."').trim()}}}`, 'In "diet.md".'],
  [`${answering('"Two\nlines"').trim()}}}`, "Two\nlines"],
  ['{"grams": 1215}', '{"grams": 1215}'],
])("after a result, the bare JSON %j reaches the client as %j", async (written, text) => {
  expect(await replyTo(ANSWERED, written, "")).toMatchObject({ text, streamed: text, calls: [] });
});

test("an answer that is cut off keeps its start, and says that it was cut", async () => {
  const reply = await replyTo(ASKED, "", answering('"caf\\u00e9 \\u00'), true);
  expect(reply).toMatchObject({ text: "café ", calls: [], cut: true });
});

test("there are no aids without tools, or when the client has a tool of that name", () => {
  expect(withAnswerTool({ ...ASKED, tools: [] })).toBeUndefined();
  expect(withAnswerTool({ ...ASKED, tools: [toolOf("final_answer")] })).toBeUndefined();
});

test.each([
  ["a prompt with no digit", "Read the notes", undefined, ["count"]],
  ["a prompt with a digit", "Read line 7", undefined, ["count", "offset", "limit"]],
  ["a digit in a file's name", "Read logs/week-1.txt.", undefined, ["count"]],
  ["a line after a file's name", "Read a.ts:70", undefined, ["count", "offset", "limit"]],
  ["a result that names one", "Read the notes", "1| Go on with offset 2.", ["count", "offset"]],
])("after %s, a call may hold only these numbers", async (_what, text, result, allowed) => {
  const number = { type: "integer" as const };
  const properties = { count: number, offset: number, limit: number };
  const parameters = { properties, required: ["count"] };
  const tools = [{ type: "function" as const, function: { name: "look", parameters } }];
  const turns = (result ? after(result) : ASKED).turns.with(0, { role: "user", text, calls: [] });
  const { grammar } = await replyTo({ turns, tools }, "", LOOK);
  expect(Object.keys(properties).filter((name) => grammar?.includes(name))).toEqual(allowed);
});

test.each([ASKED, ANSWERED])("a forced call cannot be escaped by answering", async (chat) => {
  const reply = await replyTo(chat, "Done.", LOOK, false, { mustCall: chat.tools });
  expect(reply).toMatchObject({ text: "", calls: [{ name: "look" }] });
  expect(reply.grammar).not.toContain("final_answer");
});

test("an answer that has a schema keeps its optional numbers", async () => {
  const parameters = { properties: { grams: { type: "number" as const } } };
  const tools = [{ type: "function" as const, function: { name: "submit_answer", parameters } }];
  expect((await replyTo({ ...ASKED, tools }, "", LOOK)).grammar).toContain("grams");
});

test("submit_answer stands in for final_answer, and follows any text that makes no call", async () => {
  const tools = [...ASKED.tools, toolOf("submit_answer")];
  expect((await replyTo({ ...ASKED, tools }, "", LOOK)).grammar).not.toContain("final_answer");
  expect((await replyTo({ ...ANSWERED, tools }, "Again.", LOOK)).grammar).toContain("look");
  const { grammar } = await replyTo({ ...ANSWERED, tools }, "He weighs 1200 grams.", "");
  expect(grammar).toContain("submit_answer");
  expect(grammar).not.toContain("look");
});
