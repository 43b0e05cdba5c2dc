import { randomInt } from "node:crypto";
import { overflow } from "./error.ts";
import type { Chat, Piece, Reply, ReplyOptions } from "./formats/format.ts";
import type { JsonReply } from "./json-reply.ts";
import type { Engine } from "./load.ts";
import { type Reading, readPrompt } from "./read-prompt.ts";
import { writeUntil } from "./stop.ts";

export interface Job extends Chat, Pick<ReplyOptions, "mustCall" | "grammar"> {
  readonly json?: JsonReply;
  readonly stop?: readonly string[];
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
  const { json, tools, mustCall } = job;
  if (!json || mustCall) return write(engine, job, signal);

  // A grammar for JSON leaves no way to call a tool. So the model first replies freely, unseen.
  let { turns } = job;
  let drafted = 0;
  if (tools.length > 0) {
    const onPiece = ({ text }: Piece): void => job.onPiece?.({ kind: "call", text });
    const draft = await write(engine, { ...job, stop: [], onPiece }, signal);
    if (draft.calls.length > 0 || draft.cut) return { ...draft, text: "", thoughts: "" };
    turns = [...turns, { role: "assistant", text: draft.text, calls: [] }];
    drafted = draft.tokens.generated;
  }

  const asked = { ...job, turns: json.askIn(turns), grammar: json.grammar };
  const { tokens, ...reply } = await write(engine, asked, signal);
  if (!reply.cut) json.check(reply.text);
  return { ...reply, tokens: { ...tokens, generated: drafted + tokens.generated } };
}

async function write(engine: Engine, job: Job, signal: AbortSignal): Promise<Generation> {
  const { sequence, format } = engine;
  const prompt = format.prompt(job);
  const room = sequence.contextSize - prompt.length - SPARE_TOKENS;
  if (room < 1) throw overflow(sequence.contextSize, prompt.length + SPARE_TOKENS + 1);

  const reused = await readPrompt(engine, job, prompt, signal, job.onReading);
  const before = sequence.tokenMeter.usedOutputTokens;
  const options: ReplyOptions = {
    ...format.sampling,
    prompt,
    temperature: job.temperature ?? format.sampling.temperature,
    topP: job.topP ?? format.sampling.topP,
    // node-llama-cpp seeds from the clock, so two runs in one second would give the same reply.
    seed: job.seed ?? randomInt(2 ** 31),
    maxTokens: Math.min(job.maxTokens ?? DEFAULT_MAX_TOKENS, room),
    oneCall: job.oneCall ?? false,
    mustCall: job.mustCall,
    grammar: job.grammar,
    signal,
    onPiece(piece): void {
      engine.adjustThreads();
      job.onPiece?.(piece);
    },
  };
  const reply = await writeUntil(job.stop ?? [], options, (all) =>
    format.reply(sequence, job, all),
  );
  const generated = sequence.tokenMeter.usedOutputTokens - before;
  return { ...reply, tokens: { prompt: prompt.length, reused, generated } };
}
