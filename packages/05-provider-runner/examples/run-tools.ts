// Chapter 3's agent, with OpenAI's runTools in place of its loop. Only `ask` is new.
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

interface Tool {
  readonly name: string;
  readonly description: string;
  readonly parameters: OpenAI.FunctionParameters;
  run(args: Record<string, unknown>): string | Promise<string>;
}

const toolbox: Tool[] = [
  {
    name: "read_file",
    description: "Read a text file of the project.",
    parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
    run: (args) => fs.readFileSync(checked(args.path), "utf8") || "[Empty file.]",
  },
  {
    name: "list_files",
    description: "List a folder of the project. Leave out the path for the top folder.",
    parameters: { type: "object", properties: { path: { type: "string" } } },
    run(args): string {
      const entries = entriesIn(checked(args.path ?? "."));
      const names = entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name));
      return names.join("\n") || "[Empty folder.]";
    },
  },
];

function entriesIn(folder: string): fs.Dirent[] {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  return entries.filter(({ name }) => !name.startsWith(".") && name !== "node_modules");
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

const messages: OpenAI.ChatCompletionMessageParam[] = [
  { role: "system", content: "You help a programmer. Be brief. Use a tool to see their files." },
];

async function ask(prompt: string, maxSteps: number): Promise<string | null> {
  messages.push({ role: "user", content: prompt });
  const tools = toolbox.map(({ name, description, parameters, run }) => ({
    type: "function" as const,
    function: { name, description, parameters, parse: JSON.parse, function: run },
  }));
  const options = { maxChatCompletions: maxSteps };
  return client.chat.completions.runTools({ model, messages, tools }, options).finalContent();
}

try {
  const prompt = positionals.join(" ");
  if (!prompt) throw new Error("Give a prompt, in quotes.");
  console.log(await ask(prompt, Number(flags["max-steps"])));
} catch (error) {
  console.error(String(error));
  if (error instanceof OpenAI.APIConnectionError) {
    console.error(
      `No server answered at ${baseURL}. Set OPENAI_BASE_URL to another, or start one:`,
    );
    console.error("`byhand serve`, which in the course's folder is `npm start -- serve`.");
  }
  process.exitCode = 1;
}
