import { z } from "zod";
import type { OfferedTool } from "../conversation.ts";
import { parseObject } from "../json.ts";
import { isStatement } from "./remembering.ts";
import { ask, quote } from "./results.ts";
import type { Plan, Rule } from "./turn.ts";
import {
  folderIn,
  keyWordsIn,
  namesIn,
  pathsIn,
  quotesIn,
  stemsOf,
  withoutQuotes,
} from "./words.ts";

const HAVE_OWN_RULES = ["read_file", "list_files", "search_files", "write_file"];
const FILLER = ["get", "do", "the", "of", "to", "file", "tool"];

const property = z
  .object({ type: z.string().optional(), enum: z.array(z.unknown()).optional() })
  .catch({});
const parameters = z.object({
  properties: z.record(z.string(), property).catch({}),
  required: z.array(z.string()).catch([]),
});

/** Arguments that are spelt out in JSON go to the tool as they are, right or wrong. */
export const passJsonOn: Rule = ({ prompt, tools }) => {
  // A brace in the midst of quoted text belongs to that text.
  const [, before = "", json = ""] = /^((?:[^"'`{]|\b'\b)*)['`]?(\{.*\})/s.exec(prompt) ?? [];
  const words = before.split(/[^\w-]+/);
  const tool = tools.find(({ name }) => words.includes(name)) ?? toolNamedIn(before, tools);
  if (!tool) return undefined;
  const args = parseObject(json);
  return args ? run(tool.name, args) : `I did not call ${tool.name}: ${json} is not valid JSON.`;
};

export const useOtherTool: Rule = ({ prompt, tools }) => {
  const tool = toolNamedIn(withoutPaths(prompt), tools);
  return tool && fillAndRun(tool, prompt);
};

/** With no file tools, picks the one whose name and description best match the prompt's words. */
export const useLikeliestTool: Rule = ({ prompt, tools }) => {
  if (tools.some(({ name }) => HAVE_OWN_RULES.includes(name)) || isStatement(prompt)) return;
  const wanted = keyWordsIn(prompt).flatMap(stemsOf);
  const score = ({ name, description }: OfferedTool): number =>
    wanted.filter((word) => stemsOf(`${name} ${description}`).includes(word)).length;
  const [tool] = tools.filter((each) => score(each) > 0).sort((a, b) => score(b) - score(a));
  return tool && fillAndRun(tool, prompt);
};

function withoutPaths(prompt: string): string {
  return pathsIn(prompt).reduce((text, path) => text.replaceAll(path, " "), prompt);
}

function toolNamedIn(text: string, tools: OfferedTool[]): OfferedTool | undefined {
  const words = stemsOf(text.replace(/\bhow many\b/i, "count"));
  return tools.find(({ name }) => {
    const needed = stemsOf(name).filter((word) => !FILLER.includes(word));
    const isNamed = needed.length > 0 && needed.every((word) => words.includes(word));
    return isNamed && !HAVE_OWN_RULES.includes(name);
  });
}

function fillAndRun(tool: OfferedTool, prompt: string): string | Plan {
  const schema = parameters.parse(tool.parameters);
  const args = fillArguments(schema, prompt);
  const missing = schema.required.find((name) => args[name] === undefined);
  if (!missing) return run(tool.name, args);
  return `${tool.name} needs "${missing}", and I cannot find it in your request. I can pick out file names, numbers, names with capitals, text in quotes and JSON.`;
}

/** Hands out the prompt's paths, numbers, quotes and names in order, to the arguments they fit. */
function fillArguments(
  schema: z.infer<typeof parameters>,
  prompt: string,
): Record<string, unknown> {
  const paths = pathsIn(prompt);
  const texts = quotesIn(prompt);
  const names = namesIn(withoutQuotes(withoutPaths(prompt)));
  const numbers = (prompt.match(/(?<![\w.])-?\d+(?:\.\d+)?/g) ?? []).map(Number);
  const words = stemsOf(prompt);
  const isSaid = (text: unknown): boolean => stemsOf(String(text)).every((w) => words.includes(w));
  const isDenied = (name: string): boolean =>
    words.join(" ").includes(`not ${stemsOf(name).join(" ")}`);

  function fill(name: string, { type, enum: choices }: z.infer<typeof property>): unknown {
    const isRequired = schema.required.includes(name);
    if (choices) return choices.find(isSaid);
    if (type === "boolean" && isSaid(name)) return !isDenied(name);
    if (type === "boolean") return isRequired ? false : undefined;
    if (type === "number" || type === "integer") return numbers.shift();
    if (type === "array") return paths.length > 0 ? paths.splice(0) : undefined;
    if (/dir|folder/i.test(name)) return folderIn(prompt);
    if (!/path|file/i.test(name)) return texts.shift() ?? (isRequired ? names.shift() : undefined);
    const path = paths.shift();
    // A path in quotes is in both lists, and must be used only once.
    if (path === texts[0]) texts.shift();
    return path;
  }

  const entries = Object.entries(schema.properties);
  return Object.fromEntries(entries.map(([name, each]) => [name, fill(name, each)]));
}

function* run(name: string, args: object): Plan {
  const result = yield* ask(name, args);
  return result.error ? `${name} failed. ${result.error}` : quote(`${name} says:`, result);
}
