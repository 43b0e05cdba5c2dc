// What a client must send back of an earlier reply, in any format.
import { ApiError } from "./api-error.ts";
import { type Conversation, idsIn, type Message } from "./conversation.ts";
import { sameJson } from "./json.ts";

/** An earlier reply, as a request brings it back. */
interface Echo<Sent> {
  sent: Sent;
  /** Which assistant message it is, counted from 0. */
  turn: number;
  message: Message;
  earlier: Message[];
}

/** What each reply had that must come back. */
export class SentReplies<Sent> {
  readonly #replies = new Map<string, Sent>();

  remember({ messages }: Conversation, sent: Sent | undefined): void {
    if (sent) this.#replies.set(placeAfter(messages), sent);
    else this.#replies.delete(placeAfter(messages));
  }

  echoesIn({ messages }: Conversation): Echo<Sent>[] {
    if (this.#replies.size === 0) return [];
    const replies = [...messages.entries()].filter(([, { role }]) => role === "assistant");
    return replies.flatMap(([index, message], turn) => {
      const earlier = messages.slice(0, index);
      const sent = this.#replies.get(placeAfter(earlier));
      return sent ? [{ sent, turn, message, earlier }] : [];
    });
  }
}

/** A key for a point in a conversation. It omits ids and results, which a client may change. */
function placeAfter(messages: Message[]): string {
  return JSON.stringify(messages.map(({ role, text }) => (role === "user" ? text : role)));
}

export interface Reasoned {
  reasoning: object;
  calls: { id: unknown }[];
}

/** Reasoning must come back unchanged, as the `opening` of its reply, and with the same call ids. */
export function checkReasoningKept(noun: string, echo: Echo<Reasoned>, opening: unknown): void {
  const { sent, message, earlier } = echo;
  if (!sameJson(sent.reasoning, opening)) {
    throw new ApiError(`The ${noun} of an earlier reply must come back unchanged, and first.`);
  }
  checkIdsKept(sent.calls, message, earlier);
}

/** The client has to replace an id that is empty or repeated, and no other. */
export function checkIdsKept(calls: { id?: unknown }[], echo: Message, earlier: Message[]): void {
  const echoed: unknown[] = idsIn([echo]);
  // A client that ran none of the calls, as after a refusal, leaves them all out.
  if (echoed.length === 0) return;
  const sent = calls.map(({ id }) => id);
  const all = [...idsIn(earlier), ...sent];
  for (const id of sent) {
    const isRepeated = all.indexOf(id) !== all.lastIndexOf(id);
    if (id && !isRepeated && !echoed.includes(id)) {
      throw new ApiError(`The call id '${id}' must be sent back unchanged.`);
    }
  }
}
