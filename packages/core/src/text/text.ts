const encoder = new TextEncoder();

export function byteLength(text: string): number {
  // Buffer counts without making a copy, but a browser has none.
  return globalThis.Buffer?.byteLength(text) ?? encoder.encode(text).length;
}

/** The longest start of `text` that fits in `maxBytes` of UTF-8. No character is split. */
export function cutText(text: string, maxBytes: number): string {
  // One UTF-16 unit never takes more than three bytes.
  if (text.length * 3 <= maxBytes) return text;
  const { read } = encoder.encodeInto(text, new Uint8Array(Math.max(0, maxBytes)));
  return text.slice(0, read);
}

/** A name, made fit for a message: it cannot add lines, and it cannot be long. */
export function quote(name: string): string {
  const start = cutText(name, 120);
  return JSON.stringify(start === name ? name : `${start}…`);
}

/** For example: `"a", "b" and 7 more`. */
export function quoteSome(names: readonly string[], count = 3): string {
  const shown = names.slice(0, count).map(quote).join(", ");
  return names.length > count ? `${shown} and ${names.length - count} more` : shown;
}

/** Whether a value is what JSON calls an object, so neither `null` nor a list. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value that `text` spells, or `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
