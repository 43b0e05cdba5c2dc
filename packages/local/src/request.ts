import { z } from "zod";
import { invalidRequest } from "./error.ts";
import { JsonSchema } from "./json-schema.ts";

const Text = z.union(
  [
    z.string(),
    z
      .array(z.object({ type: z.literal("text"), text: z.string() }))
      .transform((parts) => parts.map((part) => part.text).join("\n")),
  ],
  "Expected text, which is all that the local model reads",
);

const Call = z.object({
  id: z.string(),
  function: z.object({ name: z.string(), arguments: z.string() }),
});

const Message = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "developer"]), content: Text }),
  z.object({ role: z.literal("user"), content: Text }),
  z.object({
    role: z.literal("assistant"),
    content: Text.nullish(),
    tool_calls: z.array(Call).nullish(),
  }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content: Text }),
]);

const Tool = z.object({
  type: z.literal("function").default("function"),
  function: z.object({
    name: z.string().regex(/^[\w-]{1,64}$/),
    description: z.string().optional(),
    parameters: JsonSchema.optional(),
  }),
});

const ToolChoice = z.union(
  [z.enum(["auto", "none", "required"]), z.object({ function: z.object({ name: z.string() }) })],
  "Expected auto, none, required or a function's name",
);

const ResponseFormat = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["text", "json_object"]) }),
  z.object({
    type: z.literal("json_schema"),
    json_schema: z.object({ description: z.string().nullish(), schema: JsonSchema }),
  }),
]);

const Stop = z.string().min(1, "A stop sequence cannot be empty");

const ChatRequest = z.object({
  messages: z.array(Message).min(1),
  tools: z.array(Tool).nullish(),
  tool_choice: ToolChoice.nullish(),
  parallel_tool_calls: z.boolean().nullish(),
  // Ignoring this would give a reply that looks right, and is not what was asked for.
  n: z.literal(1, "The local model writes one reply to a request").nullish(),
  stop: z.union([Stop, z.array(Stop)]).nullish(),
  response_format: ResponseFormat.nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
  max_tokens: z.int().positive().nullish(),
  max_completion_tokens: z.int().positive().nullish(),
  temperature: z.number().min(0).max(2).nullish(),
  top_p: z.number().min(0).max(1).nullish(),
  seed: z.int().nullish(),
});

export type Message = z.infer<typeof Message>;
export type Tool = z.infer<typeof Tool>;
export type ChatRequest = z.infer<typeof ChatRequest>;

export async function readRequest(request: Request): Promise<ChatRequest> {
  const body = await request.json().catch(() => {
    throw invalidRequest("The request's body is not JSON.");
  });
  const parsed = ChatRequest.safeParse(body);
  if (parsed.success) return parsed.data;

  const faults = parsed.error.issues.map(
    (issue) => `${issue.path.join(".") || "body"}: ${issue.message}.`,
  );
  throw invalidRequest(faults.slice(0, 3).join(" "));
}
