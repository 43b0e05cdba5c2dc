import type { Agent } from "../agent.ts";
import type { Chapter } from "../check.ts";
import { hasStopped, heartbeat } from "../commands.ts";
import { expect, expectIn, quote } from "../failure.ts";
import type { Lab } from "../lab.ts";

const BEATS = "../mcp/beats.txt";

// It knows no `server/discover`, and says so, which sends a newer client on to `initialize`.
const SERVER = `
const inputSchema = { type: "object", properties: { shelf: { type: "string" } }, required: ["shelf"] };
const methods = {
  initialize: ({ protocolVersion = "2025-06-18" }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "shop", version: "1.0.0" },
  }),
  ping: () => ({}),
  "tools/list": () => ({
    tools: [
      { name: "count", description: "Count the lamps on a shelf.", inputSchema },
      { name: "clear", description: "Throw away the lamps on a shelf.", inputSchema },
    ],
  }),
  "tools/call": ({ name, arguments: args }) => ({
    content: [{ type: "text", text: "The shop ran " + name + " on shelf " + args?.shelf }],
  }),
};
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  if (!line.trim()) return;
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result = methods[method]?.(params ?? {});
  const reply = result ? { result } : { error: { code: -32601, message: "Method not found" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
});
`;

export const chapter: Chapter = {
  contract: `
- \`--mcp-config FILE\` names a JSON file: \`{"mcpServers": {"SERVER": {"command": "…", "args": […]}}}\`.
  The agent starts each server, and speaks MCP to it over stdio.
- A server's tools are offered as \`SERVER__TOOL\`. The one that \`--allow-tool SERVER__TOOL\` names is
  called with nobody asked, and the others are not.
- The server ends with the agent, even one that goes on after its input is closed.`,
  checks: [
    {
      id: "15.tools",
      behaviour: "A server's tools are offered as SERVER__TOOL, and a call goes to the server",
      mistake:
        "Send initialize, then tools/list. Offer each tool beside your own, with two underscores after the server's name, and its inputSchema as the parameters.",
      anchor: "offer-its-tools",
      async run(lab): Promise<void> {
        const agent = startWith(lab, SERVER);
        const { body, tools } = await agent.offering("read_file");
        expect(tools.includes("shop__count"), "shop__count among the tools", tools.join(", "));
        const tool = body.tools?.find((each) => each.function.name === "shop__count");
        const parameters = JSON.stringify(tool?.function.parameters) ?? "none";
        expect(parameters.includes("shelf"), "its argument shelf in the parameters", parameters);

        lab.mistake =
          "Send tools/call with the tool's own name, without SERVER__, and the arguments as an object. The result's text is in its content list.";
        expectIn(await agent.call("shop__count", { shelf: "B" }), "The shop ran count on shelf B");
      },
    },
    {
      id: "15.allow",
      behaviour: "A tool that --allow-tool does not name is not called",
      mistake:
        "A server's tool can do anything, so ask first, as for a write. With nobody to ask, refuse it.",
      anchor: "ask-before-a-call",
      async run(lab): Promise<void> {
        const agent = startWith(lab, SERVER);
        await agent.offering("shop__count");
        const [result = ""] = await agent.calls([{ name: "shop__clear", args: { shelf: "B" } }]);
        expect(!result.includes("The shop ran"), "a refusal", quote(result));
      },
    },
    {
      id: "15.end",
      behaviour: "The server ends with the agent",
      mistake:
        "When the run is over, close the server's input and then kill it. This server, like some real ones, does not end by itself.",
      anchor: "talk-to-the-server",
      async run(lab): Promise<void> {
        const agent = startWith(lab, SERVER + heartbeat(lab.path(BEATS)));
        await agent.offering("shop__count");
        await agent.finish();
        expect(await hasStopped(lab, agent, BEATS), "the server to have ended", "it still runs");
      },
    },
  ],
};

function startWith(lab: Lab, server: string): Agent {
  const shop = { command: "node", args: [lab.path("../mcp/shop.cjs")] };
  const config = JSON.stringify({ mcpServers: { shop } });
  lab.write({ "../mcp/shop.cjs": server, "../mcp/config.json": config });
  return lab.start(["--mcp-config", lab.path("../mcp/config.json"), "--allow-tool", "shop__count"]);
}
