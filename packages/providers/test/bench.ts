// A tiny loop on a stock client, which knows nothing of any vendor.
import { parseJson } from "@byhand/core";
import { createSimulator } from "@byhand/practice";
import { connect, explainFailure } from "../src/index.ts";

export const WIRES = ["chat", "responses", "messages"] as const;

export const data = (json) => `data: ${JSON.stringify(json)}\n\n`;

/** One event of a Chat Completions stream. */
export const chunk = (delta, finish_reason?) => data({ choices: [{ delta, finish_reason }] });

export const tool = (name, parameters = { type: "object", properties: {} }) => ({
  type: "function",
  function: { name, description: `Does ${name}.`, parameters },
});

export const TOOLS = [
  tool("read_file", {
    type: "object",
    properties: { path: { type: "string" } },
    required: ["path"],
  }),
  tool("list_files"),
];
const FILES = { "a.txt": "apples", "b.txt": "beans" };

export const on = (fetch, settings = {}, options = {}) =>
  connect({ baseUrl: "http://any.invalid/v1", model: "m", ...settings }, { fetch, ...options });

export function rethrowExplained(error) {
  throw explainFailure(error);
}

function join(whole, piece) {
  for (const [key, value] of Object.entries(piece)) {
    const old = whole[key];
    if (value === null || ["role", "id", "type", "name"].includes(key)) whole[key] ??= value;
    else if (typeof old === "string" || Array.isArray(old)) whole[key] = old.concat(value);
    else whole[key] = value;
  }
  return whole;
}

/** One request. A stream is joined by the rule that the README promises. */
export async function complete({ client, model }, request, { signal, onChunk } = {}) {
  const usageToo = request.stream && { stream_options: { include_usage: true } };
  const body = { model, messages: [{ role: "user", content: "Hi" }], ...request, ...usageToo };
  const response = await client.chat.completions.create(body, { signal });
  if (!request.stream) {
    const [{ message, finish_reason }] = response.choices;
    return { message, finish_reason, usage: response.usage };
  }

  const reply = { message: {} };
  for await (const { choices, usage } of response) {
    const { tool_calls = [], ...delta } = choices[0]?.delta ?? {};
    onChunk?.(delta);
    join(reply.message, delta);
    for (const { index, function: part, ...rest } of tool_calls) {
      reply.message.tool_calls ??= [];
      reply.message.tool_calls[index] ??= { function: {} };
      join(join(reply.message.tool_calls[index], rest).function, part);
    }
    reply.finish_reason ??= choices[0]?.finish_reason;
    reply.usage ??= usage;
  }
  signal?.throwIfAborted();
  return reply;
}

/** One request to a scripted server: its reply, and the pieces that came on the way. */
export async function askOnce(step, { wire = "chat", stream = true, ...request } = {}) {
  const server = createSimulator([step]);
  const deltas = [];
  const onChunk = (delta) => deltas.push(delta);
  const connection = await on(server.fetch, { wire });
  const reply = await complete(connection, { stream, ...request }, { onChunk }).catch(
    rethrowExplained,
  );
  return { reply, server, shown: (field) => deltas.flatMap((delta) => delta[field] || []) };
}

export const callsIn = ({ message }) =>
  (message.tool_calls ?? []).map((call) => `${call.function.name} ${call.function.arguments}`);

function run({ name, arguments: args }) {
  const input = parseJson(args);
  if (!TOOLS.some((each) => each.function.name === name)) return "Error (UNKNOWN_TOOL): No.";
  if (input?.constructor !== Object) return "Error (INVALID_PARAM): No.";
  return name === "list_files" ? "a.txt b.txt" : (FILES[input.path] ?? "Error (NOT_FOUND): No.");
}

/** A conversation with a scripted server. It goes on from `messages`, and adds to that list. */
export async function talk(script, setup = {}) {
  const { stream, tools = TOOLS, simulator, messages: given, ...settings } = setup;
  const messages = given ?? [{ role: "system", content: "Be brief." }];
  const server = createSimulator(script, simulator);
  const connection = await on(server.fetch, settings);

  async function ask(content, signal?) {
    messages.push({ role: "user", content });
    for (;;) {
      const asking = complete(connection, { messages, tools, stream }, { signal });
      const { message, finish_reason } = await asking.catch(rethrowExplained);
      messages.push(message);
      if (!message.tool_calls) return { reason: finish_reason, answer: message.content ?? "" };
      for (const call of message.tool_calls) {
        messages.push({ role: "tool", tool_call_id: call.id, content: run(call.function) });
      }
    }
  }
  const results = () => messages.filter(({ role }) => role === "tool");
  return {
    ask,
    messages,
    server,
    last: () => server.requests.at(-1).body,
    sent: () => JSON.stringify(server.requests.at(-1).body),
    outcomes: () =>
      results().map(({ content }) => /^Error \((\w+)/.exec(content)?.[1] ?? "success"),
  };
}
