import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import type { Conversation, Outcome, ToolCall } from "@byhand/core";
import { readReply, withCallsToRun } from "@byhand/providers/reply";
import type OpenAI from "openai";
import { ContentFilterFinishReasonError, LengthFinishReasonError } from "openai/error";
import type { RunnableToolFunctionWithParse } from "openai/lib/RunnableFunction";
import type { Setup } from "../stage.ts";
import { createBridge } from "./bridge.ts";

export function openaiRunner(setup: Setup): Conversation {
  const { client, model, maxSteps } = setup;
  const bridge = createBridge(setup);
  const messages: OpenAI.ChatCompletionMessageParam[] = [
    { role: "system", content: SYSTEM_PROMPT },
  ];
  let waiting: ToolCall[] = [];

  /** `runTools` does not tell a function which call it is serving, so we look it up. */
  function claim(name: string, text: string): ToolCall {
    const call = waiting.find((each) => each.name === name && each.arguments === text);
    if (!call) throw new Error(`The arguments of ${name} are not JSON text.`);
    waiting = waiting.filter((each) => each !== call);
    return call;
  }

  async function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
    if (messages.at(-1)?.role === "user") messages.pop();
    messages.push({ role: "user", content: prompt });
    const tools = bridge.schemas.map(
      ({ function: tool }): RunnableToolFunctionWithParse<{ text: string; input: unknown }> => ({
        type: "function",
        function: {
          name: tool.name,
          description: tool.description ?? "",
          parameters: tool.parameters ?? {},
          parse: (text) => ({ text, input: JSON.parse(text) }),
          function: async ({ text }) => (await bridge.run(claim(tool.name, text), signal)).text,
        },
      }),
    );

    const runner = client.chat.completions.runTools(
      { model, messages, tools },
      { maxChatCompletions: maxSteps, signal, afterCompletion: remember },
    );
    runner.on("chatCompletion", (completion) => {
      const reply = readReply(completion, []);
      const message = completion.choices[0]?.message;
      // Left alone, a helper would run a repeated call twice, and the calls of a refused reply.
      if (message?.tool_calls) message.tool_calls = withCallsToRun(completion, message.tool_calls);
      if (message?.tool_calls?.length === 0) delete message.tool_calls;
      waiting = (message?.tool_calls ?? []).flatMap((call) =>
        call.type === "function"
          ? { id: call.id, name: call.function.name, arguments: call.function.arguments }
          : [],
      );
      bridge.onReply({ ...reply, calls: waiting });
    });
    runner.on("message", (message) => {
      if (message.role === "tool") bridge.onResult(message.tool_call_id, String(message.content));
    });

    /** Only whole steps are kept: a server refuses a call with no result, or an empty reply. */
    function remember(): void {
      const last = runner.messages.at(-1);
      if (last?.content) messages.push(...runner.messages.slice(messages.length));
    }

    try {
      await runner.done();
    } catch (error) {
      bridge.onReply({ text: "", calls: [], reason: reasonFor(error), usage: UNKNOWN_USAGE });
    }
    return bridge.outcome();
  }
  return { ask };
}

const UNKNOWN_USAGE = { inputTokens: 0, outputTokens: 0 };

/** `runTools` throws on a cut or filtered reply, and its text and token count are lost. */
function reasonFor(error: unknown): Outcome["reason"] {
  if (error instanceof LengthFinishReasonError) return "length";
  if (error instanceof ContentFilterFinishReasonError) return "content_filter";
  throw error;
}
