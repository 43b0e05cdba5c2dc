import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import OpenAI from "openai";

// With nothing set, this talks to `byhand serve`, which needs no key and takes any model name.
const baseURL = process.env.OPENAI_BASE_URL || "http://127.0.0.1:8642/v1";
const apiKey = process.env.OPENAI_API_KEY || "none";
const model = process.env.OPENAI_MODEL || "any";
const client = new OpenAI({ baseURL, apiKey, maxRetries: 0 });

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "max-steps": { type: "string", default: "8" },
  },
});

const root = fs.realpathSync.native(".");

const tools: OpenAI.ChatCompletionTool[] = [
  {
    type: "function",
    function: {
      name: "read_file",
      description: "Read a text file of the project.",
      parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
    },
  },
];

/** Refuses other folders (`..`) and hidden files (`.env`, `.git`). */
function isAllowed(file: string): boolean {
  const route = path.relative(root, file);
  return !path.isAbsolute(route) && !route.split(path.sep).some((name) => name.startsWith("."));
}

/** Where a path really leads, through any links, even if its last parts are not made yet. */
function realPath(file: string): string {
  // A write would follow a broken link. `lstat` sees one, and `realpath` then throws.
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return fs.realpathSync.native(file);
  return path.join(realPath(path.dirname(file)), path.basename(file));
}

/** Every path from the model comes through here, and only what this returns is opened. */
function checked(asked: unknown): string {
  if (typeof asked !== "string") throw new Error("path must be a string.");
  const file = path.resolve(root, asked);
  if (!isAllowed(file) || !isAllowed(realPath(file))) {
    throw new Error(`${asked} is hidden, or outside the project.`);
  }
  return path.relative(root, realPath(file)) || ".";
}

/** Never throws: a mistake becomes a result that the model can act on. */
function run(call: OpenAI.ChatCompletionMessageToolCall): string {
  try {
    if (call.type !== "function") throw new Error("Only function calls are run.");
    console.error(`● ${call.function.name} ${call.function.arguments}`);
    if (call.function.name !== "read_file") throw new Error("The only tool is read_file.");
    const args: Record<string, unknown> = JSON.parse(call.function.arguments);
    return fs.readFileSync(checked(args.path), "utf8");
  } catch (error) {
    return String(error);
  }
}

const messages: OpenAI.ChatCompletionMessageParam[] = [
  { role: "system", content: "You help a programmer. Be brief. Use a tool to see their files." },
];

/** The model remembers nothing, so it is sent the whole list, and its reply joins that list. */
async function request(): Promise<OpenAI.ChatCompletionMessage> {
  const response = await client.chat.completions.create({ model, messages, tools });
  const message = response.choices[0]?.message;
  if (!message) throw new Error("The server's reply holds no message.");
  messages.push(message);
  return message;
}

async function ask(prompt: string, maxSteps: number): Promise<string | null> {
  messages.push({ role: "user", content: prompt });
  for (let step = 1; step <= maxSteps; step++) {
    const message = await request();
    if (!message.tool_calls?.length) return message.content;

    for (const call of message.tool_calls) {
      messages.push({ role: "tool", tool_call_id: call.id, content: run(call) });
    }
  }
  process.exitCode = 3;
  return `Stopped: no answer after ${maxSteps} steps.`;
}

const prompt = positionals.join(" ");
if (!prompt) throw new Error("Give a prompt, in quotes.");
console.log(await ask(prompt, Number(flags["max-steps"])));
