import { parseJson } from "@byhand/core";
import { z } from "zod";
import { fromResponse, unreachable } from "./failures/causes.ts";
import { ModelError } from "./failures/model-error.ts";
import { keyHeaders } from "./key.ts";
import type { Target } from "./settings.ts";

// Listing models runs no inference, so a server that is slower than this is stuck.
const MAX_SECONDS = 10;

// Ollama sends null for an empty list.
const ModelList = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

/** The chat models that a server says it has. */
export async function listModels(
  target: Target,
  send: typeof fetch,
  stop?: AbortSignal,
): Promise<string[]> {
  const { response, body } = await lookUp(target, send, `${target.baseUrl}/models`, stop);
  const list = ModelList.safeParse(parseJson(body));
  if (!list.success) throw fromResponse(target, response, body);
  return (list.data.data ?? []).map(({ id }) => id).filter((id) => !/embed/i.test(id));
}

/** Asks a server about its models. With a `body`, by POST. */
export function lookUp(
  target: Target,
  send: typeof fetch,
  url: string,
  stop?: AbortSignal,
  body?: string,
): Promise<{ response: Response; body: string }> {
  const timeout = Math.min(target.timeout, MAX_SECONDS);
  const deadline = AbortSignal.timeout(Math.ceil(timeout * 1000));
  const signal = stop ? AbortSignal.any([stop, deadline]) : deadline;
  const headers = keyHeaders(target, "chat");
  return send(url, { method: body ? "POST" : "GET", body, headers, redirect: "manual", signal })
    .then(async (response) => ({ response, body: await response.text() }))
    .catch((error: unknown) => {
      stop?.throwIfAborted();
      if (!deadline.aborted) throw unreachable(target, error);
      const cause = `${target.baseUrl} did not list its models within ${timeout} s.`;
      throw new ModelError("timeout", cause, "Check the server, or name a model with --model.");
    });
}
