// A real server must take what each format sends, and stream what it says. Its answer is not judged.
import { expect, test } from "vitest";
import { connect } from "../src/index.ts";
import { complete, WIRES } from "./bench.ts";

const { REAL_SERVER_URL: baseUrl, REAL_SERVER_MODEL: model } = process.env;

const read = (id) => ({
  id,
  type: "function",
  function: { name: "read_file", arguments: `{"path":"${id}.txt"}` },
});

// Short, and with no chance in it, so that two replies can be compared.
const STEADY = { max_tokens: 16, temperature: 0 };

test.for(WIRES)(
  "a real server takes calls, results and its own reply on %s",
  async (wire, { skip }) => {
    skip(!baseUrl || !model, "set REAL_SERVER_URL and REAL_SERVER_MODEL");
    const connection = await connect({ baseUrl, model, wire });
    const messages = [
      { role: "system", content: "Answer in one word." },
      { role: "user", content: "What is in a.txt and b.txt?" },
      { role: "assistant", content: "Looking.", tool_calls: [read("a"), read("b")] },
      { role: "tool", tool_call_id: "a", content: "apples" },
      { role: "tool", tool_call_id: "b", content: "Error (NOT_FOUND): There is no b.txt." },
    ];
    const first = await complete(connection, { ...STEADY, messages });
    expect(first.usage.completion_tokens).toBeGreaterThan(0);

    messages.push(first.message, { role: "user", content: "Say yes." });
    const second = await complete(connection, { ...STEADY, messages });
    expect(second.usage.prompt_tokens).toBeGreaterThan(first.usage.prompt_tokens);
  },
);

test.for(WIRES)("a real server's stream on %s gives its plain reply", async (wire, { skip }) => {
  skip(!baseUrl || !model, "set REAL_SERVER_URL and REAL_SERVER_MODEL");
  const connection = await connect({ baseUrl, model, wire });
  const pieces = [];
  const onChunk = ({ content }) => content && pieces.push(content);
  const messages = [{ role: "user", content: "What is the capital of France?" }];
  const ask = (stream) => complete(connection, { ...STEADY, messages, stream }, { onChunk });

  const { message, finish_reason, usage } = await ask(false);
  const streamed = await ask(true);
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.join("").trim()).toBe(message.content.trim());
  expect(streamed).toMatchObject({ finish_reason, usage: { total_tokens: usage.total_tokens } });

  messages.push(streamed.message, { role: "user", content: "Say yes." });
  expect((await ask(true)).usage.prompt_tokens).toBeGreaterThan(usage.prompt_tokens);
});
