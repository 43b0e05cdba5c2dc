import { DEFAULT_WEIGHTS, LOCAL_CONTEXT_SIZE } from "@byhand/local";
import type { Wire } from "./wires/names.ts";

export interface Preset {
  readonly baseUrl: string;
  /** The variable that holds its key, if it needs one. */
  readonly keyName?: string;
  /** A cheap model that can call tools. Without one, the server is asked what it has. */
  readonly model?: string;
  /** The context window, in tokens: `model`'s if the provider is hosted, and else every model's. */
  readonly contextSize?: number;
  /** The token limit to send with a request that has none. */
  readonly maxTokens?: number;
  /** Its name for that limit in Chat Completions, if not `max_tokens`. */
  readonly capField?: "max_completion_tokens";
  /** The formats that it serves, the best first. Without this, any may be tried. */
  readonly wires?: readonly Wire[];
  /** Where it serves Messages, if not at `baseUrl`. */
  readonly messagesUrl?: string;
  /** Fields that this provider demands in a Chat Completions request with tools. */
  readonly withTools?: Readonly<Record<string, unknown>>;
  /** The models that demand `withTools`. The others are not sent it, as many would refuse it. */
  readonly withToolsFor?: RegExp;
  /** What to do when nothing answers at `baseUrl`. */
  readonly whenDown?: string;
}

const TABLE = {
  // These two run inside this process. `.invalid` is a reserved domain, which never resolves.
  local: {
    baseUrl: "http://local.invalid/v1",
    model: DEFAULT_WEIGHTS,
    contextSize: LOCAL_CONTEXT_SIZE,
    wires: ["chat"],
  },
  practice: { baseUrl: "http://practice.invalid/v1", model: "practice" },

  ollama: {
    baseUrl: "http://localhost:11434/v1",
    model: "qwen3.5:4b",
    whenDown: "Start it with `ollama serve`.",
  },
  lmstudio: {
    baseUrl: "http://localhost:1234/v1",
    whenDown: "Start the server in LM Studio's Developer tab.",
  },

  openai: {
    baseUrl: "https://api.openai.com/v1",
    keyName: "OPENAI_API_KEY",
    model: "gpt-6-luna",
    contextSize: 922_000,
    wires: ["responses", "chat"],
    capField: "max_completion_tokens",
    withTools: { reasoning_effort: "none" },
    withToolsFor: /\bgpt-(5\.6|6)(-(luna|sol|terra)\b|$)/,
  },
  anthropic: {
    baseUrl: "https://api.anthropic.com/v1",
    keyName: "ANTHROPIC_API_KEY",
    model: "claude-haiku-5-5",
    contextSize: 1_000_000,
    wires: ["messages", "chat"],
  },
  gemini: {
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    keyName: "GEMINI_API_KEY",
    model: "gemini-3.5-flash-lite",
    contextSize: 1_000_000,
    wires: ["chat"],
  },
  deepseek: {
    baseUrl: "https://api.deepseek.com",
    keyName: "DEEPSEEK_API_KEY",
    model: "deepseek-flash",
    contextSize: 1_000_000,
    messagesUrl: "https://api.deepseek.com/anthropic",
  },
  openrouter: {
    baseUrl: "https://openrouter.ai/api/v1",
    keyName: "OPENROUTER_API_KEY",
    model: "deepseek/deepseek-v4.1-flash",
    contextSize: 1_000_000,
    // Without a limit, it answers 402 unless your credit covers the model's longest reply.
    maxTokens: 16_000,
  },
} satisfies Record<string, Preset>;

export const PRESETS: ReadonlyMap<string, Preset> = new Map(Object.entries(TABLE));

export function contextSizeOf(provider: string, model: string): number | undefined {
  const preset = PRESETS.get(provider);
  return preset?.keyName && preset.model !== model ? undefined : preset?.contextSize;
}
