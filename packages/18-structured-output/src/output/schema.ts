// One form for both kinds of schema: what the model is shown, and a check of its value.
import { isObject, messageOf, SettingsError } from "@byhand/core";
import { z } from "zod";

export type JsonSchema = Record<string, unknown>;

export interface OutputSchema {
  readonly json: JsonSchema;
  check(value: unknown): Promise<Checked>;
}

/** The value to use, or else a line for each thing that is wrong with it. */
type Checked = { readonly value: unknown } | { readonly problems: string[] };

export async function openSchema(schema: z.ZodType | JsonSchema): Promise<OutputSchema> {
  try {
    return schema instanceof z.ZodType ? fromZod(schema) : await fromJsonSchema(schema);
  } catch (error) {
    throw new SettingsError(`The output schema cannot be used: ${messageOf(error)}`);
  }
}

function fromZod(schema: z.ZodType): OutputSchema {
  return {
    json: z.toJSONSchema(schema, { io: "input" }),
    async check(value): Promise<Checked> {
      const { success, data, error } = await schema.safeParseAsync(value);
      if (success) return { value: data };
      return { problems: error.issues.map(({ path, message }) => at(path, message)) };
    },
  };
}

async function fromJsonSchema(json: JsonSchema): Promise<OutputSchema> {
  // Imported here, since most runs have no schema.
  const { default: formats } = await import("ajv-formats");
  const { Ajv } = await import("ajv");
  const { Ajv2020 } = await import("ajv/dist/2020.js");
  // A keyword that Ajv does not know is an error, so a misspelt `required` cannot let a value by.
  const options = {
    allErrors: true,
    strictTypes: false,
    strictTuples: false,
    logger: false,
  } as const;
  const ajv = String(json.$schema).includes("draft-07") ? new Ajv(options) : new Ajv2020(options);
  const isValid = formats.default(ajv).compile(json);
  return {
    json,
    async check(value): Promise<Checked> {
      if (isValid(value) === true) return { value };
      const problems = (isValid.errors ?? []).map(({ instancePath, message, params }) => {
        const detail = params.allowedValues ?? params.additionalProperty;
        const words = detail === undefined ? message : `${message}: ${JSON.stringify(detail)}`;
        return at(instancePath.split("/").slice(1), words);
      });
      return { problems };
    },
  };
}

function at(path: readonly PropertyKey[], message = "is wrong"): string {
  return `${path.map(String).join(".") || "The answer"}: ${message}`;
}

/** A tool's arguments are always an object, so any other answer goes in one, as `value`. */
export function parametersFor({ $schema: _dialect, ...json }: JsonSchema): JsonSchema {
  if (json.type === "object") return json;
  const { $id: _id, $defs, definitions, ...value } = JSON.parse(JSON.stringify(json, moveRef));
  return { type: "object", properties: { value }, required: ["value"], $defs, definitions };
}

/** The definitions stay at the top. A `$ref` to any other part must follow that part down. */
function moveRef(_key: string, part: unknown): unknown {
  if (!isObject(part) || typeof part.$ref !== "string") return part;
  return {
    ...part,
    $ref: part.$ref.replace(/^#(?=$|\/(?!\$defs\/|definitions\/))/, "#/properties/value"),
  };
}
