import { expect, test } from "vitest";
import { connect } from "../src/index.ts";

const ID = "7300112233445566771";
const INPUT = `{"id":${ID},"page":2}`;
const USER = { role: "user", content: "Look it up." };

/** A client for a server that always sends `reply`, as it is spelled. */
async function open(wire, reply: string) {
  const bodies: string[] = [];
  const fetch = async (_url, init) => {
    bodies.push(init.body);
    return new Response(reply);
  };
  const { client } = await connect(
    { baseUrl: "http://mine.invalid/v1", model: "m", wire },
    { fetch },
  );
  return { completions: client.chat.completions, bodies };
}

const event = (data: string) => `event: ${JSON.parse(data).type}\ndata: ${data}\n\n`;
const use = (input: string) => `{"type":"tool_use","id":"a","name":"find","input":${input}}`;
const WHOLE = `{"content":[${use(INPUT)}],"stop_reason":"tool_use"}`;
const STREAMED = [
  '{"type":"message_start","message":{"content":[]}}',
  `{"type":"content_block_start","index":0,"content_block":${use("{}")}}`,
  `{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":${JSON.stringify(INPUT)}}}`,
  '{"type":"content_block_stop","index":0}',
  '{"type":"message_delta","delta":{"stop_reason":"tool_use"}}',
  '{"type":"message_stop"}',
]
  .map(event)
  .join("");
const AS_OBJECT = `{"choices":[{"message":{"tool_calls":[{"id":"a","function":{"name":"find","arguments":${INPUT}}}]}}]}`;

test.each([
  ["messages", WHOLE],
  ["chat", AS_OBJECT],
])(
  "on %s, a long number in arguments that come as an object keeps its digits",
  async (wire, reply) => {
    const { completions } = await open(wire, reply);
    const { choices } = await completions.create({ model: "m", messages: [USER] });
    expect(choices[0].message.tool_calls[0].function.arguments).toBe(`{"id":"${ID}","page":2}`);
  },
);

test("a long number in a stream of Messages keeps its digits", async () => {
  const { completions } = await open("messages", STREAMED);
  let text = "";
  for await (const chunk of await completions.create({
    model: "m",
    messages: [USER],
    stream: true,
  })) {
    text += chunk.choices[0]?.delta.tool_calls?.[0].function.arguments ?? "";
  }
  expect(text).toBe(`{"id":"${ID}","page":2}`);
});

test("a long number in an earlier call goes back with its digits", async () => {
  const { completions, bodies } = await open("messages", WHOLE);
  const call = { id: "b", type: "function", function: { name: "find", arguments: INPUT } };
  const result = { role: "tool", tool_call_id: "b", content: "None." };
  await completions.create({
    model: "m",
    messages: [USER, { role: "assistant", tool_calls: [call] }, result],
  });
  expect(bodies[0]).toContain(ID);
});
