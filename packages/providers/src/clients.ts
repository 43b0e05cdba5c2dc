import type Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { isObject } from "./json.ts";
import { Unencoded } from "./request.ts";
import type { Target } from "./settings.ts";
import { checkWire } from "./wires/names.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Options {
  readonly apiKey: string;
  readonly maxRetries: number;
  readonly timeout: number;
  readonly logLevel: "off";
  readonly fetch: typeof fetch;
}

export function openaiClient(target: Target, transport: typeof fetch): OpenAI {
  const options = { ...optionsFor(target, transport), baseURL: target.baseUrl };
  class Client extends OpenAI {
    override buildRequest: OpenAI["buildRequest"] = (request, retry) =>
      leaveUnencoded(request, (rest) => super.buildRequest(rest, retry));
  }
  return withoutVariable("OPENAI_CUSTOM_HEADERS", () => new Client(options));
}

export async function anthropicClient(target: Target, transport: typeof fetch): Promise<Anthropic> {
  checkWire(target, "messages");
  const sdk = await import("@anthropic-ai/sdk");
  // This SDK adds /v1/messages, so a base URL may be given with its /v1 or without.
  const baseURL = target.messagesUrl ?? target.baseUrl.replace(/\/v1$/, "");
  // Our transport times out a silent stream, and may allow more than the SDK's five minutes.
  const options = { ...optionsFor(target, transport), baseURL, streamIdleTimeout: null };
  class Client extends sdk.Anthropic {
    override buildRequest: Anthropic["buildRequest"] = (request, retry) =>
      leaveUnencoded(request, (rest) => super.buildRequest(rest, retry));
  }
  return withoutVariable("ANTHROPIC_CUSTOM_HEADERS", () => new Client(options));
}

/** An SDK would encode the whole conversation afresh at each step. Our transport does not. */
async function leaveUnencoded<
  Request extends { body?: unknown },
  Built extends { req: { headers: Headers } },
>(request: Request, build: (request: Request) => Promise<Built>): Promise<Built> {
  const { body } = request;
  if (!isObject(body) || body.constructor !== Object) return build(request);
  const built = await build({ ...request, body: null });
  built.req.headers.set("content-type", "application/json");
  return { ...built, req: { ...built.req, body: new Unencoded(body) } };
}

function optionsFor({ apiKey }: Target, transport: typeof fetch): Options {
  return {
    // Given none, an SDK would look for its vendor's key.
    apiKey: apiKey ?? "none",
    // Retrying is chapter 10's lesson, so the SDK must not do it out of sight.
    maxRetries: 0,
    // Our transport enforces --timeout, so the SDK's own timeout must never fire first.
    timeout: LONGEST_TIMER_MS,
    logLevel: "off",
    fetch: transport,
  };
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
