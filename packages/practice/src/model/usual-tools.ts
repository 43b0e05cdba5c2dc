// The rules call tools by the course's names. This fits those calls to the tools that are offered.

import { z } from "zod";
import type { OfferedTool } from "../conversation.ts";
import { type Call, call } from "../steps.ts";
import { stemsOf } from "./words.ts";

/** A tool is one of these if its name is made of these words, and filler. */
const NAME_WORDS: Record<string, string> = {
  read_file: "read cat view open",
  list_files: "list ls dir directory folder",
  search_files: "search grep rg",
  write_file: "write create save",
  edit_file: "edit editor replace",
  run_command: "run exec execute bash sh shell terminal command cmd",
  load_skill: "skill",
};
const FILLER = stemsOf("file text content str string code in to get load use");

/** The usual names of each argument. One with another name is known by its place in the schema. */
const ARGUMENTS: Record<string, RegExp> = {
  path: /path|^file(?:_?name)?$|dir|folder/i,
  pattern: /pattern|query|regex|text|term/i,
  content: /content|text|body|data/i,
  old_text: /^old|search|find/i,
  new_text: /^new|^replace(?:ment)?$/i,
  command: /command|cmd/i,
  name: /name|skill/i,
};

const property = z
  .object({ type: z.string().optional(), enum: z.array(z.unknown()).optional() })
  .catch({});
export const Schema = z.object({
  properties: z.record(z.string(), property).catch({}),
  required: z.array(z.string()).catch([]),
});
export type Schema = z.infer<typeof Schema>;

/** The offered tool that has this name, or another usual name for the same thing. */
export function toolFor(name: string, tools: OfferedTool[]): OfferedTool | undefined {
  const usual = stemsOf(NAME_WORDS[name] ?? "");
  const isAlias = (tool: OfferedTool): boolean => {
    const words = stemsOf(tool.name).filter((word) => !FILLER.includes(word));
    return words.length > 0 && words.every((word) => usual.includes(word));
  };
  return tools.find((tool) => tool.name === name) ?? tools.find(isAlias);
}

/** A rule's call, with the names that the offered tool and its schema use. */
export function fit(wanted: Call, tools: OfferedTool[]): Call {
  const tool = toolFor(wanted.name, tools);
  // Arguments that are JSON text already were spelt out by the user.
  if (!tool || !Object.hasOwn(NAME_WORDS, wanted.name) || typeof wanted.args === "string")
    return wanted;

  const { properties, required } = Schema.parse(tool.parameters);
  const names = Object.keys(properties).filter(
    (name) => (properties[name]?.type ?? "string") === "string",
  );
  const given = Object.entries(wanted.args);
  const matches = given.map(([key]) =>
    names.includes(key) ? key : names.find((name) => ARGUMENTS[key]?.test(name)),
  );
  const spare = names.filter((name) => !matches.includes(name));
  const args = Object.fromEntries(
    given.map(([key, value], index) => [matches[index] ?? spare.shift() ?? key, value]),
  );
  // A list or a search that must be told where to look is told to look everywhere.
  const folder = spare.find((name) => required.includes(name) && ARGUMENTS.path?.test(name));
  return call(tool.name, folder ? { ...args, [folder]: "." } : args);
}
