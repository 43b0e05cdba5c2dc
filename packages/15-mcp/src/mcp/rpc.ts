import { type ErrorCode, parseJson, ToolError } from "@byhand/core";
import type { Program } from "@byhand/core/programs";
import { z } from "zod";

export interface Rpc {
  /** Gives the reply's `result`, or throws its `error`. */
  request(method: string, params: object, signal?: AbortSignal, seconds?: number): Promise<unknown>;
  notify(method: string, params?: object): void;
  close(): Promise<void>;
}

/** A reply that has an `error`, as opposed to no reply at all. */
export class RpcError extends Error {
  readonly code: number;

  constructor({ code, message }: { code: number; message: string }) {
    super(`The server refused: ${message} (${code})`);
    this.code = code;
  }
}

const Message = z.object({
  id: z.union([z.number(), z.string()]).optional(),
  method: z.string().optional(),
  result: z.unknown().optional(),
  error: z.object({ code: z.number(), message: z.string() }).nullish(),
});

type Waiter = { resolve(result: unknown): void; reject(why: unknown): void };

/** JSON-RPC, one message a line. Replies may come in any order, so each is matched by its id. */
export function createRpc(program: Program, defaultSeconds: number): Rpc {
  const waiting = new Map<unknown, Waiter>();
  let lastId = 0;
  let ended: unknown;
  let hint = "";

  const send = (body: object): void => program.send(JSON.stringify({ jsonrpc: "2.0", ...body }));
  const notify: Rpc["notify"] = (method, params) => send({ method, params });

  function receive({ id, method, result, error }: z.infer<typeof Message>): void {
    if (method === undefined) {
      if (error) waiting.get(id)?.reject(new RpcError(error));
      else waiting.get(id)?.resolve(result);
    } else if (id !== undefined) {
      // An older server may send requests of its own, and would wait for ever with no reply.
      const refusal = { error: { code: -32601, message: "Method not found" } };
      send({ id, ...(method === "ping" ? { result: {} } : refusal) });
    }
  }

  async function listen(): Promise<void> {
    for await (const line of program.lines) {
      const message = Message.safeParse(parseJson(line));
      if (message.success) receive(message.data);
      else hint = ` It wrote a line that is not JSON-RPC: ${line.slice(0, 200)}`;
    }
  }
  listen().catch((why: unknown) => {
    ended = why;
    for (const { reject } of waiting.values()) reject(why);
  });

  const request: Rpc["request"] = async (method, params, signal, seconds = defaultSeconds) => {
    signal?.throwIfAborted();
    if (ended) throw ended;
    const id = ++lastId;
    const reply = new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));

    function cancel(code: ErrorCode, why: string): void {
      // The specification does not let a client cancel `initialize`.
      if (method !== "initialize") notify("notifications/cancelled", { requestId: id });
      waiting.get(id)?.reject(new ToolError(code, why));
    }
    const silence = `The server did not answer ${method} within ${seconds} s.`;
    const timer = setTimeout(() => cancel("TIMEOUT", silence + hint), seconds * 1000);
    const stop = (): void => cancel("INTERRUPTED", "Cancelled. It may have run.");
    signal?.addEventListener("abort", stop);

    send({ id, method, params });
    return reply.finally(() => {
      waiting.delete(id);
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    });
  };
  return { request, notify, close: program.stop };
}

/** As `schema.parse`, with an error that a person or a model can read. */
export function parseReply<Value>(schema: z.ZodType<Value>, reply: unknown): Value {
  const parsed = schema.safeParse(reply);
  if (parsed.success) return parsed.data;
  const faults = z.prettifyError({ issues: parsed.error.issues.slice(0, 3) });
  throw new Error(`The server's reply is not one that byhand can use.\n${faults}`);
}
