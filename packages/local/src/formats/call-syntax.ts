import { parseExactJson } from "@byhand/core";
import { z } from "zod";
import { type JsonSchema, othersOf, valuesOf } from "../json-schema.ts";
import type { Tool } from "../request.ts";
import type { Call } from "../turns.ts";
import { anyOf, type Grammar, literal, spacedJson } from "./grammar.ts";

/** What stands between `<tool_call>` and `</tool_call>`, each on a line of its own. */
export interface CallSyntax {
  write(call: Call): string;
  /** A GBNF expression that matches every valid call to this tool. */
  allow(tool: Tool, grammar: Grammar): string;
  /** Finds the calls in text that the grammar has allowed. */
  read(text: string, tools: readonly Tool[]): Call[];
}

const JsonCall = z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()) });

/** One object on one line: `{"name": "read_file", "arguments": {"path": "a.txt"}}`. */
export const JSON_CALLS: CallSyntax = {
  write: ({ name, params }) => spacedJson({ name, arguments: params }),

  allow({ function: { name, parameters = { properties: {} } } }, grammar): string {
    const params = grammar.json({ type: "object", ...parameters });
    return `${literal(`{"name": "${name}", "arguments": `)} ${params} "}"`;
  },

  read: (text) =>
    text
      .split("\n")
      .flatMap((line) => JsonCall.safeParse(parseExactJson(line)).data ?? [])
      .map((call) => ({ name: call.name, params: call.arguments })),
};

const END = "</parameter>";
const FUNCTION = /<function=([\w-]+)>\n((?:<parameter=.*?\n<\/parameter>\n)*?)<\/function>/gs;
const PARAMETER = /<parameter=([^\n]*)>\n(.*?)\n<\/parameter>\n/gs;

/** `<function=NAME>` with a `<parameter=NAME>` per argument. Strings are bare, the rest JSON. */
export const XML_CALLS: CallSyntax = {
  write({ name, params }): string {
    const parameters = Object.entries(params).map(([key, value]) => {
      const text = typeof value === "string" ? value : spacedJson(value);
      return `<parameter=${key}>\n${text}\n${END}\n`;
    });
    return `<function=${name}>\n${parameters.join("")}</function>`;
  },

  allow({ function: { name, parameters = {} } }, grammar): string {
    const line = grammar.rule(lineNotStartingWith(END));
    const text = grammar.rule(`${line} ("\\n" ${line})*`);
    function bare(choice: JsonSchema): string {
      const words = valuesOf(choice).map((word) => literal(String(word)));
      if (choice.type === "null") return "null";
      return words.length > 0 ? anyOf(words) : text;
    }
    function parameter(name: string, schema: JsonSchema): string {
      const value = takesText(schema)
        ? anyOf(choicesOf(schema).map(bare))
        : grammar.json(schema, parameters);
      return `("<parameter=" ${name} ">\\n" ${value} ${literal(`\n${END}\n`)})`;
    }

    const fields = Object.entries(parameters.properties ?? {}).map(([key, schema]) => {
      const field = parameter(literal(key), schema);
      return parameters.required?.includes(key) ? field : `${field}?`;
    });
    const others = othersOf(parameters);
    if (others && fields.length === 0) fields.push(`${parameter("[^>\\n]+", others)}*`);
    return [literal(`<function=${name}>\n`), ...fields, '"</function>"'].join(" ");
  },

  read: (text, tools) =>
    [...text.matchAll(FUNCTION)].map(([, name = "", body = ""]) => {
      const tool = tools.find((candidate) => candidate.function.name === name);
      const params = [...body.matchAll(PARAMETER)].map(([, key = "", value = ""]) => {
        const { parameters = {} } = tool?.function ?? {};
        const schema = parameters.properties?.[key] ?? othersOf(parameters) ?? {};
        const isNull = value === "null" && choicesOf(schema).some(({ type }) => type === "null");
        return [key, takesText(schema) && !isNull ? value : parseExactJson(value)];
      });
      return { name, params: Object.fromEntries(params) };
    }),
};

/** A string that could be some other value, such as a number, needs its quotes to tell which. */
function takesText(schema: JsonSchema): boolean {
  return choicesOf(schema).every(({ type }) => type === "string" || type === "null");
}

function choicesOf(schema: JsonSchema): JsonSchema[] {
  const types = [schema.type, schema.nullable ? "null" : []] as const;
  const choices = (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf);
  return choices ?? types.flat().map((type) => ({ ...schema, type }));
}

/** GBNF has no "not", so this lists each position at which a line may first differ from `text`. */
function lineNotStartingWith(text: string): string {
  const differences = [...text].map(
    (letter, index) => `${literal(text.slice(0, index))} ([^${letter}\\n] [^\\n]*)?`,
  );
  return anyOf(differences);
}
