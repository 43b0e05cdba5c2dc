import { isDeepStrictEqual } from "node:util";
import type Anthropic from "@anthropic-ai/sdk";
import type { BetaRunnableTool } from "@anthropic-ai/sdk/lib/tools/BetaRunnableTool";
import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import type { Conversation, Outcome } from "@byhand/core";
import { isCallAsText } from "@byhand/providers";
import type { Reply } from "../../src/model.ts";
import type { Setup } from "../../src/stage.ts";
import { callOf, createBridge, dropIfRefused, usageOf } from "./bridge.ts";

const MAX_TOKENS = 16_000;

/** Anthropic's reasons for ending a reply, in the words of Chat Completions. */
const FINISH_REASONS: Partial<Record<Anthropic.Beta.BetaStopReason, string>> = {
  end_turn: "stop",
  stop_sequence: "stop",
  tool_use: "tool_calls",
  max_tokens: "length",
  model_context_window_exceeded: "length",
  refusal: "refusal",
};

export interface AnthropicSetup extends Setup {
  readonly anthropic: () => Promise<Anthropic>;
}

/** Anthropic sends tool results as "user". We store them as "tool", to tell them from prompts. */
interface Turn {
  readonly role: "user" | "assistant" | "tool";
  readonly content: Anthropic.Beta.BetaMessageContentParam;
}

export function anthropicRunner(setup: AnthropicSetup): Conversation {
  const { anthropic, model, maxSteps } = setup;
  const bridge = createBridge(setup);
  const messages: Turn[] = [];

  async function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
    const client = await anthropic();
    const { ToolError } = await import("@anthropic-ai/sdk/lib/tools/ToolError");
    const tools = bridge.schemas.map(
      ({ function: { name, description, parameters } }): BetaRunnableTool<unknown> => ({
        name,
        description,
        input_schema: { ...parameters, type: "object" },
        parse: (input) => input,
        async run(input, context): Promise<string> {
          const call = callOf(context?.toolUse.id ?? "", name, JSON.stringify(input));
          const { status, text } = await bridge.run(call, signal);
          // This is how a tool asks for its result to be marked `is_error`.
          if (status === "error") throw new ToolError(text);
          return text;
        },
      }),
    );

    messages.push({ role: "user", content: prompt });
    const runner = client.beta.messages.toolRunner(
      {
        model,
        max_tokens: MAX_TOKENS,
        system: SYSTEM_PROMPT,
        messages: messages.map(({ role, content }) => ({
          role: role === "tool" ? "user" : role,
          content,
        })),
        tools,
        max_iterations: maxSteps,
        // Otherwise the conversation is kept on Anthropic's servers, and not sent each time.
        thread: false,
      },
      { signal },
    );

    for await (const message of runner) {
      const content = message.content.filter(isNoRepeat);
      bridge.onReply(replyOf({ ...message, content }));
      if (message.stop_reason !== "tool_use") {
        // The calls of a refused or cut reply must not run, and a server refuses one with no result.
        const said = content.filter((block) => block.type !== "tool_use");
        if (textIn(said).trim()) messages.push({ role: "assistant", content: said });
        continue;
      }

      if (content.length < message.content.length) {
        // The runner takes its calls from this object, and its history from a copy. Mend both.
        message.content = content;
        runner.pushMessages({ role: "assistant", content });
      }
      // Runs the calls. The runner caches the results, so it will not run them a second time.
      const results = (await runner.generateToolResponse())?.content;
      if (!Array.isArray(results)) continue;
      messages.push({ role: "assistant", content }, { role: "tool", content: results });
      for (const block of results) {
        if (block.type === "tool_result") bridge.onResult(block.tool_use_id, String(block.content));
      }
    }
    return bridge.outcome();
  }
  return {
    ask: (prompt, signal) =>
      ask(prompt, signal).catch((error) => dropIfRefused(messages, error, setup.onEvent)),
  };
}

type Block = Anthropic.Beta.BetaContentBlock;

/** A faulty server can send one call twice, and the runner would run it twice. */
function isNoRepeat(block: Block, index: number, all: Block[]): boolean {
  const first = all.findIndex((other) => isDeepStrictEqual(other, block));
  return block.type !== "tool_use" || first === index;
}

function textIn(content: Block[]): string {
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

function replyOf({ content, stop_reason, usage }: Anthropic.Beta.BetaMessage): Reply {
  const finish_reason = FINISH_REASONS[stop_reason ?? "end_turn"];
  if (!finish_reason)
    throw new Error(`The server stopped before the end of its reply: ${stop_reason}`);
  const tool_calls = content
    .filter((block) => block.type === "tool_use")
    .map(({ id, name, input }) => callOf(id, name, JSON.stringify(input)));
  const isWrittenOut = finish_reason === "stop" && isCallAsText(textIn(content).trim());
  // Anthropic counts cached tokens apart from the rest of the input.
  const cached = usage.cache_read_input_tokens ?? 0;
  const input = usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + cached;
  return {
    message: { role: "assistant", content: textIn(content), tool_calls },
    finish_reason: isWrittenOut ? "call_as_text" : finish_reason,
    usage: usageOf(input, usage.output_tokens, cached),
  };
}
