// One form for both kinds of schema: what the model is shown, and a check of its value.
import { isObject, type Listener, messageOf, SettingsError } from "@byhand/core";
import { z } from "zod";

export type JsonSchema = Record<string, unknown>;

export interface OutputSchema {
  readonly json: JsonSchema;
  check(value: unknown): Promise<Checked>;
}

export interface Checked {
  /** The value to use, if there are no problems. */
  readonly value?: unknown;
  /** A line for each thing that is wrong, which starts with the name of its field. */
  readonly problems: readonly string[];
}

export async function openSchema(
  schema: z.ZodType | JsonSchema,
  onEvent: Listener = () => {},
): Promise<OutputSchema> {
  try {
    return schema instanceof z.ZodType ? fromZod(schema) : await fromJsonSchema(schema, onEvent);
  } catch (error) {
    throw new SettingsError(`The output schema cannot be used: ${messageOf(error)}`);
  }
}

function fromZod(schema: z.ZodType): OutputSchema {
  async function check(value: unknown): Promise<Checked> {
    const { data, error } = await schema.safeParseAsync(value);
    return { value: data, problems: describeIssues(error?.issues ?? []) };
  }
  return { json: z.toJSONSchema(schema, { io: "input" }), check };
}

/** Of a union, zod says only "Invalid input". The fields are named in the issues of its choices. */
function describeIssues(issues: z.core.$ZodIssue[], outer: PropertyKey[] = []): string[] {
  return issues.flatMap((issue) => {
    const path = [...outer, ...issue.path];
    const inner = issue.code === "invalid_union" ? issue.errors.flat() : [];
    return inner.length > 0 ? describeIssues(inner, path) : problemAt(path, issue.message);
  });
}

async function fromJsonSchema(json: JsonSchema, onEvent: Listener): Promise<OutputSchema> {
  // Imported here, since most runs have no schema.
  const { compile } = await import("./json-schema.ts");
  const { isValid, ignored } = compile(json);
  if (ignored.length > 0) {
    const message = `The output schema has unknown words, which check nothing: ${ignored.join(", ")}`;
    onEvent({ type: "notice", message });
  }

  async function check(value: unknown): Promise<Checked> {
    if (isValid(value)) return { value, problems: [] };
    const problems = (isValid.errors ?? []).map(({ instancePath, message, params }) => {
      // Ajv's message leaves out which values are allowed, and which field is not.
      const allowed = params.allowedValues ?? params.allowedValue;
      const detail = allowed ?? params.additionalProperty ?? params.unevaluatedProperty;
      const words = detail === undefined ? message : `${message}: ${JSON.stringify(detail)}`;
      return problemAt(instancePath.split("/").slice(1), words);
    });
    return { problems };
  }
  return { json, check };
}

function problemAt(path: readonly PropertyKey[], message = "is wrong"): string {
  return `${path.map(String).join(".") || "The answer"}: ${message}`;
}

function isForObject({ type, properties }: JsonSchema): boolean {
  return type === "object" || (type === undefined && properties !== undefined);
}

/** A tool's arguments are always an object, so any other answer goes in one, as `value`. */
export function parametersFor({ $schema: _dialect, ...json }: JsonSchema): JsonSchema {
  if (isForObject(json)) return { ...json, type: "object" };
  const { $id: _id, $defs, definitions, ...value } = JSON.parse(JSON.stringify(json, moveRef));
  return { type: "object", properties: { value }, required: ["value"], $defs, definitions };
}

/** The definitions stay at the top. A `$ref` to any other part must follow that part down. */
function moveRef(_key: string, part: unknown): unknown {
  if (!isObject(part) || typeof part.$ref !== "string") return part;
  const $ref = part.$ref.replace(/^#(?=$|\/(?!\$defs\/|definitions\/))/, "#/properties/value");
  return { ...part, $ref };
}

/** Checks the arguments of a call, which were written to `parametersFor(schema.json)`. */
export async function checkAgainstSchema(
  schema: OutputSchema,
  input: Record<string, unknown>,
): Promise<Checked> {
  if (isForObject(schema.json)) return checkLeniently(schema, input);
  if ("value" in input) return checkLeniently(schema, input.value);
  // The answer to a union or a `$ref` may be an object, which models often give as it is.
  const bare = await checkLeniently(schema, input);
  return bare.problems.length > 0 ? { problems: ["value: is missing", ...bare.problems] } : bare;
}

/** Models write null for a field that they mean to leave out. So leave out each null that is wrong. */
async function checkLeniently({ check }: OutputSchema, given: unknown): Promise<Checked> {
  let value = given;
  let checked = await check(value);
  for (const path of nullFieldsIn(given)) {
    if (checked.problems.length === 0) break;
    const shorter = without(value, path);
    const other = await check(shorter);
    if (other.problems.length < checked.problems.length) [value, checked] = [shorter, other];
  }
  return checked;
}

function nullFieldsIn(value: unknown, path: readonly string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, part]) =>
    part === null && isObject(value) ? [[...path, name]] : nullFieldsIn(part, [...path, name]),
  );
}

function without(value: unknown, [name, ...rest]: readonly string[]): unknown {
  if (Array.isArray(value)) return value.with(Number(name), without(value[Number(name)], rest));
  const fields = Object.entries(value ?? {}).flatMap(([key, part]) => {
    if (key !== name) return [[key, part]];
    return rest.length > 0 ? [[key, without(part, rest)]] : [];
  });
  return Object.fromEntries(fields);
}
