// `response_format`. A grammar gives the reply its shape, and what a grammar cannot enforce, such
// as a `pattern`, is checked at the end. So a whole reply fits its schema, or is an error.
import { messageOf, parseJson } from "@byhand/core";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { invalidRequest, LocalError } from "./error.ts";
import { createGrammar, spacedJson } from "./formats/grammar.ts";
import type { JsonSchema } from "./json-schema.ts";
import type { ChatRequest } from "./request.ts";
import type { Turn } from "./turns.ts";

export interface JsonReply {
  readonly grammar: string;
  /** A grammar only rules tokens out. The model must also be told what is wanted. */
  askIn(turns: readonly Turn[]): Turn[];
  check(text: string): void;
}

export function toJsonReply(format: ChatRequest["response_format"]): JsonReply | undefined {
  if (!format || format.type === "text") return undefined;
  const given = format.type === "json_schema" ? format.json_schema : undefined;
  const schema: JsonSchema = given?.schema ?? { type: "object" };
  const request = given
    ? `Give the answer as JSON that fits this schema: ${spacedJson(schema)}\n${given.description ?? ""}`
    : "Give the answer as a JSON object.";
  try {
    const grammar = createGrammar();
    return {
      grammar: grammar.toText(grammar.json(schema)),
      askIn: (turns) => withRequest(turns, request.trim()),
      check: checkerOf(schema),
    };
  } catch (error) {
    throw invalidRequest(`response_format: The schema cannot be used (${messageOf(error)}).`);
  }
}

function withRequest(turns: readonly Turn[], text: string): Turn[] {
  const last = turns.at(-1);
  if (last?.role !== "user") return [...turns, { role: "user", text, calls: [] }];
  return turns.with(-1, { ...last, text: `${last.text}\n\n${text}` });
}

function checkerOf(schema: JsonSchema): JsonReply["check"] {
  const isOld = "$schema" in schema && String(schema.$schema).includes("draft-0");
  const ajv = new (isOld ? Ajv : Ajv2020)({ strict: false, logger: false });
  const fits = formats.default(ajv).compile({ ...schema, $schema: undefined, $async: false });
  return (text) => {
    const value = parseJson(text);
    if (value !== undefined && fits(value)) return;
    const fault =
      value === undefined ? "it is not JSON" : ajv.errorsText(fits.errors, { dataVar: "reply" });
    throw new LocalError(
      422,
      "json_validate_failed",
      `The model's reply does not fit response_format: ${fault}.`,
    );
  };
}
