// Chapter 4's repair of arguments, for a tool that has a JSON Schema and no zod one.
import { otherForm } from "@byhand/04-four-tools/arguments.ts";
import { z } from "zod";

const Fields = z.record(z.string(), z.unknown());
const fieldsOf = (value: unknown): Record<string, unknown> => Fields.safeParse(value).data ?? {};

/** `value`, with quotes taken off or put on wherever the schemas do not allow it as it is. */
export function coerce(value: unknown, schemas: unknown[], root: unknown = schemas[0]): unknown {
  const choices = choicesIn(schemas, root);
  const fits = (it: unknown): boolean =>
    choices.some(({ type }) => [type].flat().some((name) => isOfType(it, name)));
  const other = otherForm(value);
  const fitted = other !== undefined && !fits(value) && fits(other) ? other : value;

  const items = choices.map((choice) => choice.items);
  if (Array.isArray(fitted)) return fitted.map((item) => coerce(item, items, root));
  if (!isOfType(fitted, "object")) return fitted;
  const fields = Object.entries(fieldsOf(fitted)).map(([name, field]) => {
    const described = choices.map(({ properties }) => fieldsOf(properties)[name]);
    return [name, coerce(field, described, root)];
  });
  return Object.fromEntries(fields);
}

/** These schemas, and all that they offer or refer to. A set, since references can form a loop. */
function choicesIn(schemas: unknown[], root: unknown): Record<string, unknown>[] {
  const found = new Set(schemas);
  for (const schema of found) {
    const { anyOf, oneOf, allOf, $ref } = fieldsOf(schema);
    for (const choice of [anyOf, oneOf, allOf].flat()) found.add(choice);
    if (typeof $ref !== "string" || !$ref.startsWith("#")) continue;
    const [, ...path] = $ref.split("/");
    found.add(path.reduce((part, key) => fieldsOf(part)[key], root));
  }
  return [...found].map(fieldsOf);
}

function isOfType(value: unknown, type: unknown): boolean {
  if (type === "integer") return Number.isInteger(value);
  return value !== null && type === (Array.isArray(value) ? "array" : typeof value);
}
