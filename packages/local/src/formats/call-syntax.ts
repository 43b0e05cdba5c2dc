import { parseExactJson } from "@byhand/core";
import { z } from "zod";
import type { JsonSchema } from "../json-schema.ts";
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
    const fields = Object.entries(parameters.properties ?? {}).map(([key, schema]) => {
      const words = schema.enum?.map((word) => literal(String(word)));
      const bare = words?.length ? anyOf(words) : text;
      const value = takesText(schema) ? bare : grammar.json(schema);
      const field = `(${literal(`<parameter=${key}>\n`)} ${value} ${literal(`\n${END}\n`)})`;
      return parameters.required?.includes(key) ? field : `${field}?`;
    });
    return [literal(`<function=${name}>\n`), ...fields, '"</function>"'].join(" ");
  },

  read: (text, tools) =>
    [...text.matchAll(FUNCTION)].map(([, name = "", body = ""]) => {
      const tool = tools.find((candidate) => candidate.function.name === name);
      const params = [...body.matchAll(PARAMETER)].map(([, key = "", value = ""]) => {
        const schema = tool?.function.parameters?.properties?.[key] ?? {};
        return [key, takesText(schema) ? value : parseExactJson(value)];
      });
      return { name, params: Object.fromEntries(params) };
    }),
};

function takesText(schema: JsonSchema): boolean {
  const choices = schema.anyOf ?? schema.oneOf ?? [];
  return [schema.type].flat().includes("string") || choices.some(takesText);
}

/** GBNF has no "not", so this lists each position at which a line may first differ from `text`. */
function lineNotStartingWith(text: string): string {
  const differences = [...text].map(
    (letter, index) => `${literal(text.slice(0, index))} ([^${letter}\\n] [^\\n]*)?`,
  );
  return anyOf(differences);
}
