import type Anthropic from "@anthropic-ai/sdk";
import type { BetaRunnableTool } from "@anthropic-ai/sdk/lib/tools/BetaRunnableTool";
import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import type { Conversation, Outcome } from "@byhand/core";
import { blocksToRun, MAX_TOKENS, readMessage } from "@byhand/providers/wires";
import type { Setup } from "../stage.ts";
import { createBridge } from "./bridge.ts";

/** Anthropic sends tool results as "user". We store them as "tool", to tell them from prompts. */
interface Turn {
  readonly role: "user" | "assistant" | "tool";
  readonly content: Anthropic.Beta.BetaMessageContentParam;
}

export function anthropicRunner(setup: Setup): Conversation {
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
          const call = { id: context?.toolUse.id ?? "", name, arguments: JSON.stringify(input) };
          const { status, text } = await bridge.run(call, signal);
          // This is how a tool asks for its result to be marked `is_error`.
          if (status === "error") throw new ToolError(text);
          return text;
        },
      }),
    );

    if (messages.at(-1)?.role === "user") messages.pop();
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
      const reply = readMessage(message, []);
      bridge.onReply(reply);
      const content = blocksToRun(message, message.content);
      const said: Turn = { role: "assistant", content };
      // Only whole steps are kept: a server refuses a call with no result, or an empty reply.
      if (reply.calls.length === 0 && reply.text) messages.push(said);
      if (message.stop_reason !== "tool_use") continue;

      if (content.length < message.content.length) {
        // The runner takes its calls from this object, and its history from a copy. Mend both.
        message.content = content;
        runner.pushMessages({ role: "assistant", content });
      }
      // Runs the calls. The runner caches the results, so it will not run them a second time.
      const results = (await runner.generateToolResponse())?.content;
      if (!Array.isArray(results)) continue;
      messages.push(said, { role: "tool", content: results });
      for (const block of results) {
        if (block.type === "tool_result") bridge.onResult(block.tool_use_id, String(block.content));
      }
    }
    return bridge.outcome();
  }
  return { ask };
}
