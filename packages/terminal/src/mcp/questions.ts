// In the middle of a call, a server may have a question for the user. MCP calls that elicitation.
import { type Confirmation, messageOf, parseJson } from "@byhand/core";
import type { Transport } from "@byhand/core/programs";
import { z } from "zod";

export type Confirm = (question: Confirmation, signal?: AbortSignal) => Promise<boolean>;

export type Request = (
  method: string,
  params: object,
  options?: { readonly signal?: AbortSignal },
) => Promise<unknown>;

type Ask = (form: unknown, signal?: AbortSignal) => Promise<object>;

const MOST_ROUNDS = 10;

const Form = z.object({
  message: z.string(),
  requestedSchema: z.object({
    properties: z.record(z.string(), z.object({ default: z.unknown().optional() })).default({}),
    required: z.array(z.string()).default([]),
  }),
});

const Message = z.object({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.number(), z.string()]),
  method: z.string(),
  params: z.unknown().optional(),
});

const Unfinished = z.object({
  resultType: z.literal("input_required"),
  inputRequests: z.record(z.string(), z.object({ params: z.unknown() })).default({}),
  requestState: z.string().optional(),
});

/** We have no way to type in a form, so the user can only send its default values, or decline. */
export function askFor(server: string, confirm?: Confirm): Ask {
  return async (params, signal) => {
    const { data } = Form.safeParse(params);
    if (!data) throw new Error("The server has a question that is not a form with a message.");
    const { message, requestedSchema: form } = data;
    const defaults = Object.entries(form.properties).map(([name, field]) => [name, field.default]);
    const content = Object.fromEntries(defaults.filter(([, value]) => value !== undefined));
    if (!confirm || form.required.some((name) => !(name in content))) {
      throw new Error(`The server has a question that byhand cannot put to the user: ${message}`);
    }
    const title = `The MCP server ${JSON.stringify(server)} has a question`;
    const details = { message, answer: content };
    const isYes = await confirm({ title, details, question: "Send it this answer?" }, signal);
    return isYes ? { action: "accept", content } : { action: "decline" };
  };
}

/** An older server asks in a request of its own, while our call waits. */
export function answerRequests(transport: Transport, ask: Ask): Transport {
  /** Is aborted once the call has been settled. */
  let call: AbortSignal | undefined;

  function send(line: string, signal?: AbortSignal): Promise<void> | undefined {
    if (Message.safeParse(parseJson(line)).data?.method === "tools/call") call = signal;
    return transport.send(line, signal);
  }

  async function answer({ id, params }: z.infer<typeof Message>): Promise<void> {
    const reply = await ask(params, call).then(
      (result) => ({ result }),
      (why: unknown) => ({ error: { code: -32603, message: messageOf(why) } }),
    );
    await transport.send(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
  }

  async function* otherLines(): AsyncGenerator<string> {
    for await (const line of transport.lines) {
      const request = Message.safeParse(parseJson(line)).data;
      const isQuestion = request?.method === "elicitation/create";
      if (isQuestion && call?.aborted === false) void answer(request);
      else yield line;
    }
  }
  return { ...transport, send, lines: otherLines() };
}

/** From 2026-07-28 on, the questions come as a result, and we call again with the answers. */
export function answerResults(request: Request, ask: Ask): Request {
  return async (method, call, options) => {
    let answers = {};
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const result = await request(method, { ...call, ...answers }, options);
      const unfinished = Unfinished.safeParse(result).data;
      if (!unfinished) return result;
      const inputResponses: Record<string, unknown> = {};
      for (const [key, { params }] of Object.entries(unfinished.inputRequests)) {
        inputResponses[key] = await ask(params, options?.signal);
      }
      answers = { inputResponses, requestState: unfinished.requestState };
    }
    throw new Error(`The server still has questions after ${MOST_ROUNDS} rounds.`);
  };
}
