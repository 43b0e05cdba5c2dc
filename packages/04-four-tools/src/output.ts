// tsx checks no types, so a tool can return anything. Its work is done by then: to report a failure
// would have the model do it again.
import { z } from "zod";
import type { ToolOutput } from "./tool.ts";

// Strict, or a record that happens to have a `text` would lose its other fields.
const Output = z.strictObject({
  text: z.string(),
  gaps: z.array(z.string()).optional(),
  note: z.string().optional(),
  data: z.custom<ToolOutput["data"]>().optional(),
  path: z.string().optional(),
});

/** What `workspace.read` gives, which a tool may hand straight on. */
const WholeFile = z
  .object({ text: z.string(), path: z.string(), encoding: z.string(), cut: z.literal(false) })
  .transform(({ text, path }) => ({ text, path }));

/** A string is the text, and any other value that is no `ToolOutput` is sent as JSON. */
export function toOutput(returned: unknown): ToolOutput {
  if (typeof returned === "string") return { text: returned };
  const output = Output.or(WholeFile).safeParse(returned);
  if (output.success) return output.data;
  try {
    return { text: JSON.stringify(returned, asJson) ?? "[Done. The tool returned nothing.]" };
  } catch {
    return { text: "[Done.]", gaps: ["What the tool returned cannot be written as JSON."] };
  }
}

/** For the values that JSON would refuse, or would write as `{}`. */
function asJson(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === "bigint" || value instanceof Error ? String(value) : value;
}
