import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Write an MCP client. You are given the code that starts a server, greets it and stops it.

- \`request\` sends a JSON-RPC request under a new id, and waits for the reply. If the server has ended,
  it throws \`ended\`.
- \`receive\` takes one message from the server. A reply settles the request that is \`waiting\` under
  its id, with its result, or else with an \`RpcError\`.
- \`listTools\` asks for \`tools/list\`, and gives the tools.
- \`toTool\` makes one of our tools, called \`name\`, from one of the server's. It has the server's
  description and schema, and runs by sending \`tools/call\`.`,
  holes: [
    { file: "src/mcp/rpc.ts", at: "function receive" },
    { file: "src/mcp/rpc.ts", at: "const request:" },
    { file: "src/mcp/tools.ts", at: "export async function listTools", standIn: "return [];" },
    {
      file: "src/mcp/tools.ts",
      at: "export function toTool",
      standIn: `return {
  name,
  description: "",
  input: z.looseObject({}),
  needs: ["external"],
  async run(): Promise<ToolOutput> {
    throw new Error("This tool does nothing yet.");
  },
};`,
    },
  ],
  hints: [
    "request: take `++lastId`, and return a `new Promise` that puts `{ method, resolve, reject }` in `waiting` under that id. Then `send({ id, method, params })`.",
    "receive: only a reply has no `method`. `waiting.get(id)` has its `resolve` and `reject`, unless nobody is waiting.",
    'listTools: `parseReply(Page, await session.request("tools/list", {}, { signal }))` gives `tools`. A long list also has a `nextCursor`, to send as the next request\'s `cursor`.',
    "toTool: there is no zod schema, so leave `input` empty, and add `jsonSchema: listed.inputSchema`.",
    "toTool: send `{ name: listed.name, arguments: input }`, since the server does not know our name for it. `describeResult(parseReply(Result, reply))` gives the text.",
  ],
  run: {
    args: [
      "src/main.ts",
      "-w",
      "sample",
      "--mcp-config",
      "examples/vet.json",
      "--allow-tool",
      "vet__appointment",
      "When is the vet appointment for Thunderbolt?",
    ],
    shows: "10:40",
  },
  examples: ["examples/vet.json", "examples/vet-server.ts"],
};
