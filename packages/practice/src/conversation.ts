// What a request says, in the terms that every wire format shares.

interface ToolCall {
  id: string;
  name: string;
  args: Record<string, unknown>;
}

export type Message =
  | { role: "system" | "user"; text: string }
  | { role: "assistant"; text: string; calls: ToolCall[] }
  // Only Anthropic Messages can mark a result as an error. Unmarked, `isError` is absent.
  | { role: "tool"; text: string; callId: string; isError?: boolean };

export interface OfferedTool {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: Record<string, unknown>;
}

export interface Conversation {
  model: string;
  messages: Message[];
  tools: OfferedTool[];
}

export function callsIn(messages: Message[]): ToolCall[] {
  return messages.flatMap((message) => (message.role === "assistant" ? message.calls : []));
}

export function idsIn(messages: Message[]): string[] {
  return callsIn(messages).map(({ id }) => id);
}

/** About four characters make a token. */
export function estimateTokens(content: unknown): number {
  return Math.ceil(JSON.stringify(content).length / 4);
}
