import { randomInt } from "node:crypto";
import { overflow } from "./error.ts";
import type { Chat, Piece, Reply } from "./formats/format.ts";
import type { Engine } from "./load.ts";
import { type Reading, readPrompt } from "./read-prompt.ts";

export interface Job extends Chat {
  readonly maxTokens?: number;
  readonly temperature?: number;
  readonly topP?: number;
  readonly seed?: number;
  readonly oneCall?: boolean;
  readonly onReading?: (reading: Reading) => void;
  readonly onPiece?: (piece: Piece) => void;
}

export interface Generation extends Reply {
  readonly tokens: { prompt: number; reused: number; generated: number };
}

/** A small model can ramble for ever. */
const DEFAULT_MAX_TOKENS = 2048;
/** Kept free for the markup that is written around tool calls. */
const SPARE_TOKENS = 64;

/** One reply. Its tool calls are returned, never run. An engine can do only one job at a time. */
export async function generate(engine: Engine, job: Job, signal: AbortSignal): Promise<Generation> {
  const { sequence, format } = engine;
  const prompt = format.prompt(job);
  const room = sequence.contextSize - prompt.length - SPARE_TOKENS;
  if (room < 1) throw overflow(sequence.contextSize, prompt.length + SPARE_TOKENS + 1);

  const reused = await readPrompt(engine, job, prompt, signal, job.onReading);
  const before = sequence.tokenMeter.usedOutputTokens;
  const reply = await format.reply(sequence, job, {
    ...format.sampling,
    prompt,
    temperature: job.temperature ?? format.sampling.temperature,
    topP: job.topP ?? format.sampling.topP,
    // node-llama-cpp seeds from the clock, so two runs in one second would give the same reply.
    seed: job.seed ?? randomInt(2 ** 31),
    maxTokens: Math.min(job.maxTokens ?? DEFAULT_MAX_TOKENS, room),
    oneCall: job.oneCall ?? false,
    signal,
    onPiece(piece): void {
      engine.adjustThreads();
      job.onPiece?.(piece);
    },
  });
  const generated = sequence.tokenMeter.usedOutputTokens - before;
  return { ...reply, tokens: { prompt: prompt.length, reused, generated } };
}
