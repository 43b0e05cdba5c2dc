import type { Conversation } from "./conversation.ts";

export interface Call {
  name: string;
  /** A string goes out as it is, so that a script can send broken JSON. */
  args: object | string;
  /** Merged into the call on Chat Completions. The other wires take only `id`. */
  fields: object;
}

/** How a stream goes wrong. */
export interface BreakOff {
  /** How many events are sent first. A negative number counts from the end. */
  after: number;
  /** "failed" is `response.failed` on Responses, and the same as "error" on the other wires. */
  by: "end" | "drop" | "stall" | "error" | "failed";
  /** The error's code or type, such as `rate_limit_error`. Without one, the server is at fault. */
  code?: string;
  message?: string;
}

export interface StreamOptions {
  /** Sizes in UTF-16 units, used in turn. Without this, a piece is a word. */
  cut?: number[];
  /** What the pieces of a call have as their `index`, on Chat Completions. */
  index?: "counted" | "none" | "zero";
  breakOff?: BreakOff;
}

export interface Reply {
  kind: "reply";
  text?: string;
  calls: Call[];
  /** Sent as the wire's own kind of reasoning, which must come back unchanged. */
  reasoning?: string;
  /** "length", "content_filter" and "refusal" are put in each wire's own terms. */
  finish?: string;
  /** Merged into the message on Chat Completions, and into the whole body on the other wires. */
  fields?: object;
  /** How it is sent, if the request asks for a stream. */
  stream?: StreamOptions;
}

/** A step that is the same whatever the request. */
export type FixedStep =
  | Reply
  | { kind: "response"; status: number; body: unknown; headers: Record<string, string> }
  | { kind: "hang" };

export type Responder = (conversation: Conversation) => Step | Promise<Step>;

export type Step = FixedStep | Responder;

export function finishOf(reply: Reply): string {
  return reply.finish ?? (reply.calls.length > 0 ? "tool_calls" : "stop");
}

type Extra = Pick<Reply, "reasoning" | "finish" | "fields" | "stream">;

export function say(text: string, extra: Extra = {}): Step {
  return { kind: "reply", text, calls: [], ...extra };
}

export function call(name: string, args: object | string = {}, fields: object = {}): Call {
  return { name, args, fields };
}

export function calls(list: Call[], extra: Extra & Pick<Reply, "text"> = {}): Step {
  return { kind: "reply", calls: list, ...extra };
}

export function use(name: string, args?: object | string): Step {
  return calls([call(name, args)]);
}

/** Any HTTP response. A string is sent as it is, anything else as JSON. */
export function respond(status: number, body: unknown, headers: Record<string, string> = {}): Step {
  return { kind: "response", status, body, headers };
}

/** The connection breaks before any answer: `fetch` throws, as Node's does. */
export function drop(): Step {
  return () => {
    const cause = Object.assign(new Error("read ECONNRESET"), { code: "ECONNRESET" });
    throw new TypeError("fetch failed", { cause });
  };
}

/** No answer, until the request is aborted. */
export function hang(): Step {
  return { kind: "hang" };
}
