// A schema can mark arguments with `x-mcp-header`, to be repeated in headers for a proxy to read.
import { z } from "zod";

const Fields = z.record(z.string(), z.unknown()).catch({});
const Mark = z.object({
  "x-mcp-header": z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/),
  type: z.enum(["string", "integer", "boolean"]),
});

/** Each marked part of the schema, with the argument that it describes. */
function marksIn(schema: unknown, value?: unknown): { mark: unknown; value: unknown }[] {
  const { properties, "x-mcp-header": header } = Fields.parse(schema);
  const inner = Object.entries(Fields.parse(properties)).flatMap(([name, field]) =>
    marksIn(field, Fields.parse(value)[name]),
  );
  return header === undefined ? inner : [{ mark: schema, value }, ...inner];
}

export function hasValidMarks(schema: unknown): boolean {
  const names = marksIn(schema).map(({ mark }) => nameOf(mark));
  return !names.includes(undefined) && new Set(names).size === names.length;
}

export function headersFor(schema: unknown, input: unknown): Record<string, string> {
  const given = marksIn(schema, input).filter(({ value }) => value !== undefined && value !== null);
  return Object.fromEntries(
    given.map(({ mark, value }) => [`mcp-param-${nameOf(mark)}`, encodeHeader(String(value))]),
  );
}

function nameOf(mark: unknown): string | undefined {
  return Mark.safeParse(mark).data?.["x-mcp-header"].toLowerCase();
}

/** A header can hold only plain ASCII, with no space at either end. */
export function encodeHeader(text: string): string {
  const isPlain = /^[ -~]+$/.test(text) && text === text.trim() && !text.startsWith("=?base64?");
  return isPlain ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
