import { history, poster, user } from "./requests.ts";

export const postResponses = poster(
  "responses",
  { input: [user], store: false, max_output_tokens: 16 },
  { authorization: "Bearer made-up" },
);
export const postMessages = poster(
  "messages?beta=true",
  { messages: [user], max_tokens: 2 },
  { "x-api-key": "made-up", "anthropic-version": "2023-06-01" },
);

const input = (...items: object[]) => ({ input: [user, ...items] });
const asks = { type: "function_call", call_id: "a", name: "look", arguments: "{}" };
export const output = (id = "a") => ({ type: "function_call_output", call_id: id, output: "done" });
const thought = { type: "reasoning", id: "rs_1", summary: [] };
const flat = (fields: object) => ({ tools: [{ type: "function", name: "look", ...fields }] });
const open = { type: "object", properties: { path: { type: "string" } } };
const closed = { ...open, required: ["path"], additionalProperties: false };

export const STRICT_TOOLS = [
  flat({ parameters: closed }),
  flat({ parameters: open, strict: false }),
];

const GOOD_RESPONSES: [string, object][] = [
  ["a string with instructions", { input: "Hi", instructions: "Be brief." }],
  // llama.cpp refuses an assistant message that leaves its type out.
  ["a second turn", input({ type: "message", role: "assistant", content: "Hello" }, user)],
  ["a call and its output", input(asks, output())],
];

const BAD_RESPONSES: [string, object, string][] = [
  ["no input", { input: undefined }, "'input'"],
  ["an unknown field", { max_tokens: 20 }, "max_tokens"],
  ["a tiny token cap", { max_output_tokens: 2 }, "max_output_tokens"],
  ["previous_response_id", { previous_response_id: "resp_1" }, "stores nothing"],
  ["the tool role", input({ role: "tool", content: "x" }), "input[1].role"],
  ["a Chat part", input({ ...user, content: [{ type: "text", text: "x" }] }), "input_text"],
  ["a call with no output", input(asks), "no result"],
  ["an output with no call", input(output()), "no call"],
  ["a call id as the item's id", input({ ...asks, id: "a" }, output()), "'fc'"],
  ["arguments cut off", input({ ...asks, arguments: "{" }, output()), "JSON object"],
  ["reasoning that is not encrypted", input(thought, asks, output()), "encrypted_content"],
  ["reasoning alone", input({ ...thought, encrypted_content: "x" }, user), "followed"],
  ["a nested tool", { tools: [{ type: "function", function: { name: "look" } }] }, "flat"],
  ["an optional argument, strict by default", flat({ parameters: open }), "'path'"],
  [
    "an open object inside a strict tool",
    flat({ strict: true, parameters: { ...closed, properties: { path: { type: "object" } } } }),
    "additionalProperties",
  ],
];

const says = (...content: object[]) => ({ role: "assistant", content });
export const sends = (...content: object[]) => ({ role: "user", content });
const text = (words: string) => ({ type: "text", text: words });
const use = (id = "a", args: unknown = {}) => ({ type: "tool_use", id, name: "look", input: args });
export const done = (id = "a") => ({ type: "tool_result", tool_use_id: id, content: "done" });
const forged = { type: "thinking", thinking: "Hm.", signature: "" };

const GOOD_MESSAGES: [string, object][] = [
  ["a system prompt", { system: "Be brief." }],
  ["a second turn", history(says(text("Hello")), user)],
  ["text after a result", history(says(use()), sends(done(), text("Go on")))],
];

const BAD_MESSAGES: [string, object, string][] = [
  ["no max_tokens", { max_tokens: undefined }, "max_tokens"],
  ["an unknown field", { store: false }, "store"],
  ["an unknown field on a block", history(sends({ ...text("x"), extra: 1 })), "extra"],
  ["the system role", history({ role: "system", content: "x" }), "'system'"],
  ["an empty text block", history(sends(text(""))), "empty or blank"],
  ["empty content", history(says(), user), "empty content"],
  ["an empty string", history({ ...user, content: "" }), "empty content"],
  ["a call with no result", history(says(use()), user), "no result"],
  ["a result with no call", history(sends(done())), "no call"],
  ["text before a result", history(says(use()), sends(text("x"), done())), "must start"],
  ["split results", history(says(use(), use("b")), sends(done()), sends(done("b"))), "'b'"],
  ["input as a string", history(says(use("a", "{}")), sends(done())), "an object"],
  ["a dot in an id", history(says(use("a.1")), sends(done("a.1"))), "pattern"],
  [
    "an error with no content",
    history(says(use()), sends({ ...done(), content: "", is_error: true })),
    "needs content",
  ],
  ["unsigned thinking", history(says(forged, text("x")), user), "signature"],
  ["a tool with no schema", { tools: [{ name: "look" }] }, "input_schema"],
];

export const WIRES = [
  { name: "Responses", post: postResponses, good: GOOD_RESPONSES, bad: BAD_RESPONSES },
  { name: "Messages", post: postMessages, good: GOOD_MESSAGES, bad: BAD_MESSAGES },
];
