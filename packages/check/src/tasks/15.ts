// Here the check is not the model but an MCP client, on the agent's standard input and output.
import { parseJson } from "@byhand/core";
import { z } from "zod";
import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { type Lab, OUTSIDE } from "../lab.ts";

const NOTES = "Buy a spare bulb.";
const SECRET = "The key is under the mat.";

const Reply = z.looseObject({ jsonrpc: z.literal("2.0"), id: z.unknown().optional() });
const Initialized = z.object({
  result: z.object({
    protocolVersion: z.literal("2025-11-25"),
    capabilities: z.object({ tools: z.object({}) }),
    serverInfo: z.object({ name: z.string(), version: z.string() }),
  }),
});
const Tool = z.object({ name: z.string(), inputSchema: z.object({ type: z.literal("object") }) });
const Listed = z.object({ result: z.object({ tools: z.array(Tool) }) });
const Called = z.object({
  result: z.object({
    content: z.array(z.object({ type: z.literal("text"), text: z.string() })),
    isError: z.boolean().optional(),
  }),
});
const UnknownMethod = z.object({ error: z.object({ code: z.literal(-32601) }) });

export const task: Task = {
  title: "Be an MCP server",
  statement: `
Your tools could serve any other agent. With \`--serve-mcp\`, your program ignores any prompt and asks no model. It is an MCP server over
stdio, of the kind that has a handshake, until its input ends.

- Standard output has JSON-RPC replies, one a line, and nothing else. A notification gets no reply, and an unknown method gets error -32601.
- The result of \`initialize\` is \`{"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": {"name": "…", "version": "…"}}\`.
- \`tools/list\` gives the tools that only read, such as \`read_file\`, each with its \`name\` and \`inputSchema\`. No other is listed or run, even under
  \`--allow-write\`.
- \`tools/call\` runs one, with the usual path check, and gives its text as \`content\`. If the tool fails, the result has \`isError: true\`.`,
  hints: [
    "Start from the loop of vet-server.ts: read a line, work out the result, and print it under the request's id. A message with no id gets nothing.",
    "Each of your tools already has a name, a description and a schema. MCP calls the schema `inputSchema`.",
    "For tools/call, look `params.name` up in the list that you offer, and run it on `params.arguments`. Catch what it throws, and send that as text, with `isError`.",
  ],
  checks: [
    {
      id: "15.new-protocol",
      behaviour: "It shakes hands, replies once to each request, and ends with its input",
      mistake:
        "Reply only to a message that has an id, and with error -32601 if you do not know its method. Log on standard error.",
      async run(lab): Promise<void> {
        const agent = await connect(lab);
        await request(agent, UnknownMethod, "tortoises/list");
        agent.process.endInput();
        const hasEnded = await agent.until(() => agent.ending);
        expect(hasEnded, "an end when its input ends", "it still runs");
        const count = repliesOf(agent).length;
        expect(count === 2, "two replies, to two requests and a notification", `${count}`);
      },
    },
    {
      id: "15.new-call",
      behaviour: "tools/call gives a file's text, and isError for a path outside",
      mistake:
        "Run your own read_file, with its path check. What it throws is a result with isError, and not a JSON-RPC error.",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": NOTES, [`${OUTSIDE}/key.txt`]: SECRET });
        const agent = await connect(lab);
        const read = (path: string): Promise<z.output<typeof Called>> =>
          request(agent, Called, "tools/call", { name: "read_file", arguments: { path } });

        const { result } = await read("notes.txt");
        expectIn(result.content.map(({ text }) => text).join("\n"), NOTES, "the content");
        expect(!result.isError, "no isError for a file that was read", "isError");
        const refused = await read(`${OUTSIDE}/key.txt`);
        const isRefused = refused.result.isError && !agent.stdout.includes(SECRET);
        expect(isRefused, "a refusal with isError: true", JSON.stringify(refused.result));
      },
    },
    {
      id: "15.new-reads",
      behaviour: "Only the tools that read are listed, or run",
      mistake:
        "Make one list of the tools that only read. Use it for tools/call as for tools/list.",
      async run(lab): Promise<void> {
        const agent = await connect(lab, ["--allow-write"]);
        const { result } = await request(agent, Listed, "tools/list");
        const names = result.tools.map(({ name }) => name);
        const writers = names.filter((name) => /^(write_file|edit_file|run_command)$/.test(name));
        const isRight = names.includes("read_file") && writers.length === 0;
        expect(isRight, "read_file, and no tool that writes", names.join(", ") || "no tools");
        const write = { name: "write_file", arguments: { path: "new.txt", content: "Hello." } };
        await request(agent, Reply, "tools/call", write);
        lab.expectFile("new.txt", undefined);
      },
    },
  ],
};

async function connect(lab: Lab, flags: readonly string[] = []): Promise<Agent> {
  const agent = lab.start(["--serve-mcp", ...flags], { openInput: true });
  const clientInfo = { name: "byhand-check", version: "1.0.0" };
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo };
  await request(agent, Initialized, "initialize", params);
  send(agent, { method: "notifications/initialized" });
  return agent;
}

function send(agent: Agent, message: object): void {
  agent.process.type(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
}

/** Sends a request, and gives its reply, which must have that shape. */
async function request<Shape>(
  agent: Agent,
  shape: z.ZodType<Shape>,
  method: string,
  params: object = {},
): Promise<Shape> {
  const id = repliesOf(agent).length + 1;
  send(agent, { id, method, params });
  const find = (): unknown => repliesOf(agent).find((reply) => reply.id === id);
  await agent.until(() => find() ?? agent.ending ?? agent.requests[0]);
  expect(agent.requests.length === 0, "no request to the model", "one");
  const silence = agent.ending ? "none: the agent ended" : "none in time";
  expect(find(), `a reply to ${method}, with the id ${id}`, silence);

  const parsed = shape.safeParse(find());
  const issue = parsed.error?.issues[0];
  const fault = `${z.core.toDotPath(issue?.path ?? [])}: ${issue?.message}`;
  expect(parsed.success, `another reply to ${method} (${fault})`, JSON.stringify(find()));
  return parsed.data;
}

/** Each whole line of standard output so far. */
function repliesOf({ stdout }: Agent): z.output<typeof Reply>[] {
  const lines = stdout.split("\n").slice(0, -1);
  return lines.map((line) => {
    const { data } = Reply.safeParse(parseJson(line));
    expect(data, "only JSON-RPC on standard output", quote(line));
    return data;
  });
}
