// GBNF is llama.cpp's notation for a grammar. While one is in force, a token that would break it
// cannot be chosen.
import { itemsOf, type JsonSchema } from "../json-schema.ts";

const JSON_RULES = String.raw`
string ::= "\"" ([^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,14})
number ::= integer ("." [0-9]{1,16})? ([eE] [-+]? [0-9]{1,2})?
boolean ::= "true" | "false"
null ::= "null"
array ::= "[" (value (", " value)*)? "]"
object ::= "{" (string ": " value (", " string ": " value)*)? "}"
value ::= string | number | boolean | null | array | object
`;

export interface Grammar {
  /** Adds a rule, and gives its name. */
  rule(expression: string): string;
  /** Adds a rule for JSON that fits `schema`, spaced as `spacedJson` spaces it. */
  json(schema: JsonSchema): string;
  toText(root: string): string;
}

export function createGrammar(): Grammar {
  const rules: string[] = [];

  function rule(expression: string): string {
    const name = `rule-${rules.length}`;
    rules.push(`${name} ::= ${expression}`);
    return name;
  }

  function json(schema: JsonSchema): string {
    const { type, properties } = schema;
    const choices = schema.anyOf ?? schema.oneOf;
    const values = schema.const === undefined ? schema.enum : [schema.const];
    if (choices?.length) return rule(anyOf(choices.map(json)));
    if (values?.length) return rule(anyOf(values.map((value) => literal(JSON.stringify(value)))));
    if (Array.isArray(type)) return rule(anyOf(type.map((one) => json({ ...schema, type: one }))));
    if (properties && (type ?? "object") === "object") return rule(object(schema));
    if (type !== "array") return type ?? "value";
    const item = json(itemsOf(schema));
    return rule(`"[" (${item} (", " ${item})*)? "]"`);
  }

  /** Properties come in the schema's order. Whichever is the first has no comma before it. */
  function object({ properties = {}, required = [] }: JsonSchema): string {
    const fields = Object.entries(properties).map(([name, schema]) => ({
      pair: rule(`${literal(`${JSON.stringify(name)}: `)} ${json(schema)}`),
      mark: required.includes(name) ? "" : "?",
    }));
    const starts: string[] = [];
    for (const [index, first] of fields.entries()) {
      const rest = fields.slice(index + 1).map(({ pair, mark }) => `(", " ${pair})${mark}`);
      starts.push([first.pair, ...rest].join(" "));
      if (first.mark === "") return `"{" ${anyOf(starts)} "}"`;
    }
    return `"{" ${anyOf([...starts, '""'])} "}"`;
  }

  return { rule, json, toText: (root) => [`root ::= ${root}`, ...rules, JSON_RULES].join("\n") };
}

export function literal(text: string): string {
  return JSON.stringify(text);
}

export function anyOf(expressions: readonly string[]): string {
  return `(${expressions.join(" | ")})`;
}

/** JSON on one line, with a space after each comma and colon, as chat templates write it. */
export function spacedJson(value: unknown): string {
  // Line breaks inside strings are escaped, so every one matched here is only indentation.
  return JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_all, comma) => comma && ", ");
}
