import { type ErrorCode, parseJson, quoteNumbers, ToolError } from "@byhand/core";
import type { Transport } from "@byhand/core/programs";
import { z } from "zod";

const QUOTED_BOUND = /("(?:min|max|exclusive|multipleOf)\w*"\s*:\s*)"(-?\d[\d.eE+-]*)"/g;

interface Options {
  readonly signal?: AbortSignal;
  readonly seconds?: number;
}

export interface Rpc {
  /** Gives the reply's `result`, or throws its `error`. */
  request(method: string, params: object, options?: Options): Promise<unknown>;
  notify(method: string, params?: object): void;
  readonly transport: Transport;
}

/** A reply that has an `error`, as opposed to no reply at all. */
export class RpcError extends Error {
  readonly code: number;
  readonly data: unknown;

  constructor({ code, message, data }: z.infer<typeof Failure>) {
    super(`The server refused: ${message} (${code})${data ? `\n${JSON.stringify(data)}` : ""}`);
    this.code = code;
    this.data = data;
  }
}

const Failure = z
  .object({ code: z.number(), message: z.string(), data: z.unknown().optional() })
  .catch(({ value }) => ({ code: 0, message: JSON.stringify(value) }));

// A line of a log can be JSON too, and even have an `id`.
const Message = z
  .object({
    jsonrpc: z.literal("2.0"),
    id: z.union([z.number(), z.string(), z.null().transform(() => undefined)]).optional(),
    method: z.string().optional(),
    result: z.unknown().optional(),
    error: z.union([z.null(), z.undefined(), Failure]).optional(),
  })
  .refine(({ method, result, error }) => method || error || result !== undefined);

interface Waiter {
  readonly method: string;
  resolve(result: unknown): void;
  reject(why: unknown): void;
}

/** JSON-RPC. Replies may come in any order, so each is matched to its request by its id. */
export function createRpc(transport: Transport, defaultSeconds: number): Rpc {
  const waiting = new Map<unknown, Waiter>();
  let lastId = 0;
  let ended: unknown;
  let hint = "";
  let hasJustNotified = false;

  function send(body: object, signal?: AbortSignal): Promise<void> | undefined {
    return transport.send(JSON.stringify({ jsonrpc: "2.0", ...body }), signal);
  }

  function notify(method: string, params?: object): void {
    hasJustNotified = true;
    void send({ method, params });
  }

  function receive({ id, method, result, error }: z.infer<typeof Message>): void {
    if (method === undefined) {
      if (error) waiting.get(id)?.reject(new RpcError(error));
      else waiting.get(id)?.resolve(result);
    } else if (id !== undefined) {
      // An older server may send requests of its own, and would wait for ever with no reply.
      const refusal = { error: { code: -32601, message: "Method not found" } };
      void send({ id, ...(method === "ping" ? { result: {} } : refusal) });
    }
  }

  function read(line: string): void {
    // A long id must keep its digits, but a bound in a schema must stay a number.
    const method = [...waiting.values()].at(-1)?.method;
    const exact = method?.startsWith("tools/") ? quoteNumbers(line) : line;
    const json = method === "tools/list" ? exact.replace(QUOTED_BOUND, "$1$2") : exact;
    const message = Message.safeParse(parseJson(json)).data;
    if (!message) {
      hint = ` It wrote a line that is not JSON-RPC: ${line.slice(0, 200)}`;
      return;
    }
    // An error with no id is about our only request, unless it may be about a notification.
    if (message.error && !hasJustNotified && waiting.size === 1) message.id ??= lastId;
    if (!message.method) hasJustNotified = false;
    receive(message);
  }

  async function listen(): Promise<void> {
    for await (const line of transport.lines) read(line);
  }
  listen().catch((why: unknown) => {
    ended = why;
    for (const { reject } of waiting.values()) reject(why);
  });

  const request: Rpc["request"] = async (method, params, options = {}) => {
    const { signal, seconds = defaultSeconds } = options;
    signal?.throwIfAborted();
    if (ended) throw ended;
    const id = ++lastId;
    const over = new AbortController();
    const reply = new Promise((resolve, reject) => {
      waiting.set(id, { method, resolve, reject });
      send({ id, method, params }, over.signal)?.catch(reject);
    });

    function cancel(code: ErrorCode, why: string): void {
      // The specification does not let a client cancel `initialize`.
      if (method !== "initialize") notify("notifications/cancelled", { requestId: id });
      waiting.get(id)?.reject(new ToolError(code, why));
    }
    const silence = `The server did not answer ${method} within ${seconds} s.`;
    const timer = setTimeout(() => cancel("TIMEOUT", silence + hint), seconds * 1000);
    const stop = (): void => cancel("INTERRUPTED", "Cancelled. It may have run.");
    signal?.addEventListener("abort", stop, { signal: over.signal });

    return reply.finally(() => {
      waiting.delete(id);
      clearTimeout(timer);
      over.abort();
    });
  };
  return { request, notify, transport };
}

/** As `schema.parse`, with an error that a person or a model can read. */
export function parseReply<Value>(schema: z.ZodType<Value>, reply: unknown): Value {
  const parsed = schema.safeParse(reply);
  if (parsed.success) return parsed.data;
  const faults = z.prettifyError({ issues: parsed.error.issues.slice(0, 3) });
  throw new Error(`The server's reply is not one that byhand can use.\n${faults}`);
}
