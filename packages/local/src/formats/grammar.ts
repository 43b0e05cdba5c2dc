// GBNF is llama.cpp's notation for a grammar. While one is in force, a token that would break it
// cannot be chosen.
import { follow, itemsOf, type JsonSchema, merge, othersOf, valuesOf } from "../json-schema.ts";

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

/** llama.cpp makes a rule of each repetition that it must count, and refuses too many. */
const MOST_COUNTED = 100;

export interface Grammar {
  /** Adds a rule, and gives its name. */
  rule(expression: string): string;
  /** Adds a rule for JSON that fits `schema`, spaced as `spacedJson` spaces it. */
  json(schema: JsonSchema, root?: JsonSchema): string;
  toText(root: string): string;
}

export function createGrammar(): Grammar {
  const rules: string[] = [];
  const names = new Map<JsonSchema, string>();

  function rule(expression: string): string {
    const name = `rule-${rules.length}`;
    rules.push(`${name} ::= ${expression}`);
    return name;
  }

  function json(schema: JsonSchema, root = schema): string {
    const known = names.get(schema);
    if (known) return known;
    // The name comes before the rule, so that a schema can refer to itself.
    const name = `json-${names.size}`;
    names.set(schema, name);
    rules.push(`${name} ::= ${expressionFor(schema, root)}`);
    return name;
  }

  function expressionFor(schema: JsonSchema, root: JsonSchema): string {
    const inner = (part: JsonSchema): string => json(part, root);
    const { anyOf: some, oneOf, ...common } = schema;
    const { type, properties, $ref } = schema;
    const choices = some ?? oneOf ?? [];
    const values = valuesOf(schema).map((value) => literal(spacedJson(value)));

    if (schema.nullable) return anyOf([inner({ ...schema, nullable: false }), "null"]);
    if (schema.allOf || ($ref && properties)) return inner(merge([schema], root));
    if ($ref) return inner(follow($ref, root));
    if (choices.length > 0) {
      return anyOf(choices.map((one) => inner(properties ? merge([common, one], root) : one)));
    }
    if (values.length > 0) return anyOf(values);
    if (Array.isArray(type)) return anyOf(type.map((one) => inner({ ...schema, type: one })));
    if (type === "object" || (!type && properties)) return object(schema, inner);
    return type === "array" ? array(schema, inner) : (type ?? "value");
  }

  /** Properties come in the schema's order. Whichever is the first has no comma before it. */
  function object(schema: JsonSchema, inner: Grammar["json"]): string {
    const { properties, required = [], propertyNames } = schema;
    const isOpen = !properties && schema.additionalProperties !== false;
    const others = othersOf(schema) ?? (isOpen ? {} : undefined);
    const fields = [...new Set([...Object.keys(properties ?? {}), ...required])].map((name) => {
      const value = inner(properties?.[name] ?? others ?? {});
      const pair = rule(`${literal(`${JSON.stringify(name)}: `)} ${value}`);
      return { pair, mark: required.includes(name) ? "" : "?" };
    });
    // Beside named properties, a free name could repeat one of them, with a value of another type.
    if (others && fields.length === 0) {
      const pair = rule(`${inner({ type: "string", ...propertyNames })} ": " ${inner(others)}`);
      return `"{" (${pair} (", " ${pair})*)? "}"`;
    }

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

function array(schema: JsonSchema, inner: Grammar["json"]): string {
  const { items, minItems = 0, maxItems = Infinity } = schema;
  const tuple = Array.isArray(items) ? items : schema.prefixItems;
  if (tuple) return `"[" ${tuple.map((item) => inner(item)).join(' ", " ')} "]"`;
  if (maxItems === 0) return '"[]"';

  const item = inner(itemsOf(schema));
  const least = Math.max(Math.min(minItems, maxItems, MOST_COUNTED) - 1, 0);
  const most = maxItems > MOST_COUNTED ? "" : maxItems - 1;
  return `"[" (${item} (", " ${item}){${least},${most}})${minItems > 0 ? "" : "?"} "]"`;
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
