import type { Target } from "./settings.ts";
import type { Wire } from "./wires/names.ts";

export function keyHeaders({ apiKey, workspaceId }: Target, wire: Wire): Record<string, string> {
  if (!apiKey) return {};
  return {
    ...(wire === "messages" ? { "x-api-key": apiKey } : { authorization: `Bearer ${apiKey}` }),
    ...(workspaceId && { "anthropic-workspace-id": workspaceId }),
  };
}

/** Some servers quote the key back in an error, which users then paste into bug reports. */
export function hideKey({ apiKey }: Target, text: string): string {
  // A key of a few letters is a placeholder, and hiding it would garble ordinary words.
  if (!apiKey || apiKey.length < 8) return text;
  // JSON may also spell a slash with a backslash before it.
  return text.replaceAll(apiKey, "[key]").replaceAll(apiKey.replaceAll("/", "\\/"), "[key]");
}

const TEXT_FIELDS = ["content", "reasoning_content", "reasoning", "refusal", "arguments"];
const OTHER_WIRES = ["delta", "text", "thinking", "partial_json"];

/** Redacts the API key from a stream, even where the key is split across several events. */
export function hideKeyInPieces(target: Target, stream: string): string {
  const { apiKey } = target;
  if (!apiKey || hideKey(target, apiKey) === apiKey) return stream;
  return [...TEXT_FIELDS, ...OTHER_WIRES].reduce(
    (text, field) => hideInField(text, field, apiKey),
    hideKey(target, stream),
  );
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
