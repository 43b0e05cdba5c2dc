// In the middle of a call, a server may have a question for the user. MCP calls that elicitation.
import type { Confirmation } from "@byhand/core";
import { z } from "zod";
import type { Session } from "./connect.ts";
import { type Options, parseReply } from "./rpc.ts";

export type Confirm = (question: Confirmation, signal?: AbortSignal) => Promise<boolean>;

const MOST_ROUNDS = 10;

const Form = z.object({
  message: z.string(),
  requestedSchema: z.object({
    properties: z.record(z.string(), z.object({ default: z.unknown().optional() })).default({}),
    required: z.array(z.string()).default([]),
  }),
});

const Unfinished = z.object({
  resultType: z.literal("input_required"),
  inputRequests: z.record(z.string(), z.object({ params: z.unknown() })).default({}),
  requestState: z.string().optional(),
});

/** We have no way to type in a form, so the user can only send its default values, or decline. */
export function askFor(tool: string, confirm?: Confirm): Options["ask"] {
  return async (params, signal) => {
    const { message, requestedSchema: form } = parseReply(Form, params);
    const defaults = Object.entries(form.properties).map(([name, field]) => [name, field.default]);
    const content = Object.fromEntries(defaults.filter(([, value]) => value !== undefined));
    if (!confirm || form.required.some((name) => !(name in content))) {
      throw new Error(`The server has a question that byhand cannot put to the user: ${message}`);
    }
    const title = `The server of ${tool} has a question`;
    const details = { message, answer: content };
    const isYes = await confirm({ title, details, question: "Send it this answer?" }, signal);
    return isYes ? { action: "accept", content } : { action: "decline" };
  };
}

/** From 2026-07-28 on, the questions come as a result, and we call again with the answers. */
export async function callTool(session: Session, call: object, options: Options): Promise<unknown> {
  let answers = {};
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const result = await session.request("tools/call", { ...call, ...answers }, options);
    const unfinished = Unfinished.safeParse(result).data;
    if (!unfinished) return result;
    const inputResponses: Record<string, unknown> = {};
    for (const [key, { params }] of Object.entries(unfinished.inputRequests)) {
      inputResponses[key] = await options.ask?.(params, options.signal);
    }
    answers = { inputResponses, requestState: unfinished.requestState };
  }
  throw new Error(`The server still has questions after ${MOST_ROUNDS} rounds.`);
}
