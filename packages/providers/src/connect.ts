import type Anthropic from "@anthropic-ai/sdk";
import { SettingsError, typed } from "@byhand/core";
import type { Sender } from "@byhand/local/progress";
import type OpenAI from "openai";
import { anthropicClient, openaiClient } from "./clients.ts";
import { createFetch, type FetchHooks } from "./fetch.ts";
import { loadedInStudio, ollamaContextFor } from "./installed.ts";
import { hideKey } from "./key.ts";
import { listModels } from "./models.ts";
import { noticeOllama } from "./notice-ollama.ts";
import { contextSizeOf } from "./presets.ts";
import { checkTuning, withTuning } from "./request/tuning.ts";
import { type SenderOptions, senderFor } from "./sender.ts";
import { chooseTarget, type ModelSettings, type Target, type Tuning } from "./settings.ts";
import { isOllama, type Wire } from "./wires/names.ts";

export interface Connection {
  readonly provider: string;
  readonly baseUrl: string;
  readonly model: string;
  /** The API format that the server is sent. The client speaks Chat Completions whatever it is. */
  readonly wire: Wire;
  /** The model's context window in tokens, if it is known. */
  readonly contextSize?: number;
  readonly client: OpenAI;
  /** A client for the same server from Anthropic's SDK, which is loaded at the first call. */
  readonly anthropic: () => Promise<Anthropic>;
  /** What both clients send through: the server, as a well-behaved one for Chat Completions. */
  readonly fetch: Sender;
  /** Takes the key out of text that is to be stored. */
  readonly hideKey: (text: string) => string;
  /** What `fetch` adds to a request that may change the reply. It can hold secrets. */
  readonly added: Tuning & Pick<Target, "headers">;
  /** The same server and loaded model, with these in place of the settings that it was given. */
  readonly tuned: (tuning: Tuning) => Promise<Connection>;
}

export interface ConnectOptions extends FetchHooks, SenderOptions {
  /** Sends the requests in place of the network. Tests hand in a simulator's. */
  readonly fetch?: typeof fetch;
  /** For a caller that shows no notice: the practice model never stands in for a real one. */
  readonly isUnattended?: boolean;
}

/** Settings in, a ready client out. It downloads the local model if that is chosen and missing. */
export async function connect(
  settings: ModelSettings,
  options: ConnectOptions = {},
): Promise<Connection> {
  const target = await chooseTarget(settings);
  if (options.isUnattended) checkNamed(target, settings);
  checkTuning(target, settings);
  const signal = options.currentSignal?.();
  const send = options.fetch ?? (await senderFor(target, options, signal));
  const loaded =
    target.provider === "lmstudio" ? await loadedInStudio(target, send, signal) : undefined;
  const model = target.model ?? loaded?.model ?? (await firstModel(target, send, signal));
  const { contextSize = settings.contextSize } = options;
  const ollamaContext =
    isOllama(target) && target.wire === "chat"
      ? await ollamaContextFor(target, send, model, contextSize, signal)
      : undefined;

  const through = (sender: Sender): Sender =>
    createFetch({ ...target, ollamaContext }, sender, options);

  async function asOllama(): Promise<Sender> {
    const size = await ollamaContextFor(target, send, model, contextSize);
    return createFetch({ ...target, provider: "ollama", ollamaContext: size }, send, options);
  }

  const { provider, baseUrl, wire } = target;
  const mayBeOllama = provider === "custom" && !isOllama(target);
  const untuned = mayBeOllama ? noticeOllama(send, through, asOllama) : through(send);

  async function tuned({
    temperature = settings.temperature,
    maxTokens = settings.maxTokens,
    toolChoice = settings.toolChoice,
  }: Tuning): Promise<Connection> {
    const added = { temperature, maxTokens, toolChoice, headers: target.headers };
    checkTuning(target, added);
    const fetch = withTuning(target, untuned, added);
    return {
      provider,
      baseUrl,
      model,
      wire,
      contextSize: ollamaContext ?? loaded?.contextSize ?? contextSizeOf(provider, model),
      client: await openaiClient(target, fetch),
      anthropic: () => anthropicClient(target, fetch),
      fetch,
      hideKey: (text) => hideKey(target, text),
      added,
      tuned,
    };
  }
  return tuned({});
}

/** A model or a key in the settings was meant for a real model, whatever is saved. */
function checkNamed({ provider, isDefault }: Target, settings: ModelSettings): void {
  if (settings.provider) return;
  if (settings.apiKey && (provider === "local" || provider === "practice")) {
    throw new SettingsError("An apiKey is given, but not who it is for.\nAdd provider or baseUrl.");
  }
  if (provider === "practice" && (isDefault || settings.model)) {
    throw new SettingsError(
      `No language model is chosen.\nGive provider or baseUrl, or run \`${typed("setup")}\`. To try the code without one, give provider: "practice".`,
    );
  }
}

async function firstModel(
  target: Target,
  send: typeof fetch,
  signal?: AbortSignal,
): Promise<string> {
  const [model] = await listModels(target, send, signal);
  if (model) return model;
  throw new SettingsError(`${target.baseUrl} lists no model.\nLoad one, or name it with --model.`);
}
