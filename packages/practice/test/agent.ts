import OpenAI from "openai";
import { practiceFetch } from "../src/index.ts";

export const FOUR_TOOLS = ["list_files", "read_file", "search_files", "write_file"];

export function clientFor(fetch: typeof globalThis.fetch, apiKey = "made-up") {
  return new OpenAI({ fetch, apiKey, baseURL: "http://practice.invalid/v1", maxRetries: 0 });
}

export function tool(name: string, parameters = {}, description = "") {
  return { type: "function" as const, function: { name, description, parameters } };
}

/** Tools over files held in memory, with results worded as the stages word them. */
function runTool(files: Record<string, string>, name: string, args: Record<string, string>) {
  const { path = "", pattern = "", content = "" } = args;
  const linesOf = (text: string) => text.replace(/\n$/, "").split("\n");
  if (name === "read_file") {
    const text = files[path];
    if (text === undefined)
      return `Error (NOT_FOUND): No ${path}. Here: ${Object.keys(files).join(", ")}.`;
    if (/^Error|^\[|\]$/.test(text)) return text;
    return linesOf(text)
      .map((line, index) => `${index + 1}| ${line}`)
      .join("\n");
  }
  if (name === "list_files") {
    const prefix = path && `${path}/`;
    const inside = Object.keys(files).filter((each) => each.startsWith(prefix));
    return [...new Set(inside.map((each) => each.slice(prefix.length).replace(/\/.*/, "/")))].join(
      "\n",
    );
  }
  if (name === "search_files") {
    const all = Object.entries(files).flatMap(([file, text]) =>
      linesOf(text).map((line, index) => `${file}:${index + 1}: ${line}`),
    );
    return (
      all.filter((line) => line.toLowerCase().includes(pattern.toLowerCase())).join("\n") ||
      "No matches."
    );
  }
  if (name === "write_file") {
    files[path] = content;
    return `Created ${path} (${content.length} bytes).`;
  }
  return `ran with ${JSON.stringify(args)}`;
}

export type Messages = OpenAI.ChatCompletionMessageParam[];

interface Habits {
  system?: string;
  /** Runs a tool in place of the ones above. */
  run?(name: string, args: Record<string, string>): string;
  /** Rewrites the list after each reply's results. */
  compact?(messages: Messages): Messages | Promise<Messages>;
}

/** A small agent on the practice model. Each reply's calls become one entry of `steps`. */
export function createAgent(
  files: Record<string, string>,
  offered: (string | ReturnType<typeof tool>)[] = FOUR_TOOLS,
  { system, run = (name, args) => runTool(files, name, args), compact }: Habits = {},
) {
  const client = clientFor(practiceFetch);
  const tools =
    offered.length > 0
      ? offered.map((each) => (typeof each === "string" ? tool(each) : each))
      : undefined;
  let messages: Messages = system ? [{ role: "system", content: system }] : [];

  return async function ask(prompt: string) {
    messages.push({ role: "user", content: prompt });
    const steps: string[] = [];
    while (steps.length < 100) {
      const { choices } = await client.chat.completions.create({
        model: "practice",
        messages,
        tools,
      });
      const { message } = choices[0];
      messages.push(message);
      if (!message.tool_calls) return { answer: message.content, steps };
      const made = message.tool_calls
        .filter((each) => each.type === "function")
        .map(({ id, function: { name, arguments: json } }) => {
          const args = JSON.parse(json);
          messages.push({ role: "tool", tool_call_id: id, content: run(name, args) });
          return `${name} ${args.pattern ?? args.path ?? ""}`.trim();
        });
      steps.push(made.join(" + "));
      if (compact) messages = await compact(messages);
    }
    throw new Error("The model did not stop.");
  };
}
