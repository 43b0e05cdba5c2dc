// What a request demands of its reply, in any of the three formats. A script says what it is told
// to, but the practice model must meet each demand or refuse it.
import { z } from "zod";
import { ApiError } from "./api-error.ts";
import { parseBody } from "./endpoint.ts";
import type { Responder, Step } from "./steps.ts";

const format = z.object({ type: z.string() }).nullish();
const stops = z.union([z.string().min(1), z.array(z.string().min(1))]).nullish();
const choice = z.object({
  type: z.string(),
  name: z.string().optional(),
  function: z.object({ name: z.string() }).optional(),
});

const demands = z.object({
  response_format: format,
  text: z.object({ format }).nullish(),
  output_config: z.object({ format }).nullish(),
  stop: stops,
  stop_sequences: stops,
  tool_choice: z.preprocess(
    (sent) => (typeof sent === "string" ? { type: sent } : sent),
    choice.nullish(),
  ),
});

export function meetingDemands(model: Responder, body: unknown): Responder {
  const sent = parseBody(demands, body);
  const wanted = sent.response_format ?? sent.text?.format ?? sent.output_config?.format;
  if (wanted && wanted.type !== "text") {
    throw new ApiError(`The practice model writes only text, and not ${wanted.type}.`);
  }
  const { type = "auto", function: named, name = named?.name } = sent.tool_choice ?? {};
  const isForced = type !== "auto" && type !== "none";

  return async (conversation): Promise<Step> => {
    const allowed = conversation.tools.filter((tool) => tool.name === (name ?? tool.name));
    if (isForced && allowed.length === 0) {
      throw new ApiError(`Invalid 'tool_choice': no tool ${name ? `'${name}' ` : ""}is offered.`);
    }
    const step = await model({ ...conversation, tools: type === "none" ? [] : allowed });
    if (typeof step === "function" || step.kind !== "reply") return step;
    if (isForced && step.calls.length === 0) {
      throw new ApiError(
        "'tool_choice' demands a call, and no rule of the practice model makes one here.",
      );
    }

    const { text = "" } = step;
    const sequences = [sent.stop ?? sent.stop_sequences ?? []].flat();
    const starts = sequences.map((stop) => text.indexOf(stop)).filter((index) => index >= 0);
    if (starts.length === 0) return step;
    return { ...step, text: text.slice(0, Math.min(...starts)), calls: isForced ? step.calls : [] };
  };
}
