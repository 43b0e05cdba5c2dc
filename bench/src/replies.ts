export interface Call {
  readonly name: string;
  readonly input: object;
}

export const ANSWER = "That is all done.";

const USAGE = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };

/** For the stages before streaming, which are only ever asked to start. */
export function plainAnswer(): string {
  const message = { role: "assistant", content: ANSWER };
  return JSON.stringify({ choices: [{ index: 0, message, finish_reason: "stop" }], usage: USAGE });
}

/** A Chat Completions stream that makes `call`, or with none gives the answer. */
export function chatEvents(id: string, call: Call | undefined): string {
  const opening = { index: 0, id, type: "function", function: { name: call?.name, arguments: "" } };
  const rest = { index: 0, function: { arguments: JSON.stringify(call?.input) } };
  const deltas = call
    ? [{ role: "assistant", tool_calls: [opening] }, { tool_calls: [rest] }]
    : [{ role: "assistant", content: "" }, { content: ANSWER }];
  const pieces = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: call ? "tool_calls" : "stop" }] },
    { choices: [], usage: USAGE },
  ];
  const head = { id, object: "chat.completion.chunk", created: 0, model: "bench" };
  const events = pieces.map((piece) => `data: ${JSON.stringify({ ...head, ...piece })}\n\n`);
  return `${events.join("")}data: [DONE]\n\n`;
}
