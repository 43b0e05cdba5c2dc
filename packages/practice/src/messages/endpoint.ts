import { ApiError } from "../api-error.ts";
import { checkConversation } from "../checks.ts";
import { checkReasoningKept, type Reasoned, SentReplies } from "../echoes.ts";
import { type Endpoint, type Exchange, parseBody, withIds } from "../endpoint.ts";
import { checkOptions, type SimulatorOptions } from "../options.ts";
import { streamError, streamMessage, writeError, writeMessage, writeThinking } from "./reply.ts";
import { checkResultsComeFirst, messagesRequest, openingsOf, toConversation } from "./request.ts";
import { checkSignatures, isBoundTo } from "./signature.ts";

const VERSIONS = ["2023-06-01", "2026-10-21"];

export function anthropicMessages(options: SimulatorOptions): Endpoint {
  const sentReplies = new SentReplies<Reasoned>();
  // Once a block has been refused as stale, a client may drop them all.
  let hasRefusedOne = false;

  function read(body: Record<string, unknown>, headers: Headers): Exchange {
    if (!VERSIONS.includes(headers.get("anthropic-version") ?? "")) {
      throw new ApiError(`The header 'anthropic-version' is required: ${VERSIONS.join(" or ")}.`);
    }
    const request = parseBody(messagesRequest, body);
    const conversation = toConversation(request);
    checkOptions(options, conversation);
    checkResultsComeFirst(request);
    checkConversation(conversation);
    checkSignatures(request, () => {
      hasRefusedOne = true;
    });
    const openings = openingsOf(request);
    for (const echo of hasRefusedOne ? [] : sentReplies.echoesIn(conversation)) {
      if (!isBoundTo(echo.sent.reasoning, { ...conversation, messages: echo.earlier })) continue;
      checkReasoningKept("thinking block", echo, openings[echo.turn]);
    }
    return {
      conversation,
      write: (reply) => writeMessage(reply, conversation),
      stream: streamMessage,
      remember(reply): void {
        const reasoning = writeThinking(reply, conversation);
        const calls = withIds(reply.calls, conversation, "toolu");
        sentReplies.remember(conversation, reasoning && { reasoning, calls });
      },
    };
  }

  return {
    path: "/v1/messages",
    keyIn: (headers) => headers.get("x-api-key") ?? undefined,
    read,
    writeError,
    streamError,
  };
}
