import { z } from "zod";
import { ApiError } from "../api-error.ts";
import { checkConversation } from "../checks.ts";
import { checkIdsKept, SentReplies } from "../echoes.ts";
import { bearerKey, type Endpoint, type Exchange, parseBody } from "../endpoint.ts";
import { sameJson } from "../json.ts";
import { checkHistoryFields, checkOptions, type SimulatorOptions } from "../options.ts";
import {
  streamCompletion,
  streamError,
  writeCompletion,
  writeError,
  writeMessage,
} from "./reply.ts";
import { chatRequest, toConversation } from "./request.ts";

// Clients may repair or drop these. Any other field is the provider's own, and must come back.
const MESSAGE_FIELDS = ["role", "content", "tool_calls", "refusal", "annotations"];
const CALL_FIELDS = ["id", "type", "function", "index"];

const sentMessage = z.looseObject({ tool_calls: z.array(z.looseObject({})).catch([]) });
type SentMessage = z.infer<typeof sentMessage>;
type Fields = Record<string, unknown>;

export function chatCompletions(options: SimulatorOptions): Endpoint {
  const sentReplies = new SentReplies<SentMessage>();

  function read(body: Record<string, unknown>): Exchange {
    const request = parseBody(chatRequest, body);
    if (request.stream_options && !request.stream) {
      throw new ApiError("'stream_options' is only allowed when 'stream' is true.");
    }
    const conversation = toConversation(request);
    checkOptions(options, conversation);
    const replies = request.messages.filter((message) => message.role === "assistant");
    checkHistoryFields(options, [
      ...replies,
      ...replies.flatMap((reply) => reply.tool_calls ?? []),
    ]);
    checkConversation(conversation);
    for (const { sent, turn, message, earlier } of sentReplies.echoesIn(conversation)) {
      checkFields(sent, replies[turn], MESSAGE_FIELDS);
      checkCallFields(sent.tool_calls, replies[turn]?.tool_calls ?? []);
      checkIdsKept(sent.tool_calls, message, earlier);
    }
    return {
      conversation,
      write: (reply) => writeCompletion(reply, conversation),
      stream: (plain, how) => streamCompletion(plain, !!request.stream_options?.include_usage, how),
      remember: (reply) =>
        sentReplies.remember(conversation, ifHasExtras(writeMessage(reply, conversation))),
    };
  }

  return { path: "/chat/completions", keyIn: bearerKey, read, writeError, streamError };
}

/** The message, if it has fields of the provider's own. */
function ifHasExtras(message: object): SentMessage | undefined {
  const sent = sentMessage.parse(message);
  const extras = [
    ...extrasOf(sent, MESSAGE_FIELDS),
    ...sent.tool_calls.flatMap((call) => extrasOf(call, CALL_FIELDS)),
  ];
  return extras.length > 0 ? sent : undefined;
}

function extrasOf(fields: Fields, standard: string[]): string[] {
  return Object.keys(fields).filter((key) => !standard.includes(key));
}

function checkFields(sent: Fields, echo: Fields | undefined, standard: string[]): void {
  const lost = extrasOf(sent, standard).find((key) => !sameJson(sent[key], echo?.[key]));
  if (lost) throw new ApiError(`The '${lost}' of an earlier reply must be sent back unchanged.`);
}

function checkCallFields(sent: Fields[], echoes: Fields[]): void {
  for (const [index, echo] of echoes.entries()) {
    // A client may leave out a call that it did not run. The others are then known by their ids.
    const call =
      echoes.length === sent.length ? sent[index] : sent.find(({ id }) => id === echo.id);
    if (call) checkFields(call, echo, CALL_FIELDS);
  }
}
