// A failure leaves `fetch` as any server's would, so that an SDK makes its own error of it. Our
// explanation rides along, and `explainFailure` takes it out again.
import { parseJson } from "@byhand/core";
import { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai/error";
import { z } from "zod";
import type { Fields } from "../json.ts";
import { hideKey } from "../key.ts";
import type { Target } from "../settings.ts";
import { fromResponse } from "./causes.ts";
import { FAILURE_KINDS, MODERATION } from "./kind.ts";
import { ModelError } from "./model-error.ts";

const Explained = z.object({
  explanation: z.object({
    kind: z.enum(FAILURE_KINDS),
    cause: z.string(),
    cure: z.string(),
    body: z.string(),
    retryAfter: z.string().optional(),
  }),
});
const InBody = z.object({ error: Explained }).transform(({ error }) => error);
/** Where OpenAI's SDK, Anthropic's and the AI SDK keep the body of an error. */
const InError = z.union([
  InBody,
  z.object({ error: InBody }).transform(({ error }) => error),
  z
    .object({ responseBody: z.string() })
    .transform(({ responseBody }) => parseJson(responseBody))
    .pipe(InBody),
]);

const ANY_SERVER: Target = {
  provider: "custom",
  baseUrl: "The address",
  keyName: "BYHAND_API_KEY",
  wire: "chat",
  timeout: 0,
};

/** For a failure before the reply has begun. With no connection it throws, as any `fetch` does. */
export function failureResponse(target: Target, failure: ModelError): Response {
  if (failure.kind === "connection") {
    // The SDKs drop an error if it or its cause speaks of a timeout, so ours lies one deeper.
    throw new TypeError("fetch failed", { cause: new APIConnectionError({ cause: failure }) });
  }
  const init = { status: statusOf(failure), headers: headersOf(failure) };
  return Response.json(bodyOf(target, failure), init);
}

/** For a failure in mid-stream, when it is too late for a status. */
export function sdkError(target: Target, failure: ModelError): APIError {
  if (failure.kind === "connection") {
    return new APIConnectionError({ message: hideKey(target, failure.what), cause: failure });
  }
  return APIError.generate(
    statusOf(failure),
    bodyOf(target, failure),
    undefined,
    headersOf(failure),
  );
}

/** Turns an SDK's error into a `ModelError`, with its cause and cure. Any other is left as it is. */
export function explainFailure(error: unknown): unknown {
  for (let inner = error; inner instanceof Error; inner = inner.cause) {
    if (inner instanceof ModelError) return inner;
    const found = InError.safeParse(inner).data?.explanation;
    if (found) return new ModelError(found.kind, found.cause, found.cure, found);
  }

  // These did not come through our `fetch`: a stage made them, or a client of its own did.
  if (error instanceof APIConnectionTimeoutError) {
    return new ModelError("timeout", error.message, "Allow more with --timeout SECONDS.");
  }
  if (error instanceof APIConnectionError) {
    const cure = "Try again. If it keeps happening, add --no-stream.";
    return new ModelError("connection", error.message, cure);
  }
  if (!(error instanceof APIError) || !(error.status || error.error)) return error;
  const head = { status: error.status ?? 500, headers: new Headers(error.headers) };
  return fromResponse(ANY_SERVER, head, error.error ? JSON.stringify(error.error) : error.message);
}

/** The server's own status, unless that would mislead a client about whether to try again. */
function statusOf({ kind, sent }: ModelError): number {
  if (kind === "timeout") return 408;
  if (kind === "rate_limit") return 429;
  if (kind === "bad_reply") return 502;
  if (kind === "server") return sent?.status ?? 502;
  return sent && sent.status >= 400 && sent.status < 500 ? sent.status : 400;
}

function headersOf({ retryAfter }: ModelError): Headers {
  return new Headers(retryAfter ? { "retry-after": retryAfter } : {});
}

function bodyOf(target: Target, failure: ModelError): Fields {
  const { kind, what, message, body, retryAfter, sent } = failure;
  const cause = hideKey(target, what);
  const explanation = { kind, cause, cure: message.slice(what.length + 1), body, retryAfter };
  return {
    error: { message: sent?.words ?? cause, type: kind, code: errorCodeOf(failure), explanation },
  };
}

/** The code that OpenAI would give this failure, if it is one that a client acts on. */
export function errorCodeOf({ kind, isOverflow, body }: ModelError): string | null {
  if (kind === "billing") return "insufficient_quota";
  if (isOverflow) return "context_length_exceeded";
  return kind === "rejected" && MODERATION.test(body) ? "content_filter" : null;
}
