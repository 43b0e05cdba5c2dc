import { callsIn, estimateTokens } from "./conversation.ts";
import { meetingDemands } from "./demands.ts";
import { practiceModel } from "./model/rules.ts";
import { createServer } from "./server.ts";
import { drop, type Responder, respond, type Step, say, use } from "./steps.ts";

/** Wraps a model to make it misbehave. Each wrapped model counts its own failures. */
type Fault = (model: Responder) => Responder;

// So small that one long file fills it. Only the messages are counted.
const CONTEXT_TOKENS = 1000;
const WAIT = { "retry-after": "2" };

function error(status: number, code: string, message: string, headers = {}): Step {
  return respond(status, { error: { message, code } }, headers);
}

/** Fails each request that ends in a tool result `times` times, and then lets it through. */
function failing(times: number, failure: Step): Fault {
  return (model) => {
    let failed = 0;
    return (conversation) => {
      if (conversation.messages.at(-1)?.role === "tool" && failed++ < times) return failure;
      failed = 0;
      return model(conversation);
    };
  };
}

const overflow: Fault = (model) => (conversation) => {
  const tokens = estimateTokens(conversation.messages);
  if (tokens <= CONTEXT_TOKENS) return model(conversation);
  const message = `The maximum context length is ${CONTEXT_TOKENS} tokens, and the messages hold ${tokens}.`;
  return error(400, "context_length_exceeded", message);
};

const circles: Fault = (model) => (conversation) => {
  const { messages } = conversation;
  const last = messages.at(-1)?.role === "tool" && callsIn(messages).at(-1);
  return last ? use(last.name, last.args) : model(conversation);
};

/**
 * The first try at each answer stops after a few words, with no error to say so. Only the same
 * request, sent next, is a second try, so a run that gave up spares no later run.
 */
const brokenStream: Fault = (model) => {
  let previous = "";
  return async (conversation) => {
    const request = JSON.stringify(conversation.messages);
    const isRetry = request === previous;
    previous = isRetry ? "" : request;
    const step = await model(conversation);
    if (typeof step === "function" || step.kind !== "reply" || step.calls.length > 0) return step;
    return isRetry ? step : { ...step, stream: { breakOff: { after: 7, by: "end" } } };
  };
};

export const FAULTS: ReadonlyMap<string, Fault> = new Map([
  ["rate-limit", failing(1, error(429, "rate_limit_exceeded", "Too many requests.", WAIT))],
  ["server-error", failing(2, error(503, "server_error", "The model is overloaded."))],
  ["dropped", failing(1, drop())],
  ["empty", failing(1, say(""))],
  ["malformed", failing(1, respond(200, '{"id":"', { "content-type": "application/json" }))],
  ["no-credit", failing(Infinity, error(429, "insufficient_quota", "Your credit has run out."))],
  ["overflow", overflow],
  ["circles", circles],
  ["broken-stream", brokenStream],
]);

/** The practice model, with a fault switched on. */
export function faultyFetch(fault: Fault): typeof fetch {
  return createServer(fault(practiceModel), {}, { adapt: meetingDemands });
}
