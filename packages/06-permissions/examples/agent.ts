import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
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
    "allow-write": { type: "boolean" },
    "read-only": { type: "boolean" },
  },
});

const MAX_RESULT_LENGTH = 20_000;
const root = fs.realpathSync.native(".");

interface Tool {
  readonly name: string;
  readonly description: string;
  readonly parameters: OpenAI.FunctionParameters;
  readonly onlyReads?: boolean;
  run(args: Record<string, unknown>): string | Promise<string>;
}

const toolbox: Tool[] = [
  {
    name: "read_file",
    description: "Read a text file of the project.",
    parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
    onlyReads: true,
    run: (args) => fs.readFileSync(checked(args.path), "utf8") || "[Empty file.]",
  },
  {
    name: "list_files",
    description: "List a folder of the project. Leave out the path for the top folder.",
    parameters: { type: "object", properties: { path: { type: "string" } } },
    onlyReads: true,
    run(args): string {
      const entries = entriesIn(checked(args.path ?? "."));
      const names = entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name));
      return names.join("\n") || "[Empty folder.]";
    },
  },
  {
    name: "search_files",
    description: "Find which files mention some plain text. Returns path:line: text.",
    parameters: {
      type: "object",
      properties: { pattern: { type: "string" } },
      required: ["pattern"],
    },
    onlyReads: true,
    run({ pattern }): string {
      if (typeof pattern !== "string") throw new Error("pattern must be a string.");
      return search(".", pattern.toLowerCase()).join("\n") || "No matches.";
    },
  },
  {
    name: "write_file",
    description: "Create a file, or replace all of one. Use it only when asked to save something.",
    parameters: {
      type: "object",
      properties: { path: { type: "string" }, content: { type: "string" } },
      required: ["path", "content"],
    },
    async run(args): Promise<string> {
      if (typeof args.content !== "string") throw new Error("content must be a string.");
      const file = checked(args.path);
      const verb = fs.existsSync(file) ? "Replace" : "Create";
      const question = `${marked("+", args.content)}\n${verb} ${JSON.stringify(file)}?`;
      if (!flags["allow-write"]) await askPermission(question);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, args.content);
      return `Wrote ${file}.`;
    },
  },
];

/** No other tool is offered to the model, or run if it asks all the same. */
function allowedTools(): Tool[] {
  return toolbox.filter((tool) => tool.onlyReads || !flags["read-only"]);
}

function describe({ name, description, parameters }: Tool): OpenAI.ChatCompletionTool {
  return { type: "function", function: { name, description, parameters } };
}

function entriesIn(folder: string): fs.Dirent[] {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  return entries.filter(({ name }) => !name.startsWith(".") && name !== "node_modules");
}

function search(folder: string, pattern: string): string[] {
  return entriesIn(folder).flatMap((entry) => {
    const file = path.posix.join(folder, entry.name);
    // A link counts as neither a folder nor a file, so a search never leaves the project.
    if (entry.isDirectory()) return search(file, pattern);
    if (!entry.isFile()) return [];
    const lines = fs.readFileSync(file, "utf8").split(/\r?\n/);
    return lines.flatMap((line, index) =>
      line.toLowerCase().includes(pattern) ? `${file}:${index + 1}: ${line}` : [],
    );
  });
}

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

/** A terminal obeys control codes, with which a model could hide or redraw the question. */
function plain(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "�");
}

function marked(sign: string, text: string): string {
  return plain(text).trimEnd().replace(/^/gm, `  ${sign} `);
}

/** Throws unless the user types a yes. With nobody there to type it, the answer is no. */
async function askPermission(question: string): Promise<void> {
  const canAsk = process.stdin.isTTY && process.stdin.readable;
  process.stderr.write(`${plain(question)} [y/N] ${canAsk ? "" : "No: nobody is there to ask.\n"}`);
  const refusal = new Error("The user did not allow it, so nothing was done.");
  if (!canAsk) throw refusal;

  const keyboard = createInterface({ input: process.stdin });
  const answer = await new Promise<string>((resolve) => {
    keyboard.once("line", resolve);
    keyboard.once("close", () => resolve("no"));
  });
  keyboard.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw refusal;
}

/** Never throws: a mistake becomes a result that the model can act on. */
async function run(call: OpenAI.ChatCompletionMessageToolCall): Promise<string> {
  try {
    if (call.type !== "function") throw new Error("Only function calls are run.");
    console.error(plain(`● ${call.function.name} ${call.function.arguments}`));
    const tools = allowedTools();
    const tool = tools.find(({ name }) => name === call.function.name);
    if (!tool) throw new Error(`The tools are ${tools.map(({ name }) => name).join(", ")}.`);
    const result = await tool.run(JSON.parse(call.function.arguments));
    if (result.length <= MAX_RESULT_LENGTH) return result;
    // The cut may fall inside an emoji, and servers refuse half of one.
    return `${result.slice(0, MAX_RESULT_LENGTH).toWellFormed()}\n[Partial: the rest was cut.]`;
  } catch (error) {
    return String(error);
  }
}

const messages: OpenAI.ChatCompletionMessageParam[] = [
  { role: "system", content: "You help a programmer. Be brief. Use a tool to see their files." },
];

/** The model remembers nothing, so it is sent the whole list, and its reply joins that list. */
async function request(): Promise<OpenAI.ChatCompletionMessage> {
  const tools = allowedTools().map(describe);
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
      messages.push({ role: "tool", tool_call_id: call.id, content: await run(call) });
    }
  }
  process.exitCode = 3;
  return `Stopped: no answer after ${maxSteps} steps.`;
}

try {
  const prompt = positionals.join(" ");
  if (!prompt) throw new Error("Give a prompt, in quotes.");
  console.log(plain((await ask(prompt, Number(flags["max-steps"]))) ?? ""));
} catch (error) {
  console.error(plain(String(error)));
  if (error instanceof OpenAI.APIConnectionError) {
    console.error(
      `No server answered at ${baseURL}. Set OPENAI_BASE_URL to another, or start one:`,
    );
    console.error("`byhand serve`, which in the course's folder is `npm start -- serve`.");
  }
  process.exitCode = 1;
}
