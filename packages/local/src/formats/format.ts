import type { LlamaContextSequence, Token } from "node-llama-cpp";
import type { Tool } from "../request.ts";
import type { Call, Turn } from "../turns.ts";

/** How one family of models was trained to read a conversation, and to write a reply. */
export interface Format {
  readonly sampling: Sampling;
  /** What the user should know before relying on it. */
  readonly warning?: string;
  prompt(chat: Chat): Token[];
  /** Writes one reply. The sequence has read all of the prompt but its last token. */
  reply(sequence: LlamaContextSequence, chat: Chat, options: ReplyOptions): Promise<Reply>;
}

export interface Chat {
  readonly turns: readonly Turn[];
  readonly tools: readonly Tool[];
}

export interface Sampling {
  readonly temperature: number;
  readonly topP: number;
  readonly topK: number;
  readonly presencePenalty: number;
}

export interface ReplyOptions extends Sampling {
  readonly prompt: readonly Token[];
  readonly seed: number;
  readonly maxTokens: number;
  readonly oneCall: boolean;
  /** With this, the reply is calls to these tools, and no text. */
  readonly mustCall?: readonly Tool[];
  /** With this, the reply is text that fits it, and no call. */
  readonly grammar?: string;
  readonly signal: AbortSignal;
  onPiece(piece: Piece): void;
}

/** A little of a reply, as it is generated. The syntax of a call never comes as "text". */
export type Piece = { kind: "text" | "thought" | "call"; text: string };

export interface Reply {
  readonly text: string;
  readonly thoughts: string;
  readonly calls: readonly Call[];
  /** Whether the token limit ended it. */
  readonly cut: boolean;
}
