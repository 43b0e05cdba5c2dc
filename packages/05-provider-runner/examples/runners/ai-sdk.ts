import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import type { Conversation, Outcome } from "@byhand/core";
import type { LanguageModelMiddleware, ModelMessage, ToolSet } from "ai";
import type { Setup } from "../../src/stage.ts";
import { callOf, createBridge, dropIfRefused, usageOf } from "./bridge.ts";

export interface AiSdkSetup extends Setup {
  readonly provider: string;
  readonly baseUrl: string;
  readonly fetch: typeof fetch;
}

export function aiSdkRunner(setup: AiSdkSetup): Conversation {
  const { provider, baseUrl, fetch, model, maxSteps } = setup;
  const bridge = createBridge(setup);
  const messages: ModelMessage[] = [];

  // onStepFinish fires only after a step's tools have run. Middleware sees the reply before that.
  const middleware: LanguageModelMiddleware = {
    specificationVersion: "v3",
    async wrapGenerate({ doGenerate }): Promise<Awaited<ReturnType<typeof doGenerate>>> {
      const result = await doGenerate();
      const { inputTokens, outputTokens } = result.usage;
      const content = result.content
        .map((part) => (part.type === "text" ? part.text : ""))
        .join("");
      const tool_calls = result.content
        .filter((part) => part.type === "tool-call")
        .map((part) => callOf(part.toolCallId, part.toolName, part.input));
      bridge.onReply({
        message: { role: "assistant", content, tool_calls },
        finish_reason: result.finishReason.raw ?? "stop",
        usage: usageOf(inputTokens.total, outputTokens.total, inputTokens.cacheRead),
      });
      return result;
    },
  };

  async function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
    const { generateText, jsonSchema, stepCountIs, wrapLanguageModel } = await import("ai");
    const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
    // The SDK sends Gemini's signatures back only if the provider goes by this name.
    const name = provider === "gemini" ? "google" : provider;
    const server = createOpenAICompatible({ name, baseURL: baseUrl, fetch });

    const tools: ToolSet = {};
    for (const { function: tool } of bridge.schemas) {
      tools[tool.name] = {
        description: tool.description,
        inputSchema: jsonSchema(tool.parameters ?? {}),
        async execute(input, { toolCallId }): Promise<string> {
          const call = callOf(toolCallId, tool.name, JSON.stringify(input));
          return (await bridge.run(call, signal)).text;
        },
      };
    }

    const start = messages.push({ role: "user", content: prompt });
    await generateText({
      model: wrapLanguageModel({ model: server(model), middleware }),
      system: SYSTEM_PROMPT,
      messages: [...messages],
      tools,
      stopWhen: maxSteps === undefined ? undefined : stepCountIs(maxSteps),
      maxRetries: 0,
      abortSignal: signal,
      onStepFinish({ content, toolCalls, response }): void {
        const errors = content.filter((part) => part.type === "tool-error");
        for (const { toolCallId, error } of errors) bridge.onResult(toolCallId, String(error));
        // Only whole steps are kept: a server refuses a call with no result.
        const results = content.filter((part) => part.type === "tool-result");
        if (results.length + errors.length === toolCalls.length) {
          messages.splice(start, Infinity, ...response.messages);
        }
      },
    });
    return bridge.outcome();
  }
  return {
    ask: (prompt, signal) =>
      ask(prompt, signal).catch((error) => dropIfRefused(messages, error, setup.onEvent)),
  };
}
