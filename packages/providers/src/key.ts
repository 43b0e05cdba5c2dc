import type { Target } from "./settings.ts";
import type { Wire } from "./wires/names.ts";

/** The headers that hold secrets: the key, and the user's own. */
export function keyHeaders(target: Target, wire: Wire): Record<string, string> {
  const { apiKey, workspaceId, headers } = target;
  if (!apiKey) return { ...headers };
  return {
    ...(wire === "messages" ? { "x-api-key": apiKey } : { authorization: `Bearer ${apiKey}` }),
    ...(workspaceId && { "anthropic-workspace-id": workspaceId }),
    ...headers,
  };
}

/** Longest first, since one may contain another. */
function secretsOf({ apiKey = "", headers = {} }: Target): string[] {
  const values = Object.values(headers)
    .flatMap((value) => [value, value.replace(/^(Bearer|Basic|Token) +/i, "")])
    // Hiding a plain word, such as "assistant", would damage a saved session.
    .filter((value) => !/^[a-z]{1,9}$/.test(value));
  // A key of a few letters is a placeholder, and hiding it would garble ordinary words.
  return [apiKey, ...values]
    .filter(({ length }) => length >= 8)
    .sort((a, b) => b.length - a.length);
}

/** Some servers quote the key back in an error, which users then paste into bug reports. */
export function hideKey(target: Target, text: string): string {
  // JSON puts a backslash before a quote, and may put one before a slash.
  return secretsOf(target)
    .flatMap((key) => [key, JSON.stringify(key).slice(1, -1), key.replaceAll("/", "\\/")])
    .reduce((rest, key) => rest.replaceAll(key, "[key]"), text);
}

const TEXT_FIELDS = ["content", "reasoning_content", "reasoning", "refusal", "arguments"];
const OTHER_WIRES = ["delta", "text", "thinking", "partial_json"];

/** Redacts the API key from a stream, even where the key is split across several events. */
export function hideKeyInPieces(target: Target, stream: string): string {
  let text = hideKey(target, stream);
  for (const key of secretsOf(target)) {
    for (const field of [...TEXT_FIELDS, ...OTHER_WIRES]) text = hideInField(text, field, key);
  }
  return text;
}

function hideInField(stream: string, field: string, key: string): string {
  const pieces = new RegExp(`("${field}": ?")([^"\\\\]*(?:\\\\.[^"\\\\]*)*)`, "g");
  const whole = [...stream.matchAll(pieces)].map((match) => match[2]).join("");
  if (!whole.includes(key)) return stream;

  // Mark the key with control codes (never raw in JSON) of equal length, so each piece still fits.
  const marked = whole.replaceAll(key, "\x01".padEnd(key.length, "\x02"));
  let end = 0;
  return stream.replace(pieces, (_match, name: string, piece: string) => {
    end += piece.length;
    const hidden = marked.slice(end - piece.length, end);
    return name + hidden.replaceAll("\x01", "[key]").replaceAll("\x02", "");
  });
}
