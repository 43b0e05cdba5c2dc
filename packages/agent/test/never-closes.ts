// A program that uses MCP servers twice, and never calls `close`.
import { createSimulator, say, use } from "@byhand/practice";
import { createAgent } from "../src/index.ts";

const step = [use("a__env"), say("Done.")];
const agent = createAgent({
  baseUrl: "http://scripted.invalid/v1",
  model: "scripted",
  fetch: createSimulator([...step, ...step]).fetch,
  builtInTools: false,
  mcpServers: { a: JSON.parse(process.argv[2]) },
  allowedTools: ["a__*"],
});
for (const prompt of ["One", "Two"]) console.log((await agent.run({ prompt })).tools[0].status);
