// What Ollama and LM Studio say of their models, on routes of their own.
import { parseJson, SettingsError } from "@byhand/core";
import { z } from "zod";
import { lookUp } from "./models.ts";
import type { Target } from "./settings.ts";

// Ollama's own default is 4,096 on most machines, which one file can fill.
const OLLAMA_CONTEXT = 16_384;

const Shown = z.union([
  z.object({ model_info: z.record(z.string(), z.unknown()), parameters: z.string().optional() }),
  // It has no such model. The first request will report that, with the cure.
  z
    .object({ error: z.string().includes("model") })
    .transform(() => ({ model_info: {}, parameters: "" })),
]);
const Instance = z.object({ id: z.string(), config: z.object({ context_length: z.number() }) });
const Studio = z.object({
  models: z.array(z.object({ type: z.string(), loaded_instances: z.array(Instance) })),
});

/** The context window to ask Ollama for. `undefined` if a gateway hides its own routes. */
export async function ollamaContextFor(
  target: Target,
  send: typeof fetch,
  model: string,
  contextSize = contextInEnvironment(),
  signal?: AbortSignal,
): Promise<number | undefined> {
  const reply = await ask(target, send, "/api/show", signal, JSON.stringify({ model }));
  // The first request will report a server that is down.
  if (reply === undefined) return contextSize ?? OLLAMA_CONTEXT;
  const shown = Shown.safeParse(parseJson(reply)).data;
  if (!shown) return undefined;
  const inModelfile = Number(/^num_ctx\s+(\d+)/m.exec(shown.parameters ?? "")?.[1]);
  const info: Record<string, unknown> = shown.model_info;
  const most = Number(info[`${info["general.architecture"]}.context_length`]);
  return Math.min(contextSize ?? (inModelfile || OLLAMA_CONTEXT), most || Infinity);
}

function contextInEnvironment(): number | undefined {
  const text = process.env.OLLAMA_CONTEXT_LENGTH?.trim() ?? "";
  if (/^\d*$/.test(text)) return Number(text) || undefined;
  throw new SettingsError(`OLLAMA_CONTEXT_LENGTH must be a number of tokens, not "${text}".`);
}

/** The model that LM Studio has loaded. Its /v1/models also lists those that are only on disk. */
export async function loadedInStudio(
  target: Target,
  send: typeof fetch,
  signal?: AbortSignal,
): Promise<{ model: string; contextSize: number } | undefined> {
  const reply = await ask(target, send, "/api/v1/models", signal);
  const loaded = Studio.safeParse(parseJson(reply ?? ""))
    .data?.models.flatMap(({ type, loaded_instances }) => (type === "llm" ? loaded_instances : []))
    .find(({ id }) => id === (target.model ?? id));
  return loaded && { model: loaded.id, contextSize: loaded.config.context_length };
}

async function ask(
  target: Target,
  send: typeof fetch,
  path: string,
  signal?: AbortSignal,
  body?: string,
): Promise<string | undefined> {
  const url = target.baseUrl.replace(/\/v1$/, "") + path;
  const reply = await lookUp(target, send, url, signal, body).catch(() => signal?.throwIfAborted());
  return reply?.body;
}
