import { writeError } from "../chat/reply.ts";
import { checkConversation } from "../checks.ts";
import { checkReasoningKept, type Reasoned, SentReplies } from "../echoes.ts";
import { bearerKey, type Endpoint, type Exchange, parseBody, withIds } from "../endpoint.ts";
import { checkOptions, type SimulatorOptions } from "../options.ts";
import { streamError, streamResponse, writeReasoning, writeResponse } from "./reply.ts";
import { checkReasoning, openingsOf, responsesRequest, toConversation } from "./request.ts";
import { checkStrictTools } from "./strict.ts";

export function openaiResponses(options: SimulatorOptions): Endpoint {
  const sentReplies = new SentReplies<Reasoned>();

  function read(body: Record<string, unknown>): Exchange {
    const request = parseBody(responsesRequest, body);
    const conversation = toConversation(request);
    checkOptions(options, conversation);
    checkStrictTools(request);
    checkReasoning(request);
    checkConversation(conversation);
    const openings = openingsOf(request);
    for (const echo of sentReplies.echoesIn(conversation)) {
      checkReasoningKept("reasoning item", echo, openings[echo.turn]);
    }
    return {
      conversation,
      write: (reply) => writeResponse(reply, request, conversation),
      stream: streamResponse,
      remember(reply): void {
        const reasoning = writeReasoning(reply, conversation);
        const calls = withIds(reply.calls, conversation, "call");
        sentReplies.remember(conversation, reasoning && { reasoning, calls });
      },
    };
  }

  return { path: "/responses", keyIn: bearerKey, read, writeError, streamError };
}
