// A provider refuses a whole request for one name that it dislikes: Gemini a tool whose name starts
// with a digit, and Anthropic an argument such as `filter[id]`. The model knows those by an alias.
import { parseJson } from "@byhand/core";
import { fingerprint } from "../fingerprint.ts";
import { type Fields, isObject } from "../json.ts";
import type { ChatRequest, Message, Tool } from "./shape.ts";

const FIT_TOOL = /^[a-z_][\w-]{0,63}$/i;
const FIT_ARGUMENT = /^[\w.-]{1,64}$/;

/** The keywords whose value is an object of schemas, and those whose value is data. */
const NAMED_SCHEMAS = ["properties", "patternProperties", "$defs", "definitions"];
const DATA = ["const", "default", "enum", "examples"];
const IN_POINTER = /(?<=\/properties\/)[^/]+/g;

interface Aliased {
  readonly request: ChatRequest;
  /** Gives the calls in a reply their real names. */
  readonly restore: (reply: Message) => Message;
}

interface Names {
  readonly tools: Map<string, string>;
  readonly arguments: Map<string, string>;
}

export function withAliases(request: ChatRequest): Aliased {
  const names: Names = { tools: new Map(), arguments: new Map() };
  const tools = request.tools?.map((tool) => aliasTool(tool, names));
  if (names.tools.size + names.arguments.size === 0) return { request, restore: (reply) => reply };

  const messages = request.messages.map((message) => renameCalls(message, names));
  const { tool_choice: choice } = request;
  const chosen = isObject(choice) && names.tools.get(choice.function?.name ?? "");
  const tool_choice = chosen ? { type: "function", function: { name: chosen } } : choice;
  const real = { tools: invert(names.tools), arguments: invert(names.arguments) };
  return {
    request: { ...request, tools, messages, tool_choice },
    restore: (reply) => renameCalls(reply, real),
  };
}

/** The name itself if it fits. An alias depends on the name alone, and is added to `aliases`. */
function aliasOf(name: string, fit: RegExp, aliases: Map<string, string>): string {
  if (fit.test(name)) return name;
  const alias = `_${name.replace(/\W/g, "_").slice(0, 54)}_${fingerprint(name).slice(0, 8)}`;
  aliases.set(name, alias);
  return alias;
}

function aliasTool(tool: Tool, names: Names): Tool {
  const name = aliasOf(tool.function.name, FIT_TOOL, names.tools);
  const parameters = aliasSchema(tool.function.parameters, names.arguments);
  return { ...tool, function: { ...tool.function, name, parameters } };
}

function aliasSchema(schema: unknown, aliases: Map<string, string>): unknown {
  if (Array.isArray(schema)) return schema.map((item) => aliasSchema(item, aliases));
  if (!isObject(schema)) return schema;
  const alias = (name: string): string => aliasOf(name, FIT_ARGUMENT, aliases);

  function property(name: string, given: unknown): [string, unknown] {
    const inner = aliasSchema(given, aliases);
    if (alias(name) === name || !isObject(inner)) return [alias(name), inner];
    // An alias may have lost what the name meant, such as one in another alphabet.
    return [alias(name), { ...inner, description: `${name}: ${inner.description ?? ""}`.trim() }];
  }

  return mapEntries(schema, (keyword, value) => {
    if (DATA.includes(keyword)) return [keyword, value];
    if (keyword === "required" && Array.isArray(value)) return [keyword, value.map(alias)];
    if (keyword === "$ref") return [keyword, String(value).replace(IN_POINTER, alias)];
    if (!NAMED_SCHEMAS.includes(keyword) || !isObject(value)) {
      return [keyword, aliasSchema(value, aliases)];
    }
    if (keyword === "properties") return [keyword, mapEntries(value, property)];
    return [keyword, mapEntries(value, (name, inner) => [name, aliasSchema(inner, aliases)])];
  });
}

function renameCalls(message: Message, names: Names): Message {
  if (!message.tool_calls) return message;
  const tool_calls = message.tool_calls.map((call) => {
    const name = names.tools.get(call.function.name) ?? call.function.name;
    const args = renameKeys(call.function.arguments, names.arguments);
    return { ...call, function: { ...call.function, name, arguments: args } };
  });
  return { ...message, tool_calls };
}

/** Works on the text, because parsing it would round a long number. */
function renameKeys(json: string, names: Map<string, string>): string {
  return json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g, (text, string, colon) => {
    const name = colon && names.get(String(parseJson(string)));
    return name ? `${JSON.stringify(name)}${colon}` : text;
  });
}

function mapEntries(
  fields: Fields,
  change: (key: string, value: unknown) => [string, unknown],
): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => change(key, value)));
}

function invert(map: Map<string, string>): Map<string, string> {
  return new Map([...map].map(([key, value]) => [value, key]));
}
