import type { Message, ModelMessage } from "@byhand/01-chat/messages.ts";
import type { Schema } from "@byhand/04-four-tools/tool.ts";
import type { Listener } from "@byhand/core";
import type OpenAI from "openai";

/** All that the loop knows of a model: a conversation goes in, and one reply comes out. */
export type Model = (request: ModelRequest) => Promise<Reply>;

export interface ModelRequest {
  readonly messages: Message[];
  readonly tools: Schema[];
  readonly onEvent: Listener;
  readonly signal?: AbortSignal;
}

export interface Reply {
  readonly message: ModelMessage;
  readonly finish_reason: string;
  readonly usage?: OpenAI.CompletionUsage;
}

export interface ModelSettings {
  readonly client: OpenAI;
  readonly model: string;
}

export function createModel({ client, model }: ModelSettings): Model {
  return async ({ messages, tools, signal }) => {
    // Servers refuse an empty list of tools.
    const body = { model, messages, tools: tools.length > 0 ? tools : undefined };
    const { choices, usage } = await client.chat.completions.create(body, { signal });
    if (!choices[0]) throw new Error("The server's reply holds no message.");
    return { ...choices[0], usage };
  };
}
