import { APIConnectionError, APIError } from "openai";
import type { Model } from "../src/model.ts";

/** A failure of the provider. A bad key or a bad request is yours to mend, so it is not one. */
function isOutage(error: unknown): error is APIError {
  if (error instanceof APIConnectionError) return true;
  // An empty account has the same status as a rate limit.
  if (!(error instanceof APIError) || error.code === "insufficient_quota") return false;
  return error.status === 408 || error.status === 429 || error.status >= 500;
}

/** A model that asks `first`, and asks `second` when that one is out of service. */
export function withFallback(first: Model, second: Model): Model {
  return async (request) => {
    try {
      return await first(request);
    } catch (error) {
      if (!isOutage(error)) throw error;
      request.onEvent({ type: "notice", message: `Asking the second model. ${error.message}` });
      return second(request);
    }
  };
}
