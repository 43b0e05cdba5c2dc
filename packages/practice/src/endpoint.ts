import { z } from "zod";
import { ApiError } from "./api-error.ts";
import type { Conversation } from "./conversation.ts";
import { idsIn } from "./conversation.ts";
import type { BreakOff, Call, Reply, StreamOptions } from "./steps.ts";

/** A fixed time, so that the same conversation always gives the same bytes. */
export const CREATED = 1_800_000_000;

/** A request that was accepted, and the ways to reply to it in its own format. */
export interface Exchange {
  conversation: Conversation;
  write(reply: Reply): object;
  /** What `write` gave, as server-sent events. */
  stream(body: object, options?: StreamOptions): string[];
  /** Records what the client must send back later. Called only once a reply was sent whole. */
  remember(reply: Reply): void;
}

/** One wire format: it reads a request, and throws an `ApiError` if that is not valid. */
export interface Endpoint {
  /** How the URL's path ends. */
  path: string;
  keyIn(headers: Headers): string | undefined;
  read(body: Record<string, unknown>, headers: Headers): Exchange;
  writeError(error: ApiError): object;
  /** The event that ends the stream of `body` with an error, after `sent` others. */
  streamError(breakOff: BreakOff, body: object, sent: number): string;
}

export function bearerKey(headers: Headers): string | undefined {
  return headers.get("authorization")?.match(/^Bearer (.*)$/)?.[1];
}

export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const param = z.core.toDotPath(issue?.path ?? []);
  throw new ApiError(`Invalid '${param || "request"}': ${issue?.message}.`, { param });
}

/** Optional fields that a provider knows and the simulator does not look into. */
export function ignored(...names: string[]): Record<never, z.ZodType> {
  return Object.fromEntries(names.map((name) => [name, z.unknown().optional()]));
}

type CallWithId = Call & { id: unknown };

/** Gives each call the id that its script names, or else one that the conversation has not used. */
export function withIds(list: Call[], { messages }: Conversation, prefix: string): CallWithId[] {
  const taken = new Set(idsIn(messages));
  let number = taken.size;
  return list.map((call) => {
    do number++;
    while (taken.has(`${prefix}_${number}`));
    return { ...call, id: "id" in call.fields ? call.fields.id : `${prefix}_${number}` };
  });
}

export function argumentText(args: Call["args"]): string {
  return typeof args === "string" ? args : JSON.stringify(args);
}

/** Stands in for a signature or encryption. It has no secret, so any simulator can verify it. */
export function checksum(text: string): string {
  let sum = 0;
  for (const byte of new TextEncoder().encode(text)) sum = (sum * 31 + byte) % 2 ** 32;
  return btoa(`practice:${sum}`);
}
