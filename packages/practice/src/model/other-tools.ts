import type { OfferedTool } from "../conversation.ts";
import { parseObject } from "../json.ts";
import { isStatement } from "./remembering.ts";
import { ask, quote } from "./results.ts";
import { ifOffered, type Plan, type Rule } from "./turn.ts";
import { Schema, toolFor } from "./usual-tools.ts";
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
const ASKS_TO_RUN =
  /^(?:please |(?:can|could) you )?(?:run|execute)(?: the command)?:? (.+?)[.?]?$/is;

function hasOwnRules(tool: OfferedTool): boolean {
  return HAVE_OWN_RULES.some((name) => toolFor(name, [tool]));
}

export const runCommand: Rule = (turn) => {
  const rest = ASKS_TO_RUN.exec(turn.prompt)?.[1] ?? "";
  const command = /^["'`“]/.test(rest) ? quotesIn(rest)[0] : rest.split(/\. \p{Lu}/u)[0];
  // "Run the tests" does not say which command, and "Run word_count" is about another tool.
  const [first = ""] = rest.split(" ");
  const isTool = turn.tools.some(({ name }) => name === first);
  if (!command || isTool || /^(?:the|an?|all|my|our|it|this)$/i.test(first)) return undefined;
  const name = toolFor("run_command", turn.tools)?.name;
  return ifOffered(turn, ["run_command"], run("run_command", { command }, name));
};

/** Arguments that are spelt out in JSON go to the tool as they are, right or wrong. */
export const passJsonOn: Rule = ({ prompt, tools }) => {
  // A brace in the midst of quoted text belongs to that text.
  const [, before = "", json = ""] = /^((?:[^"'`{]|\b'\b)*)['`]?(\{.*\})/s.exec(prompt) ?? [];
  const words = before.split(/[^\w-]+/);
  const tool = tools.find(({ name }) => words.includes(name)) ?? toolNamedIn(before, tools);
  if (!tool) return undefined;
  const args = parseObject(json);
  if (!args) return `I did not call ${tool.name}: ${json} is not valid JSON.`;
  return run(tool.name, JSON.stringify(args));
};

export const useOtherTool: Rule = ({ prompt, tools }) => {
  const tool = toolNamedIn(withoutPaths(prompt), tools);
  return tool && fillAndRun(tool, prompt);
};

/** With no file tools, picks the one whose name and description best match the prompt's words. */
export const useLikeliestTool: Rule = ({ prompt, tools }) => {
  if (tools.some(hasOwnRules) || isStatement(prompt)) return;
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
  return tools.find((tool) => {
    const needed = stemsOf(tool.name).filter((word) => !FILLER.includes(word));
    const isNamed = needed.length > 0 && needed.every((word) => words.includes(word));
    return isNamed && !hasOwnRules(tool);
  });
}

function fillAndRun(tool: OfferedTool, prompt: string): string | Plan {
  const schema = Schema.parse(tool.parameters);
  const args = fillArguments(schema, prompt);
  const missing = schema.required.find((name) => args[name] === undefined);
  if (!missing) return run(tool.name, args);
  return `${tool.name} needs "${missing}", and I cannot find it in your request. I can pick out file names, numbers, names with capitals, text in quotes and JSON.`;
}

/** Hands out the prompt's paths, numbers, quotes and names in order, to the arguments they fit. */
function fillArguments(schema: Schema, prompt: string): Record<string, unknown> {
  const paths = pathsIn(prompt);
  const texts = quotesIn(prompt);
  if (texts.length === 0) texts.push(...(prompt.match(/(?<=\w: ).+/s) ?? []));
  const names = namesIn(withoutQuotes(withoutPaths(prompt)));
  const numbers = (prompt.match(/(?<![\w.])-?\d+(?:\.\d+)?/g) ?? []).map(Number);
  const words = stemsOf(prompt);
  const isSaid = (text: unknown): boolean => stemsOf(String(text)).every((w) => words.includes(w));
  const isDenied = (name: string): boolean =>
    words.join(" ").includes(`not ${stemsOf(name).join(" ")}`);

  function fill(name: string, { type, enum: choices }: Schema["properties"][string]): unknown {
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

function* run(name: string, args: object | string, shown = name): Plan {
  const result = yield* ask(name, args);
  return result.error ? `${shown} failed. ${result.error}` : quote(`${shown} says:`, result);
}
