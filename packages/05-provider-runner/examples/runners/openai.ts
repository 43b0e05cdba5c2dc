import type { Message } from "@byhand/01-chat/messages.ts";
import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import type { Call } from "@byhand/04-four-tools/tool.ts";
import type { Conversation, Outcome } from "@byhand/core";
import { ContentFilterFinishReasonError, LengthFinishReasonError } from "openai/error";
import type { RunnableToolFunctionWithParse } from "openai/lib/RunnableFunction";
import type { Setup } from "../../src/stage.ts";
import { createBridge, dropIfRefused } from "./bridge.ts";

export function openaiRunner(setup: Setup): Conversation {
  const { client, model, maxSteps } = setup;
  const bridge = createBridge(setup);
  let messages: Message[] = [{ role: "system", content: SYSTEM_PROMPT }];
  let waiting: Call[] = [];

  /** `runTools` does not tell a function which call it is serving, so we look it up. */
  function claim(name: string, json: string): Call {
    const call = waiting.find(({ function: it }) => it.name === name && it.arguments === json);
    if (!call) throw new Error(`The last reply has no such call to ${name}.`);
    waiting = waiting.filter((other) => other !== call);
    return call;
  }

  async function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
    const tools = bridge.schemas.map(
      ({ function: tool }): RunnableToolFunctionWithParse<{ json: string; input: unknown }> => ({
        type: "function",
        function: {
          name: tool.name,
          description: tool.description ?? "",
          parameters: tool.parameters ?? {},
          parse: (json) => ({ json, input: JSON.parse(json) }),
          function: async ({ json }) => (await bridge.run(claim(tool.name, json), signal)).text,
        },
      }),
    );

    messages.push({ role: "user", content: prompt });
    const runner = client.chat.completions.runTools(
      { model, messages, tools },
      { maxChatCompletions: maxSteps, signal, afterCompletion: remember },
    );
    runner.on("chatCompletion", ({ choices: [choice], usage }) => {
      if (!choice) return;
      waiting = choice.message.tool_calls?.filter((call) => call.type === "function") ?? [];
      bridge.onReply({ ...choice, usage });
    });
    runner.on("message", (message) => {
      if (message.role === "tool") bridge.onResult(message.tool_call_id, String(message.content));
    });

    /** Only whole steps are kept: a server refuses a call with no result. */
    function remember(): void {
      messages = [...runner.messages];
    }

    try {
      await runner.done();
    } catch (error) {
      bridge.onReply({ message: { role: "assistant" }, finish_reason: finishReasonIn(error) });
    }
    return bridge.outcome();
  }
  return {
    ask: (prompt, signal) =>
      ask(prompt, signal).catch((error) => dropIfRefused(messages, error, setup.onEvent)),
  };
}

/** `runTools` throws on a cut or filtered reply, and its text and token count are lost. */
function finishReasonIn(error: unknown): string {
  if (error instanceof LengthFinishReasonError) return "length";
  if (error instanceof ContentFilterFinishReasonError) return "content_filter";
  throw error;
}
