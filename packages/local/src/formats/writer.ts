import {
  type LlamaContextSequence,
  type LlamaGrammar,
  LlamaGrammarEvaluationState,
  type LlamaModel,
  type Token,
} from "node-llama-cpp";
import { invalidRequest } from "../error.ts";
import type { ReplyOptions } from "./format.ts";
import { bytesOf } from "./token-bytes.ts";

/** Generates one reply: text, or calls, or text and then calls. Each piece is whole characters. */
export interface Writer {
  /** Text, up to the reply's end. With `mayCall`, the start of a call ends it too. */
  text(mayCall: boolean): AsyncIterable<string>;
  /** Generates what follows `<tool_call>` under a grammar, adding that tag if it is missing. */
  calls(grammar: string): AsyncIterable<string>;
  isCallOpen(): boolean;
  /** Whether the token limit is reached. */
  isCut(): boolean;
}

type Settings = Parameters<LlamaContextSequence["evaluate"]>[1];

/** How many of a reply's latest tokens the presence penalty falls on. */
const PENALTY_WINDOW = 64;
/** A small model may open a call with any of these, none of which belongs in a reply's text. */
const CALL_TAGS = ["<tool_call>", "</tool_call>", "<tool_response>"];

export function createWriter(sequence: LlamaContextSequence, options: ReplyOptions): Writer {
  const { model } = sequence;
  const { prompt, temperature, topP, topK, presencePenalty, seed, maxTokens, signal } = options;
  const openCall = model.tokenize("<tool_call>", true);
  const callTags = CALL_TAGS.map((tag) => model.tokenize(tag, true))
    .filter((tokens) => tokens.length === 1)
    .flat();
  const vocabulary = model.fileInfo.metadata.tokenizer.ggml.tokens;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const written: Token[] = [];
  const isCallOpen = (): boolean => written.at(-1) === openCall[0];
  const isCut = (): boolean => written.length >= maxTokens;

  async function* generate(settings: Settings, mayCall = false): AsyncGenerator<string> {
    if (isCut()) return;
    const unread = [...prompt, ...written].slice(sequence.nextTokenIndex);
    const sampling = { temperature, topP, topK, seed, ...settings };
    for await (const token of sequence.evaluate(unread, sampling)) {
      signal.throwIfAborted();
      if (mayCall && callTags.includes(token)) {
        written.push(...openCall);
        return;
      }
      written.push(token);
      // One character can be spread over several tokens, and the decoder waits for the last.
      yield decoder.decode(bytesOf(vocabulary[token] ?? ""), { stream: true });
      if (isCut()) return;
    }
  }

  function text(mayCall: boolean): AsyncIterable<string> {
    if (options.grammar) return constrained(options.grammar);
    const punishTokens = (): Token[] => written.slice(-PENALTY_WINDOW);
    const repeatPenalty = { penalty: 1, presencePenalty, punishTokens };
    return generate({ repeatPenalty }, mayCall);
  }

  function calls(gbnf: string): AsyncIterable<string> {
    if (!isCallOpen()) written.push(...openCall);
    return constrained(gbnf);
  }

  // There is no penalty here, because JSON must be free to repeat a file's text exactly.
  async function* constrained(gbnf: string): AsyncGenerator<string> {
    const grammar = await compile(model, gbnf);
    yield* generate({
      grammarEvaluationState: new LlamaGrammarEvaluationState({ model, grammar }),
    });
  }

  return { text, calls, isCallOpen, isCut };
}

export function compile({ llama }: LlamaModel, grammar: string): Promise<LlamaGrammar> {
  return llama.createGrammar({ grammar }).catch(() => {
    throw invalidRequest("A schema has no grammar. Look for a $ref that leads only to itself.");
  });
}
