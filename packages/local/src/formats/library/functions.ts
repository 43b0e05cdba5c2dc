import { isObject } from "@byhand/core";
import type { ChatModelFunctions, GbnfJsonSchema } from "node-llama-cpp";
import { itemsOf, type JsonSchema } from "../../json-schema.ts";
import type { Tool } from "../../request.ts";

// node-llama-cpp reads a schema that it does not know as "only null", so "anything" is spelled out.
const ANYTHING: GbnfJsonSchema = {
  oneOf: [
    { type: ["string", "number", "boolean", "null"] },
    { type: "array" },
    { type: "object", additionalProperties: true },
  ],
};

/** Each optional parameter doubles the grammar. Any past this many are omitted by writing null. */
const MAX_OMITTABLE = 4;

/** Tools as node-llama-cpp takes them. It makes a grammar of each, which a call cannot break. */
export function toFunctions(tools: readonly Tool[]): ChatModelFunctions {
  return Object.fromEntries(
    tools.map(({ function: { name, description, parameters = {} } }) => {
      const hasParameters = Object.keys(parameters.properties ?? {}).length > 0;
      const oneOf = variantsOf(parameters).map((variant) => toGrammar(variant));
      return [name, { description, params: hasParameters ? { oneOf } : undefined }];
    }),
  );
}

/** What the model is shown of `toFunctions`: each tool once, with all its parameters. */
export function toDocumentation(functions: ChatModelFunctions = {}): ChatModelFunctions {
  return Object.fromEntries(
    Object.entries(functions).map(([name, { description, params }]) => [
      name,
      { description, params: params && "oneOf" in params ? params.oneOf[0] : params },
    ]),
  );
}

/**
 * The grammar demands every property of an object, and a small model then makes up a value rather
 * than write null. So each choice of optional parameters is an object of its own, fullest first.
 */
function variantsOf(schema: JsonSchema): JsonSchema[] {
  const fields = Object.entries(schema.properties ?? {});
  const optional = fields.filter(([name]) => !schema.required?.includes(name));
  let variants = [fields];
  for (const field of optional.slice(0, MAX_OMITTABLE)) {
    variants = variants.flatMap((kept) => [kept, kept.filter((other) => other !== field)]);
  }
  return variants.map((kept) => ({ ...schema, properties: Object.fromEntries(kept) }));
}

function toGrammar(schema: JsonSchema, optional = false): GbnfJsonSchema {
  const shape = shapeOf(schema);
  const description = describe(schema, optional);
  return {
    ...(optional ? { oneOf: [shape, { type: "null" }] } : shape),
    ...(description && { description }),
  };
}

function shapeOf(schema: JsonSchema): GbnfJsonSchema {
  const { type, properties, required = [] } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return { oneOf: choices.map((choice) => toGrammar(choice)) };
  if (isScalar(schema.const)) return { const: schema.const };
  if (schema.enum?.every(isScalar)) return { enum: schema.enum };
  if (Array.isArray(type)) return { oneOf: type.map((one) => shapeOf({ ...schema, type: one })) };
  if (properties && (type ?? "object") === "object") {
    const fields = Object.entries(properties).map(([name, field]) => [
      name,
      toGrammar(field, !required.includes(name)),
    ]);
    return { type: "object", properties: Object.fromEntries(fields), required };
  }
  if (type === "object") return { type, additionalProperties: true };
  if (type === "array") return { type, items: toGrammar(itemsOf(schema)) };
  return type ? { type } : ANYTHING;
}

function isScalar(value: unknown): value is string | number | boolean | null {
  return value === null || ["string", "number", "boolean"].includes(typeof value);
}

/** What the grammar cannot enforce is put in words. */
function describe({ description, minimum, maximum }: JsonSchema, optional: boolean): string {
  const notes = [
    isRealBound(minimum) && `at least ${minimum}`,
    isRealBound(maximum) && `at most ${maximum}`,
    optional && "optional",
  ].filter(Boolean);
  return [description, notes.length > 0 && `(${notes.join(", ")})`].filter(Boolean).join(" ");
}

// zod bounds every integer by the largest safe one, which tells a model nothing.
function isRealBound(bound: number | undefined): boolean {
  return bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
}

/** Removes the nulls that stand for an optional property left out. */
export function dropNulls(value: unknown, schema: JsonSchema = {}): unknown {
  const shape = [schema, ...(schema.anyOf ?? schema.oneOf ?? [])].find(
    (choice) => choice.properties ?? choice.items,
  );
  if (!shape) return value;
  if (Array.isArray(value)) return value.map((item) => dropNulls(item, itemsOf(shape)));
  if (!isObject(value)) return value;
  const { properties = {}, required = [] } = shape;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name, field]) => field !== null || !properties[name] || required.includes(name))
      .map(([name, field]) => [name, dropNulls(field, properties[name])]),
  );
}
