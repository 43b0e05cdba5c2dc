import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import type { Conversation, Outcome, ToolCall } from "@byhand/core";
import type { Connection } from "@byhand/providers";
import { readReply, withCallsToRun } from "@byhand/providers/reply";
import type { LanguageModelMiddleware, ModelMessage, ToolSet } from "ai";
import type { Setup } from "../stage.ts";
import { createBridge } from "./bridge.ts";

export function aiSdkRunner(setup: Setup & Connection): Conversation {
  const { provider, baseUrl, fetch, model, maxSteps } = setup;
  const bridge = createBridge(setup);
  const messages: ModelMessage[] = [];

  // onStepFinish fires only after a step's tools have run. Middleware sees the reply before that.
  const middleware: LanguageModelMiddleware = {
    specificationVersion: "v3",
    async wrapGenerate({ doGenerate }): Promise<Awaited<ReturnType<typeof doGenerate>>> {
      const result = await doGenerate();
      const body = result.response?.body;
      const content = withCallsToRun(body, result.content, ({ type }) => type === "tool-call");
      const calls = content
        .filter((part) => part.type === "tool-call")
        .map(
          (part): ToolCall => ({ id: part.toolCallId, name: part.toolName, arguments: part.input }),
        );
      bridge.onReply({ ...readReply(body, []), calls });
      return { ...result, content };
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
        async execute(input, { toolCallId: id }): Promise<string> {
          const call = { id, name: tool.name, arguments: JSON.stringify(input) };
          return (await bridge.run(call, signal)).text;
        },
      };
    }

    if (messages.at(-1)?.role === "user") messages.pop();
    const start = messages.push({ role: "user", content: prompt });
    await generateText({
      model: wrapLanguageModel({ model: server(model), middleware }),
      system: SYSTEM_PROMPT,
      messages: [...messages],
      tools,
      stopWhen: maxSteps === undefined ? undefined : stepCountIs(maxSteps),
      maxRetries: 0,
      abortSignal: signal,
      onStepFinish({ content, text, toolCalls, response }): void {
        const errors = content.filter((part) => part.type === "tool-error");
        for (const { toolCallId, error } of errors) bridge.onResult(toolCallId, String(error));
        // Only whole steps are kept: a server refuses a call with no result, or an empty reply.
        const results = content.filter((part) => part.type === "tool-result");
        const isWhole = results.length + errors.length === toolCalls.length;
        if (isWhole && (text || toolCalls.length > 0)) {
          messages.splice(start, Infinity, ...response.messages);
        }
      },
    });
    return bridge.outcome();
  }
  return { ask };
}
