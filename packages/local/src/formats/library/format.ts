import { isObject } from "@byhand/core";
import {
  ChatWrapper,
  LlamaChat,
  type LlamaModel,
  resolveChatWrapper,
  type Token,
} from "node-llama-cpp";
import { z } from "zod";
import { overflow } from "../../error.ts";
import type { Tool } from "../../request.ts";
import { JSON_CALLS } from "../call-syntax.ts";
import type { Format, Reply } from "../format.ts";
import { anyOf, createGrammar } from "../grammar.ts";
import { compile } from "../writer.ts";
import { dropNulls, toDocumentation, toFunctions } from "./functions.ts";
import { toHistory } from "./history.ts";

const UNKNOWN_FORMAT = [
  "This model's format for tool calls is not known, so it is taught one that it was not trained on.",
  "Expect its calls to fail. --model smollm3 is one whose format is known.",
].join("\n");

/** A GGUF may hold the sampling that its makers advise. The defaults are llama.cpp's. */
const Advice = z.object({
  sampling: z
    .object({
      temp: z.number().default(0.8),
      top_p: z.number().default(0.95),
      top_k: z.number().default(40),
    })
    .prefault({}),
});

/** For a model with no template here. node-llama-cpp picks a format, or uses a generic one. */
export function libraryFormat(model: LlamaModel): Format {
  const wrapper = resolveChatWrapper(model, { warningLogs: false });
  // node-llama-cpp uses one schema for the grammar and the prompt. Give the prompt a simpler one.
  // It also takes no functions beside a grammar of ours, though the model must still see them.
  let offered: readonly Tool[] = [];
  const render = wrapper.generateContextState.bind(wrapper);
  wrapper.generateContextState = (state) =>
    render({ ...state, availableFunctions: toDocumentation(toFunctions(offered)) });

  const { sampling } = Advice.parse(model.fileInfo.metadata.general);
  const isGeneric =
    wrapper.settings.functions.call.prefix === ChatWrapper.defaultSettings.functions.call.prefix;

  return {
    sampling: {
      temperature: sampling.temp,
      topP: sampling.top_p,
      topK: sampling.top_k,
      presencePenalty: 0,
    },
    warning: isGeneric ? UNKNOWN_FORMAT : undefined,

    prompt({ turns, tools }): Token[] {
      offered = tools;
      return wrapper
        .generateContextState({ chatHistory: toHistory(turns), documentFunctionParams: true })
        .contextText.tokenize(model.tokenizer);
    },

    async reply(sequence, { turns, tools }, options): Promise<Reply> {
      const { temperature, topP, topK, seed, maxTokens, oneCall, signal, onPiece } = options;
      const { mustCall } = options;
      offered = tools;
      const grammar = mustCall ? oneCallGrammar(mustCall) : options.grammar;
      const guide = grammar
        ? { grammar: await compile(model, grammar) }
        : {
            functions: toFunctions(tools),
            documentFunctionParams: true,
            maxParallelFunctionCalls: oneCall ? 1 : undefined,
            onFunctionCallParamsChunk: () => onPiece({ kind: "call", text: "" }),
          };
      let json = "";
      const chat = new LlamaChat({ contextSequence: sequence, chatWrapper: wrapper });
      const full = new AbortController();
      const reply = await chat
        .generateResponse(toHistory(turns), {
          temperature,
          topP,
          topK,
          seed,
          maxTokens,
          repeatPenalty: false,
          ...guide,
          onResponseChunk({ type, text }): void {
            // Some formats open a thought unasked. What a grammar allows is the reply all the same.
            if (grammar) json += text;
            const kind = type && !grammar ? "thought" : "text";
            onPiece({ kind: mustCall ? "call" : kind, text });
          },
          // A full context silently loses its oldest messages, even if this throws. So abort.
          contextShift: {
            strategy: () => {
              full.abort(overflow(sequence.contextSize, sequence.contextSize + 1));
              return { chatHistory: [] };
            },
          },
          signal: AbortSignal.any([signal, full.signal]),
        })
        .finally(() => chat.dispose({ disposeSequence: false }));

      const cut = reply.metadata.stopReason === "maxTokens";
      if (mustCall)
        return { text: "", thoughts: "", calls: cut ? [] : JSON_CALLS.read(json, tools), cut };
      if (grammar) return { text: json, thoughts: "", calls: [], cut };
      return {
        text: reply.response,
        thoughts: reply.fullResponse
          .map((part) => (typeof part === "string" ? "" : part.text))
          .join(""),
        calls: (reply.functionCalls ?? []).map(({ functionName: name, params }) => {
          const tool = tools.find((candidate) => candidate.function.name === name);
          const kept = dropNulls(params, tool?.function.parameters);
          return { name, params: isObject(kept) ? kept : {} };
        }),
        cut,
      };
    },
  };
}

/** node-llama-cpp cannot force a call in the model's own syntax, so a forced one is plain JSON. */
function oneCallGrammar(tools: readonly Tool[]): string {
  const grammar = createGrammar();
  return grammar.toText(anyOf(tools.map((tool) => JSON_CALLS.allow(tool, grammar))));
}
