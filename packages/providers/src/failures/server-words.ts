import { isObject } from "../json.ts";

const MAX_LENGTH = 400;

const COMPLAINT = /^err|error|exception|message$|msg$|^(details?|reason|code|raw)$/i;
// The model's words, the request quoted back, and remarks on a reply that did come.
const NO_COMPLAINT =
  /^(delta|content(_block)?|part|item|(in|out)put|messages|tools|tool_calls|request|body|incomplete_details)$|filter_result/;

/**
 * What a server said went wrong, on one line. Each has its own shape: `{error: {message}}`,
 * `{error: "…"}`, `{message}`, `{detail: [{msg}]}`, a list of those, plain text or a web page.
 */
export function serverWords(body: unknown): string {
  const line = wordsIn(body).replace(/\s+/g, " ").trim();
  return line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH).toWellFormed()}…` : line;
}

/** The name that a server gives its error, such as `context_length_exceeded`. */
export function serverCode(body: unknown): string {
  if (!isObject(body)) return "";
  const { code, type } = isObject(body.error) ? body.error : body;
  return [code, type].find((name) => typeof name === "string") ?? "";
}

/** All that a body says under a field that is named like an error's, at any depth. */
export function complaintsIn(value: unknown, name = ""): string[] {
  if (typeof value === "string") return COMPLAINT.test(name) && value ? [serverWords(value)] : [];
  if (Array.isArray(value)) return value.flatMap((item) => complaintsIn(item, name));
  if (!isObject(value) || "role" in value) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    NO_COMPLAINT.test(key) ? [] : complaintsIn(inner, key),
  );
}

function wordsIn(body: unknown): string {
  if (typeof body === "string") return /<title>([^<]*)</i.exec(body)?.[1] ?? body;
  if (Array.isArray(body)) return body.map(wordsIn).join("; ");
  if (!isObject(body)) return "";

  const { error, message, detail, msg, metadata } = body;
  const usual = [message, error, detail, msg].map(wordsIn).find(Boolean);
  const said = usual ?? (complaintsIn(body).join(": ") || JSON.stringify(body));
  // OpenRouter says only "Provider returned error", and puts the reason here.
  const upstream = isObject(metadata) && wordsIn(metadata.raw);
  return upstream ? `${said}: ${upstream}` : said;
}
