// From a server's tools to ours.
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Tool, ToolOutput } from "@byhand/04-four-tools/tool.ts";
import { parseJson, quoteNumbers, ToolError } from "@byhand/core";
import { z } from "zod";
import { coerce } from "./coerce.ts";
import type { Session } from "./connect.ts";
import { parseReply } from "./rpc.ts";

const MOST_PAGES = 100;
const LONGEST_NAME = 64;

const Listed = z.object({
  name: z.string(),
  description: z.string().nullish().catch(undefined),
  inputSchema: z.looseObject({}).catch({}),
});
export type Listed = z.infer<typeof Listed>;

// An item that lacks even a name is no tool, and must not cost us the others.
const tools = z
  .array(z.unknown())
  .transform((items) => items.flatMap((item) => Listed.safeParse(item).data ?? []));
const Page = z.object({ tools, nextCursor: z.string().nullish() });

const text = z
  .string()
  .nullish()
  .catch(({ value }) => JSON.stringify(value));
const Resource = z.object({ uri: text, mimeType: text, text, blob: text });

/** One item of a result. Only `type` is required, so a kind that MCP adds later still parses. */
const Content = Resource.extend({
  type: z.string(),
  name: text,
  title: text,
  description: text,
  data: text,
  resource: Resource.nullish(),
});

const Result = z.object({
  resultType: z.literal("complete").optional(),
  content: z.array(Content).nullish(),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().nullish(),
});

export async function listTools(session: Session, signal?: AbortSignal): Promise<Listed[]> {
  const listed: Listed[] = [];
  let cursor: string | undefined;
  for (let count = 1; count <= MOST_PAGES; count++) {
    const page = parseReply(Page, await session.request("tools/list", { cursor }, { signal }));
    listed.push(...page.tools);
    // Even an empty string is a cursor.
    cursor = page.nextCursor ?? undefined;
    if (cursor === undefined) return listed;
  }
  throw new Error(`The server's list of tools goes on for over ${MOST_PAGES} pages.`);
}

/** One of a server's tools, as one of ours. The model knows it as `name`. */
export function toTool(session: Session, listed: Listed, name: string): Tool {
  return {
    name,
    description: listed.description || listed.name,
    // We have no zod schema. The model is sent the server's own, and the server checks the call.
    input: z.looseObject({}),
    jsonSchema: { ...listed.inputSchema, type: "object" },
    // A server can mark a tool as read-only, but we would have only its word for that.
    needs: ["external"],
    async run(input, _workspace, signal): Promise<ToolOutput> {
      const call = { name: listed.name, arguments: coerce(input, [listed.inputSchema]) };
      const result = parseReply(Result, await session.request("tools/call", call, { signal }));
      const text = describeResult(result);
      if (result.isError) throw new ToolError("EXECUTION_ERROR", text);
      return { text };
    },
  };
}

function describeResult({ content, structuredContent: data }: z.infer<typeof Result>): string {
  const parts = (content ?? []).map(describeContent);
  const isNew = data !== undefined && data !== null && !parts.some((part) => says(part, data));
  return [...parts, ...(isNew ? [JSON.stringify(data)] : [])].join("\n") || "(no content)";
}

/** Many servers give their data twice: as text, and as JSON that may wrap it in one field. */
function says(text: string, data: NonNullable<unknown>): boolean {
  const fields = Object.values(data);
  const forms = fields.length === 1 ? [data, ...fields] : [data];
  const parsed = parseJson(quoteNumbers(text));
  return forms.some((form) => form === text || isDeepStrictEqual(form, parsed));
}

/** A model is sent only text, so an image or other data is replaced by a line that describes it. */
function describeContent(item: z.infer<typeof Content>): string {
  if (item.type === "text") return item.text ?? "";
  if (item.type === "resource_link") {
    const facts = [item.uri, item.name, item.title, item.description, item.mimeType];
    return `[A link to ${facts.filter(Boolean).join(", ")}]`;
  }

  const { uri, mimeType, text, blob = item.data } = item.resource ?? item;
  if (typeof text === "string") return `[From ${uri ?? item.type}]\n${text}`;
  const size = blob && `${Buffer.byteLength(blob, "base64")} bytes`;
  const facts = [item.type, uri, mimeType, size].filter(Boolean);
  return `[Not shown, as it is not text: ${facts.join(", ")}]`;
}

const tidy = (name: string): string => name.replace(/[^\w-]/g, "_");

/** How the name of each of a server's tools starts. */
export const prefixOf = (server: string): string => `${tidy(server)}__`;

/** A name of the form `SERVER__TOOL` that every provider takes. It is added to `taken`. */
export function nameFor(server: string, tool: string, taken: Set<string>): string {
  let name = prefixOf(server) + tidy(tool);
  while (name.length > LONGEST_NAME || taken.has(name)) {
    // A hash and not a count, so that the name is the same in the next run.
    const hash = createHash("sha256").update(JSON.stringify([server, tool, name]));
    name = `${name.slice(0, LONGEST_NAME - 9)}_${hash.digest("hex").slice(0, 8)}`;
  }
  taken.add(name);
  return name;
}
