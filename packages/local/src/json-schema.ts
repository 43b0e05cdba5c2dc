import { unescape as decode } from "node:querystring";
import { z } from "zod";

const TypeName = z.enum(["string", "number", "integer", "boolean", "null", "object", "array"]);

/** The keywords that hold no schema of their own. */
const Plain = z.object({
  type: z.union([TypeName, z.array(TypeName)]).optional(),
  nullable: z.boolean().optional(),
  description: z.string().optional(),
  const: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  minItems: z.int().min(0).optional(),
  maxItems: z.int().min(0).optional(),
  required: z.array(z.string()).optional(),
  $ref: z.string().optional(),
});

/** The part of JSON Schema that guides the model. Other keywords are kept, but not read. */
export interface JsonSchema extends z.infer<typeof Plain> {
  readonly properties?: Record<string, JsonSchema>;
  readonly additionalProperties?: boolean | JsonSchema;
  readonly propertyNames?: JsonSchema;
  readonly items?: boolean | JsonSchema | JsonSchema[];
  readonly prefixItems?: JsonSchema[];
  readonly anyOf?: JsonSchema[];
  readonly oneOf?: JsonSchema[];
  readonly allOf?: JsonSchema[];
}

export const JsonSchema: z.ZodType<JsonSchema> = z.lazy(() => {
  // `true` is the schema that allows anything.
  const one = z.preprocess((given) => (given === true ? {} : given), JsonSchema);
  const list = z.array(one);
  return Plain.loose().extend({
    properties: z.record(z.string(), one).optional(),
    additionalProperties: z.union([z.boolean(), one]).optional(),
    propertyNames: one.optional(),
    items: z.union([z.boolean(), one, list]).optional(),
    prefixItems: list.optional(),
    anyOf: list.optional(),
    oneOf: list.optional(),
    allOf: list.optional(),
    $defs: z.record(z.string(), one).optional(),
    definitions: z.record(z.string(), one).optional(),
  });
});

/** What the model is shown of a tool's schema, since each token of a prompt takes time to read. */
export function outline(schema: JsonSchema): JsonSchema {
  const { type, description, minimum, maximum, required, properties, items } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, outline(field)]);
  return {
    type,
    description,
    const: schema.const,
    enum: schema.enum,
    minimum,
    maximum,
    required,
    properties: properties && Object.fromEntries(fields),
    items: typeof items === "object" ? outline(itemsOf(schema)) : items,
    anyOf: schema.anyOf?.map(outline),
    oneOf: schema.oneOf?.map(outline),
  };
}

/** The part of `root` that a `$ref` points to. If there is none, any value will do. */
export function follow(ref: string, root: JsonSchema): JsonSchema {
  const [document, ...steps] = ref.split("/");
  let part: unknown = document === "#" ? root : undefined;
  for (const step of steps) {
    const key = decode(step).replaceAll("~1", "/").replaceAll("~0", "~");
    part = Object.entries(part ?? {}).find(([name]) => name === key)?.[1];
  }
  return isSchema(part) ? part : {};
}

// Parsing would give a copy, and the grammar knows a recursive schema by its identity.
function isSchema(part: unknown): part is JsonSchema {
  return JsonSchema.safeParse(part).success;
}

/** One schema that has the keywords, and the properties, of all these. */
export function merge(schemas: readonly JsonSchema[], root: JsonSchema): JsonSchema {
  const parts = schemas.map(({ $ref, allOf = [], ...own }) => {
    const others = $ref ? [follow($ref, root), ...allOf] : allOf;
    return others.length > 0 ? merge([...others, own], root) : own;
  });
  const fields = parts.flatMap(({ properties = {} }) => Object.entries(properties));
  return {
    ...Object.assign({}, ...parts),
    properties: fields.length > 0 ? Object.fromEntries(fields) : undefined,
    required: parts.flatMap(({ required = [] }) => required),
  };
}

export function itemsOf({ items }: JsonSchema): JsonSchema {
  return typeof items === "object" && !Array.isArray(items) ? items : {};
}

/** The schema of the properties that have no name in it, if it asks for any, as a record does. */
export function othersOf({ additionalProperties: others }: JsonSchema): JsonSchema | undefined {
  return others === true ? {} : others || undefined;
}

export function valuesOf(schema: JsonSchema): unknown[] {
  return schema.const === undefined ? (schema.enum ?? []) : [schema.const];
}
