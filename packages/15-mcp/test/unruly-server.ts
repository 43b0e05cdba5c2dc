// A server whose tools misbehave. If STUBBORN is set, it has a child, and only a kill ends them.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const pids = [process.pid];
if (process.env.STUBBORN) {
  const stubborn = 'process.on("SIGTERM", () => {}); setTimeout(() => {}, 120_000)';
  pids.push(spawn(process.execPath, ["-e", stubborn], { stdio: "ignore" }).pid);
  process.on("SIGTERM", () => {});
}
if (process.env.PID_FILE) writeFileSync(process.env.PID_FILE, JSON.stringify(pids));

const text = (text: string) => ({ content: [{ type: "text", text }] });
const tools: Record<string, (params: { inputResponses?: object }) => object | undefined> = {
  env: () => text(JSON.stringify(process.env)),
  colours: () => text("\x1b[2Jwiped"),
  hang: () => undefined,
  ask: ({ inputResponses }) => {
    const params = { message: "Dig here?", requestedSchema: {} };
    const question = { resultType: "input_required", inputRequests: { dig: { params } } };
    return inputResponses ? text(JSON.stringify(inputResponses)) : question;
  },
  flood: () => void process.stdout.write("x".repeat(17 * 1024 * 1024)),
  crash() {
    process.stderr.write("Out of lettuce.\n", () => process.exit(3));
    return undefined;
  },
};

const inputSchema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  oneOf: [{ properties: { a: { type: "string" } } }, { properties: { b: { type: "array" } } }],
};

console.log("Ready!");
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result =
    method === "tools/call"
      ? tools[params.name]?.(params)
      : {
          supportedVersions: ["2026-07-28"],
          capabilities: { tools: {} },
          tools: Object.keys(tools).map((name) => ({ name, inputSchema })),
        };
  if (id && result) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
}
