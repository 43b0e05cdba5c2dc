import type { Token } from "node-llama-cpp";
import type { Chat } from "./formats/format.ts";
import type { Engine } from "./load.ts";
import { splitSystem } from "./turns.ts";

/** How far the model has got with the part of a prompt that is new to it, in tokens. */
export interface Reading {
  readonly done: number;
  readonly total: number;
}

// A batch cannot be interrupted, and shows no progress. A larger one is read faster, above all on
// a GPU, so it doubles while it takes under a second.
const BATCH = { first: 32, largest: 512, quickMs: 1000 };

/** Feeds the model the tokens that it has not read yet. Returns how many were already cached. */
export async function readPrompt(
  engine: Engine,
  chat: Chat,
  prompt: readonly Token[],
  signal: AbortSignal,
  onReading?: (reading: Reading) => void,
): Promise<number> {
  const { sequence, states } = engine;
  // Leave the last token unread: evaluating it is what generates the reply's first token.
  const tokens = prompt.slice(0, -1);
  const start = fixedStart(engine, chat, tokens);
  const lacksStart = sequence.compareContextTokens(start).firstDifferentIndex < start.length;
  if (lacksStart) await states?.restore(sequence, start);
  await sequence.adaptStateToTokens(tokens, false);

  const reused = sequence.nextTokenIndex;
  const report = (): void =>
    onReading?.({ done: sequence.nextTokenIndex - reused, total: tokens.length - reused });
  let size = BATCH.first;

  async function readUpTo(end: number): Promise<void> {
    while (sequence.nextTokenIndex < end) {
      signal.throwIfAborted();
      engine.adjustThreads();
      const began = performance.now();
      const next = sequence.nextTokenIndex;
      await sequence.evaluateWithoutGeneratingNewTokens(
        tokens.slice(next, Math.min(next + size, end)),
      );
      if (performance.now() - began < BATCH.quickMs) size = Math.min(size * 2, BATCH.largest);
      report();
    }
    // A recurrent model, such as Qwen3.5, can be wound back only to a checkpoint.
    if (sequence.needsCheckpoints) await sequence.takeCheckpoint();
  }

  report();
  await readUpTo(start.length);
  if (reused < start.length) await states?.save(sequence);
  await readUpTo(tokens.length);
  return reused;
}

/** The tokens that come first whatever is asked: the system prompt and the tools. */
function fixedStart({ format }: Engine, { turns, tools }: Chat, tokens: Token[]): Token[] {
  const question = { role: "user", text: "", calls: [] } as const;
  const withNoQuestion = format.prompt({ turns: [...splitSystem(turns).system, question], tools });
  const firstDifferent = tokens.findIndex((token, index) => token !== withNoQuestion[index]);
  return firstDifferent === -1 ? tokens : tokens.slice(0, firstDifferent);
}
