import { parseJson } from "@byhand/core";
import { z } from "zod";
import { isObject } from "../json.ts";
import type { Call } from "../request/shape.ts";

// Loose, so that a provider's own fields, such as Gemini's signature, are kept.
export const SentCall = z.looseObject({
  id: z.coerce.string().nullish(),
  function: z
    .looseObject({ name: z.string().nullish(), arguments: z.unknown().optional() })
    .nullish(),
});
export type SentCall = z.output<typeof SentCall>;

/** Whether an entry in a list of calls asks for nothing, or is an earlier one sent again. */
export function isNoCall(call: SentCall, index: number, all: SentCall[]): boolean {
  if (!call.function?.name && !call.function?.arguments) return true;
  const isSame = (other: SentCall): boolean =>
    other.id === call.id && requestIn(other) === requestIn(call);
  return Boolean(call.id) && all.slice(0, index).some(isSame);
}

/** What a call asks for, however its JSON is spaced. */
function requestIn({ function: sent }: SentCall): string {
  const args = sent?.arguments;
  return JSON.stringify([sent?.name, typeof args === "string" ? (parseJson(args) ?? args) : args]);
}

/**
 * Repairs one call, and adds its id to `usedIds`. `mayBeCut` means that the token limit was hit.
 * The model's own mistakes stay in, so that it can be told of them.
 */
export function repairCall(
  { index, ...sent }: SentCall,
  usedIds: Set<string>,
  mayBeCut: boolean,
): Call {
  const given = sent.id?.toWellFormed();
  const id = given && !usedIds.has(given) ? given : freshId(usedIds);
  usedIds.add(id);
  const name = sent.function?.name ?? "";
  const args = argumentText(sent.function?.arguments, mayBeCut);
  return { ...sent, id, type: "function", function: { ...sent.function, name, arguments: args } };
}

function freshId(usedIds: Set<string>): string {
  // Nine letters and digits: the only form that Mistral's models take back.
  for (let n = usedIds.size + 1; ; n++) {
    const id = `call${String(n).padStart(5, "0")}`;
    if (!usedIds.has(id)) return id;
  }
}

/** Arguments as JSON text. Repairs only what has one meaning, such as an object encoded twice. */
function argumentText(sent: unknown, mayBeCut: boolean): string {
  const text = typeof sent === "string" ? sent : sent == null ? "" : JSON.stringify(sent);
  if (text.trim() === "") return mayBeCut ? text : "{}";
  const value = parseJson(text);
  if (value === null) return "{}";
  // A stream may hold the place of the arguments with `{}`, before or after the real ones.
  const real = text.replace(/^\{\}(?=\{)|(?<=\})\{\}$/, "");
  if (value === undefined && isObject(parseJson(real))) return real;
  return typeof value === "string" && isObject(parseJson(value)) ? value : text;
}
