import { tool } from "./agent.ts";

export const user = { role: "user", content: "Hi" };
export const result = (id = "a") => ({ role: "tool", tool_call_id: id, content: "done" });
const reply = (content: unknown) => ({ role: "assistant", content });
const asks = (id = "a", args: unknown = "{}", name = "look") => ({
  ...reply(null),
  tool_calls: [{ id, type: "function", function: { name, arguments: args } }],
});
export const history = (...messages: object[]) => ({ messages: [user, ...messages] });

export const GOOD: [string, object][] = [
  ["a plain question", {}],
  ["a second turn", history(reply("Hello"), user)],
  ["text in parts", { messages: [{ role: "user", content: [{ type: "text", text: "Hi" }] }] }],
  ["calls in the history, with no tools on offer", history(asks(), result())],
];

/** Requests that some provider refuses, each with words from the simulator's reason. */
export const BAD: [string, object, string][] = [
  ["no model", { model: undefined }, "'model'"],
  ["no messages", { messages: [] }, "empty array"],
  ["an unknown role", history({ role: "wizard", content: "x" }), "messages[1].role"],
  ["content that is a number", history(reply(3), user), "messages[1].content"],
  ["a reply with no content", history(reply(undefined), user), "content or tool calls"],
  ["a reply with null content", history(reply(null), user), "content or tool calls"],
  ["two replies at the end", history(reply("a"), reply("b")), "two assistant messages"],
  ["half a surrogate pair", history(reply("a\ud83d"), user), "surrogate"],
  ["a call with no result", history(asks()), "no result"],
  ["a result that comes late", history(asks(), user, result()), "no result"],
  ["a result with no call", history(result()), "no call"],
  ["two results for a call", history(asks(), result(), result()), "no call"],
  ["an empty list of calls", history({ ...reply("x"), tool_calls: [] }, user), "empty array"],
  ["an empty id", history(asks(""), result("")), "empty id"],
  ["a repeated id", history(asks(), result(), asks(), result()), "repeated"],
  ["a bad name in a call", history(asks("a", "{}", "a b"), result()), "does not match"],
  ["blank arguments", history(asks("a", ""), result()), "JSON object"],
  ["arguments cut off", history(asks("a", '{"x":'), result()), "JSON object"],
  ["arguments as an object", history(asks("a", {}), result()), "JSON object"],
  ["arguments as a list", history(asks("a", "[]"), result()), "JSON object"],
  ["arguments wrapped twice", history(asks("a", '"{}"'), result()), "JSON object"],
  ["an empty list of tools", { tools: [] }, "empty array"],
  ["a tool with no function", { tools: [{ type: "function" }] }, "tools[0].function"],
  ["a tool offered twice", { tools: [tool("look"), tool("look")] }, "twice"],
  ["$schema", { tools: [tool("look", { $schema: "x" })] }, "$schema"],
  ["a broken schema", { tools: [tool("look", { type: 7 })] }, "parameters.type"],
  ["an unknown tool_choice", { tool_choice: "banana" }, "tool_choice"],
  ["a temperature in words", { temperature: "hot" }, "temperature"],
  ["a token cap in words", { max_tokens: "few" }, "max_tokens"],
];

export const poster =
  (path: string, base: object, headers: Record<string, string> = {}) =>
  (fetch: typeof globalThis.fetch, fields: object = {}, url = "http://practice.invalid/v1") =>
    fetch(`${url}/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ model: "m", ...base, ...fields }),
    });

export const post = poster("chat/completions", { messages: [user] });
