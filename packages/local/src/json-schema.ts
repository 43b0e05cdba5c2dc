import { isObject } from "@byhand/core";
import { z } from "zod";

const Scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const TypeName = z.enum(["string", "number", "integer", "boolean", "null", "object", "array"]);

/** The part of JSON Schema that guides the model. The tool itself still checks the rest. */
export const JsonSchema = z.object({
  type: z.union([TypeName, z.array(TypeName)]).optional(),
  description: z.string().optional(),
  const: Scalar.optional(),
  enum: z.array(Scalar).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  required: z.array(z.string()).optional(),
  get properties(): z.ZodOptional<z.ZodRecord<z.ZodString, typeof JsonSchema>> {
    return z.record(z.string(), JsonSchema).optional();
  },
  get items(): z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, typeof JsonSchema]>> {
    return z.union([z.boolean(), JsonSchema]).optional();
  },
  get anyOf(): z.ZodOptional<z.ZodArray<typeof JsonSchema>> {
    return z.array(JsonSchema).optional();
  },
  get oneOf(): z.ZodOptional<z.ZodArray<typeof JsonSchema>> {
    return z.array(JsonSchema).optional();
  },
});
export type JsonSchema = z.infer<typeof JsonSchema>;

/** Removes the nulls that stand for an optional property left out. */
export function dropNulls(value: unknown, schema: JsonSchema = {}): unknown {
  const shape = [schema, ...(schema.anyOf ?? schema.oneOf ?? [])].find(
    (choice) => choice.properties ?? choice.items,
  );
  if (!shape) return value;
  if (Array.isArray(value)) return value.map((item) => dropNulls(item, itemsOf(shape)));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name, field]) => field !== null || shape.required?.includes(name))
      .map(([name, field]) => [name, dropNulls(field, shape.properties?.[name])]),
  );
}

export function itemsOf({ items }: JsonSchema): JsonSchema {
  return typeof items === "object" ? items : {};
}
