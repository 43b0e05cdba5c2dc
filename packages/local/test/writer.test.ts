import { expect, test } from "vitest";
import { createWriter } from "../src/formats/writer.ts";

const VOCABULARY = ["Hi", "<tool_call>", "</tool_call>", "<tool_response>"];

/** What the writer makes of a model that says these words. */
async function write(words, mayCall) {
  const model = {
    tokenize: (word) => [VOCABULARY.indexOf(word)],
    fileInfo: { metadata: { tokenizer: { ggml: { tokens: VOCABULARY } } } },
  };
  const sequence = { model, nextTokenIndex: 0, evaluate: () => words.flatMap(model.tokenize) };
  const { signal } = new AbortController();
  const writer = createWriter(sequence, { prompt: [], maxTokens: 10, signal });
  let text = "";
  for await (const piece of writer.text(mayCall)) text += piece;
  return [text, writer.isCallOpen()];
}

test.each(VOCABULARY.slice(1))("%s opens a call", async (tag) => {
  expect(await write(["Hi", tag, "Hi"], true)).toEqual(["Hi", true]);
});

test("with no tools, a tag is text", async () => {
  expect(await write(["<tool_response>", "Hi"], false)).toEqual(["<tool_response>Hi", false]);
});
