import { parseJson, quoteNumbers, refuseNotices, ToolError } from "@byhand/core";
import { z } from "zod";
import type { Tool } from "./tool.ts";

/** A model's arguments are only text. Nothing says that they are JSON, let alone an object. */
export function parseArguments(text: string): Record<string, unknown> {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    throw new ToolError("INVALID_PARAM", "The arguments are not valid JSON, or were cut off.");
  }
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw new ToolError("INVALID_PARAM", "The arguments must be a JSON object.");
  }
  if (quoteNumbers(text) !== text) {
    throw new ToolError("INVALID_PARAM", "A number is too long to keep exact. Put it in quotes.");
  }
  return { ...input };
}

/** Validates the model's arguments against the tool's zod schema. */
export function checkInput(tool: Tool, input: Record<string, unknown>): Record<string, unknown> {
  if (!isCheckedByWorkspace(tool)) refuseNotices(input);
  if (tool.jsonSchema) return input;
  // Models often write null for an argument that they mean to leave out.
  const given = Object.entries(coerceArguments(tool, input)).filter(
    ([name, value]) => value !== null || tool.input.shape[name]?.safeParse(null).success,
  );
  // Strict, or a misspelt argument would be dropped and the tool would do something else.
  const checked = tool.input.strict().safeParse(Object.fromEntries(given));
  if (checked.success) return checked.data;

  const names = Object.keys(tool.input.shape).join(", ");
  const problems = z.prettifyError(checked.error);
  throw new ToolError("INVALID_PARAM", `${tool.name} takes: ${names}.\n${problems}`);
}

/** The workspace checks a previewed write itself: it knows which notices the file already has. */
function isCheckedByWorkspace({ needs = [], preview }: Tool): boolean {
  return needs.every((need) => need === "read" || (need === "write" && preview));
}

/** Models put numbers, booleans and even lists in quotes, and leave them off text such as 404. */
function coerceArguments(tool: Tool, input: Record<string, unknown>): Record<string, unknown> {
  const coerced = { ...input };
  for (const [name, field] of Object.entries<z.ZodType>(tool.input.shape)) {
    if (field.safeParse(input[name]).success) continue;
    const other = otherForm(input[name]);
    if (other !== undefined && field.safeParse(other).success) coerced[name] = other;
  }
  return coerced;
}

/** The value with its quotes taken off or put on, if that leaves its meaning as it is. */
export function otherForm(value: unknown): unknown {
  // Only whole numbers are quoted, since others could lose digits: 1.10 would be "1.1".
  if (typeof value !== "string") return Number.isSafeInteger(value) ? String(value) : undefined;
  // A number that would lose digits stays text.
  const parsed = parseJson(quoteNumbers(value));
  return parsed === null || typeof parsed === "string" ? undefined : parsed;
}
