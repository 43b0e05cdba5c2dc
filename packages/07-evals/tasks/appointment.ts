import type { Task } from "../src/evals/task.ts";

// The server is given on the command line, so the answer is in no file that the agent can read.
const SERVER = `
const inputSchema = { type: "object", properties: { pet: { type: "string" } }, required: ["pet"] };
const tools = [{ name: "appointment", description: "Says when a pet sees the vet.", inputSchema }];
const serverInfo = { name: "vet", version: "1.0.0" };
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const isError = !/thunderbolt/i.test(params?.arguments?.pet);
  const text = isError ? "No such pet is booked in." : "Friday at 11:25.";
  const result = {
    "server/discover": { supportedVersions: ["2026-07-28"], capabilities: { tools: {} } },
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
    "tools/list": { tools },
    "tools/call": { content: [{ type: "text", text }], isError },
  }[method];
  if (result) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;
const config = { mcpServers: { vet: { command: process.execPath, args: ["-e", SERVER] } } };

export const task: Task = {
  prompt: "When is the vet appointment for Thunderbolt?",
  from: 15,
  flags: ["--mcp-config", JSON.stringify(config), "--allow-tool", "vet__appointment"],
  grade: ({ answer, calls }) => ({
    "asks the server": calls.some(
      ({ name, text }) => name === "vet__appointment" && text.includes("11:25"),
    ),
    "gives the time": answer.includes("11:25"),
  }),
  right: [[["vet__appointment", { pet: "Thunderbolt" }]], "On Friday at 11:25."],
  // It asks about the wrong pet, and believes the error.
  wrong: [[["vet__appointment", { pet: "tortoise" }]], "He has no appointment."],
};
