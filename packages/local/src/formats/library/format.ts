import { ChatWrapper, LlamaChat, type LlamaModel, resolveChatWrapper } from "node-llama-cpp";
import { z } from "zod";
import { overflow } from "../../error.ts";
import type { Format, Reply } from "../format.ts";
import { toDocumentation, toFunctions } from "./functions.ts";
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
  const render = wrapper.generateContextState.bind(wrapper);
  wrapper.generateContextState = (state) =>
    render({ ...state, availableFunctions: toDocumentation(state.availableFunctions) });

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

    prompt: ({ turns, tools }) =>
      wrapper
        .generateContextState({
          chatHistory: toHistory(turns),
          availableFunctions: toFunctions(tools),
          documentFunctionParams: true,
        })
        .contextText.tokenize(model.tokenizer),

    async reply(sequence, { turns, tools }, options): Promise<Reply> {
      const { temperature, topP, topK, seed, maxTokens, oneCall, signal, onPiece } = options;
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
          functions: toFunctions(tools),
          documentFunctionParams: true,
          maxParallelFunctionCalls: oneCall ? 1 : undefined,
          onResponseChunk: ({ type, text }) => onPiece({ kind: type ? "thought" : "text", text }),
          onFunctionCallParamsChunk: (call) => onPiece({ kind: "call", text: call.paramsChunk }),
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

      return {
        text: reply.response,
        thoughts: reply.fullResponse
          .map((part) => (typeof part === "string" ? "" : part.text))
          .join(""),
        calls: (reply.functionCalls ?? []).map((call) => ({
          name: call.functionName,
          params: call.params ?? {},
        })),
        cut: reply.metadata.stopReason === "maxTokens",
      };
    },
  };
}
