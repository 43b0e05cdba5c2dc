// Ajv does the checking. This sets it up for schemas as people write them.
import { isObject } from "@byhand/core";
import { Ajv, type KeywordDefinition, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { z } from "zod";

const OPTIONS: Options = {
  allErrors: true,
  strict: false,
  strictSchema: "log",
  // Or every object would have a required field called "constructor".
  ownProperties: true,
  code: { regExp: Object.assign(toRegExp, { code: "toRegExp" }) },
};

// Ajv's own takes 19.99 for no multiple of 0.01.
const MULTIPLE_OF: KeywordDefinition = {
  keyword: "multipleOf",
  type: "number",
  errors: false,
  validate: (step: number, value: number) => z.number().multipleOf(step).safeParse(value).success,
  error: { message: ({ schema }) => `must be a multiple of ${schema}` },
};

/** Throws if the schema is unusable. `ignored` has its unknown keywords and formats: typos, perhaps. */
export function compile(schema: unknown): { isValid: ValidateFunction; ignored: string[] } {
  if (!isObject(schema)) throw new Error("it must be a JSON object.");
  const { $schema, ...json } = schema;
  // Such a check gives a promise, which would pass for a yes.
  if (json.$async) throw new Error("$async is not supported.");

  const ignored = new Set<string>();
  const warn = (message: unknown): void => {
    const keyword = /unknown keyword: "(?!x-)(.*)"/.exec(String(message))?.[1];
    if (keyword) ignored.add(keyword);
  };
  const Dialect = dialectOf($schema, json);
  const ajv = new Dialect({ ...OPTIONS, logger: { log: warn, warn, error: warn } });
  formats.default(ajv).addKeyword("$anchor").removeKeyword("multipleOf").addKeyword(MULTIPLE_OF);
  for (const [, format = ""] of JSON.stringify(json).matchAll(/"format":"([^"]*)"/g)) {
    if (ajv.formats[format]) continue;
    ajv.addFormat(format, true);
    ignored.add(format);
  }
  const isValid = ajv.compile(json);
  // A `$ref` that leads only to itself shows when it is run.
  isValid({});
  return { isValid, ignored: [...ignored] };
}

function dialectOf(name: unknown, json: object): typeof Ajv | typeof Ajv2019 | typeof Ajv2020 {
  if (/draft-0[467]/.test(String(name))) return Ajv;
  if (/2019-09/.test(String(name))) return Ajv2019;
  // Many schemas name no dialect, and some of those give a tuple in the older way.
  return name || new Ajv2020().validateSchema(json) ? Ajv2020 : Ajv2019;
}

/** Ajv asks for Unicode mode, which refuses needless escapes such as `\-`. Real patterns have them. */
function toRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}
