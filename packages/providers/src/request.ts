import { notJson } from "./failures.ts";
import { isObject, parseJson } from "./json.ts";
import { keyHeaders } from "./key.ts";
import type { Target } from "./settings.ts";
import type { Fields } from "./wires/merge.ts";
import type { Wire } from "./wires/names.ts";

/** A body that is not yet encoded. Any `fetch` but our transport takes it for its JSON. */
export class Unencoded {
  readonly fields: Fields;

  constructor(fields: Fields) {
    this.fields = fields;
  }

  toString(): string {
    return JSON.stringify(this.fields);
  }
}

// An allowlist: SDKs fill other headers from environment variables meant for their own vendor.
const PASSED_ON = [
  "user-agent",
  "x-stainless-helper-method",
  "anthropic-version",
  "anthropic-beta",
];

/** The headers that this provider is to get. */
export function headersFor(target: Target, wire: Wire, init: RequestInit): Record<string, string> {
  const given = init.headers instanceof Headers ? init.headers : new Headers(init.headers);
  const headers: Record<string, string> = {
    accept: "application/json",
    "content-type": "application/json",
  };
  for (const name of PASSED_ON) {
    const value = given.get(name);
    if (value !== null) headers[name] = value;
  }
  return { ...headers, ...keyHeaders(target, wire) };
}

/** The body's fields, with any that this provider demands. */
export function fieldsFor({ withTools }: Target, wire: Wire, { body }: RequestInit): Fields {
  const fields = body instanceof Unencoded ? body.fields : parseJson(String(body));
  if (!isObject(fields)) throw notJson("its body is no JSON object");
  if (!withTools || wire !== "chat" || !fields.tools) return fields;
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { ...withTools, ...Object.fromEntries(given) };
}
