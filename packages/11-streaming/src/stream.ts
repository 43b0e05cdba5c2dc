import type { ModelMessage } from "@byhand/01-chat/messages.ts";
import type { Call } from "@byhand/04-four-tools/tool.ts";
import type { Listener } from "@byhand/core";
import type OpenAI from "openai";
import { APIConnectionError, APIError } from "openai";

type Chunk = OpenAI.ChatCompletionChunk;
type CallPiece = OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall;
type Fields = Record<string, unknown>;

const BROKE_OFF = "The reply broke off before its end.";

interface Joined {
  readonly message: ModelMessage;
  readonly finish_reason: string;
  readonly usage?: OpenAI.CompletionUsage;
}

/** Shows a reply as it arrives, and gives it only once it is whole. */
export async function joinChunks(
  chunks: AsyncIterable<Chunk>,
  onEvent: Listener,
  signal?: AbortSignal,
): Promise<Joined> {
  const message: ModelMessage = { role: "assistant", content: null };
  const calls = new Map<number, Call>();
  let finish_reason: string | undefined;
  let usage: Joined["usage"];

  for await (const chunk of untilCutOff(chunks)) {
    // The token count comes after the finish reason, in a chunk with no choices.
    usage = chunk.usage ?? usage;
    const [choice] = chunk.choices;
    finish_reason = choice?.finish_reason ?? finish_reason;

    const { tool_calls: callPieces, ...delta } = choice?.delta ?? {};
    show(delta, onEvent);
    addPiece(message, delta);
    for (const piece of callPieces ?? []) addToCalls(calls, piece);
  }

  // The SDK ends a stream quietly, both when you abort it and when the server stops short.
  signal?.throwIfAborted();
  if (!finish_reason) throw new APIConnectionError({ message: BROKE_OFF });
  if (typeof message.content === "string") message.content = dropReasoning(message.content);
  if (calls.size > 0) message.tool_calls = [...calls.values()];
  return { message, finish_reason, usage };
}

/** A dropped connection throws the network's own error. We treat it as a stream that ends early. */
async function* untilCutOff(chunks: AsyncIterable<Chunk>): AsyncGenerator<Chunk> {
  try {
    yield* chunks;
  } catch (error) {
    if (error instanceof APIError) throw error;
  }
}

function show(delta: Fields, onEvent: Listener): void {
  // OpenAI's format has no field for reasoning. Other servers use one of these two.
  const reasoning = delta.reasoning_content || delta.reasoning;
  if (reasoning) onEvent({ type: "reasoning", text: String(reasoning) });
  const text = delta.content || delta.refusal;
  if (text) onEvent({ type: "text", text: String(text) });
}

/** Some models mark only the end of their reasoning, so what we showed as text was not the answer. */
function dropReasoning(text: string): string {
  const [before = "", ...after] = text.split(/(^<\/think>\r?$)/m);
  return after.length === 0 || before.includes("<think>") ? text : after.slice(1).join("");
}

/** Only a call's first piece has its id and name. `index` says which call the others belong to. */
function addToCalls(calls: Map<number, Call>, piece: CallPiece): void {
  const { index, function: part, ...rest } = piece;
  const call = calls.get(index) ?? {
    id: "",
    type: "function",
    function: { name: "", arguments: "" },
  };
  calls.set(index, call);
  addPiece(call, rest);
  addPiece(call.function, part ?? {});
}

/** Fields that arrive whole, and that some servers repeat. */
const LABELS = ["role", "id", "type", "name"];

/** Adds a piece to what has come so far. Fields that we have never heard of are kept too. */
function addPiece(soFar: object, piece: object): void {
  for (const [name, added] of Object.entries(piece)) {
    const old: unknown = Reflect.get(soFar, name);
    if (added === null || (LABELS.includes(name) && old)) continue;
    if (typeof old === "string") Reflect.set(soFar, name, old + added);
    else Reflect.set(soFar, name, Array.isArray(old) ? old.concat(added) : added);
  }
}
