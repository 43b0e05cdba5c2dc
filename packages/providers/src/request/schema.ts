// A provider refuses a whole request for one schema that it dislikes. Such a schema is cut down to
// a plain subset of JSON Schema. That may allow more than the tool does, but tools check their input.
import { z } from "zod";
import { type Fields, isObject } from "../json.ts";
import type { Tool } from "./shape.ts";

interface Schema extends z.infer<typeof Plain> {
  readonly properties?: Record<string, Schema>;
  readonly items?: Schema;
  readonly additionalProperties?: boolean | Schema;
  readonly anyOf?: Schema[];
  readonly oneOf?: Schema[];
  readonly allOf?: Schema[];
  readonly $defs?: Record<string, Schema>;
  readonly definitions?: Record<string, Schema>;
}

const MAX_DEPTH = 20;

const ifValid = <Type extends z.ZodType>(type: Type): z.ZodCatch<z.ZodOptional<Type>> =>
  type.optional().catch(undefined);

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const typeName = z.enum(["string", "number", "integer", "boolean", "null", "object", "array"]);
const text = ifValid(z.string());
const number = ifValid(z.number());
const list = ifValid(z.array(z.unknown()).min(1));
const named = ifValid(z.record(z.string(), z.unknown()));

/** The keywords that hold no schema of their own. */
const Plain = z.object({
  type: ifValid(z.union([typeName, z.array(typeName)])),
  description: text,
  enum: ifValid(z.array(scalar).min(1)),
  const: ifValid(scalar),
  default: ifValid(z.union([scalar, z.array(scalar)])),
  format: text,
  pattern: text,
  minimum: number,
  maximum: number,
  minLength: number,
  maxLength: number,
  minItems: number,
  maxItems: number,
  required: ifValid(z.array(z.string())),
  // A reference to another document is dropped.
  $ref: ifValid(z.string().startsWith("#")),
});

const Keywords = Plain.extend({
  properties: named,
  items: z.unknown().optional(),
  additionalProperties: z.unknown().optional(),
  anyOf: list,
  oneOf: list,
  allOf: list,
  $defs: named,
  definitions: named,
});

const CHECKS = new Map<string, z.ZodType>(Object.entries(Keywords.omit({ default: true }).shape));

/** The tool as it came, unless some provider would refuse its schema. */
export function withFitSchema(tool: Tool): Tool {
  const { parameters } = tool.function;
  if (parameters === undefined || (isPlainObject(parameters) && isFit(parameters, 0))) return tool;
  return { ...tool, function: { ...tool.function, parameters: repairSchema(parameters) } };
}

function isPlainObject(root: unknown): boolean {
  if (!isObject(root) || root.type !== "object") return false;
  const { properties, required = [] } = root;
  if (!isObject(properties) || !Array.isArray(required)) return false;
  const isChoice = ["anyOf", "oneOf", "allOf", "$ref"].some((keyword) => keyword in root);
  return !isChoice && required.every((name) => name in properties);
}

/** Whether each keyword that we know is valid. Providers ignore the others. */
function isFit(schema: unknown, depth: number): boolean {
  if (!isObject(schema) || "$schema" in schema || depth > MAX_DEPTH) return false;
  const { type, items, prefixItems, additionalProperties } = schema;
  if ([type].flat().includes("array") && items === undefined && !prefixItems) return false;
  const isValid = ([keyword, value]: [string, unknown]): boolean =>
    !CHECKS.has(keyword) || CHECKS.get(keyword)?.parse(value) !== undefined;

  const { properties, anyOf, oneOf, allOf, $defs, definitions } = schema;
  const groups = [properties, anyOf, oneOf, allOf, prefixItems, $defs, definitions];
  const inner = [
    ...groups.flatMap((group) => Object.values(group ?? {})),
    ...[items, additionalProperties].filter((it) => it !== undefined && typeof it !== "boolean"),
  ];
  return Object.entries(schema).every(isValid) && inner.every((it) => isFit(it, depth + 1));
}

/** An object with no `anyOf`, `oneOf` or `allOf` at its root. */
function repairSchema(given: unknown): Fields {
  const root = clean(given, 0);
  const { $defs, definitions } = root;
  const follow = (schema: Schema): Schema => {
    const name = schema.$ref?.split("/").at(-1) ?? "";
    return { ...($defs ?? definitions)?.[name], ...schema };
  };
  const always = [root, ...(root.allOf ?? [])].map(follow);
  const choices = always.flatMap(({ oneOf = [], anyOf = [] }) => [...oneOf, ...anyOf]).map(follow);

  const properties = mergeProperties([...always, ...choices]);
  const required = Object.keys(properties).filter((name) => {
    const needsIt = (schema: Schema): boolean => schema.required?.includes(name) === true;
    return always.some(needsIt) || (choices.length > 0 && choices.every(needsIt));
  });
  return withoutUndefined({
    type: "object",
    properties,
    required: required.length > 0 ? required : undefined,
    additionalProperties: root.additionalProperties,
    $defs,
    definitions,
  });
}

/** Keeps the keywords above, where they are valid. Anything else allows any value. */
function clean(given: unknown, depth: number): Schema {
  const { data } = Keywords.safeParse(given);
  if (!data || depth > MAX_DEPTH) return {};

  const one = (schema: unknown): Schema => clean(schema, depth + 1);
  const each = (schemas?: Record<string, unknown>): Record<string, Schema> | undefined =>
    schemas && Object.fromEntries(Object.entries(schemas).map(([name, it]) => [name, one(it)]));
  const { type, items, additionalProperties: others } = data;
  return withoutUndefined({
    ...data,
    properties: each(data.properties),
    // Some providers refuse an array that does not say what it holds.
    items: items !== undefined || [type].flat().includes("array") ? one(items) : undefined,
    additionalProperties: others === undefined || others === false ? others : one(others),
    anyOf: data.anyOf?.map(one),
    oneOf: data.oneOf?.map(one),
    allOf: data.allOf?.map(one),
    $defs: each(data.$defs),
    definitions: each(data.definitions),
  });
}

/** Every property of these schemas. Where they disagree on one, it becomes an `anyOf`. */
function mergeProperties(schemas: readonly Schema[]): Record<string, Schema> {
  const forms = new Map<string, Map<string, Schema>>();
  for (const [name, form] of schemas.flatMap(({ properties = {} }) => Object.entries(properties))) {
    forms.set(name, (forms.get(name) ?? new Map()).set(JSON.stringify(form), form));
  }
  return Object.fromEntries(
    [...forms].map(([name, distinct]) => {
      const [first = {}, ...others] = distinct.values();
      return [name, others.length > 0 ? { anyOf: [first, ...others] } : first];
    }),
  );
}

function withoutUndefined<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
