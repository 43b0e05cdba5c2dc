// Each SDK is imported when its client is made, so that a command which needs no model loads none.
import type Anthropic from "@anthropic-ai/sdk";
import type OpenAI from "openai";
import type { Target } from "./settings.ts";
import { checkWire } from "./wires/names.ts";

const OPTIONS = {
  // Our `fetch` adds the real key. Given none, an SDK would look for its vendor's.
  apiKey: "none",
  // Retrying is chapter 10's lesson, so the SDK must not do it out of sight.
  maxRetries: 0,
  // The longest that a timer takes. Our `fetch` enforces --timeout, and must be the first to fire.
  timeout: 2 ** 31 - 1,
  logLevel: "off",
} as const;

export async function openaiClient(
  target: Target,
  fetch: typeof globalThis.fetch,
): Promise<OpenAI> {
  const { OpenAI } = await import("openai");
  const options = { ...OPTIONS, baseURL: target.baseUrl, fetch };
  return withoutVariable("OPENAI_CUSTOM_HEADERS", () => new OpenAI(options));
}

export function withFetch(client: OpenAI, fetch: typeof globalThis.fetch): OpenAI {
  return withoutVariable("OPENAI_CUSTOM_HEADERS", () => client.withOptions({ fetch }));
}

export async function anthropicClient(
  target: Target,
  fetch: typeof globalThis.fetch,
): Promise<Anthropic> {
  checkWire(target, "messages");
  const { Anthropic } = await import("@anthropic-ai/sdk");
  // Our `fetch` times out a silent stream, and may allow more than the SDK's five minutes.
  const options = { ...OPTIONS, baseURL: target.baseUrl, fetch, streamIdleTimeout: null };
  return withoutVariable("ANTHROPIC_CUSTOM_HEADERS", () => new Anthropic(options));
}

/** Hides an SDK's custom-headers variable, which it would otherwise apply to any provider. */
function withoutVariable<Client>(variable: string, create: () => Client): Client {
  const value = process.env[variable];
  delete process.env[variable];
  try {
    return create();
  } finally {
    if (value !== undefined) process.env[variable] = value;
  }
}
