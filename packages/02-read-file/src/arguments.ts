import { ToolError } from "@byhand/core";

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
  return { ...input };
}
