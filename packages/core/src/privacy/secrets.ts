// Hides private keys and well-known tokens, whatever file or tool they come from.
import { findSecrets, type Span } from "./secret-formats.ts";

/** Stands for a token, or for one line of a key, so that every line keeps its number. */
export const HIDDEN = "[secret hidden]";

/** Put after a text that stops short, this makes the start of any secret long enough to be known. */
const FILLER = `${"7".repeat(80)}Aa`;
/** How far back a stream is remembered, in which to find a key's header. */
const MEMORY = 16_384;
/** The start of an escape or of a key's footer, which decides what the text before it is. */
const UNFINISHED = /(?: ?-{0,5}|\\{1,4}(?:u\w{0,3})?)$/;
const ORDINARY = { enumerable: true, writable: true, configurable: true };

/** A text that was `cut` may end in the first few characters of a secret, which are hidden too. */
export function hideSecrets(text: string, { cut = false } = {}): string {
  return hide(text, findSecrets(cut ? text + FILLER : text));
}

/** A copy of plain data, with the secrets in each of its strings hidden. */
export function hideSecretsIn<Value>(value: Value, copies?: Map<object, object>): Value;
export function hideSecretsIn(value: unknown, copies = new Map<object, object>()): unknown {
  if (typeof value === "string") return hideSecrets(value);
  if (!isPlainData(value)) return value;
  // Data can contain itself.
  if (copies.has(value)) return copies.get(value);
  const copy = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  for (const [key, item] of Object.entries(value)) {
    // Defined, since assigning to a field called __proto__ would change the copy's class.
    const field = { value: hideSecretsIn(item, copies), ...ORDINARY };
    Object.defineProperty(copy, hideSecrets(key), field);
  }
  return copy;
}

/** A list, or an object of no class. */
export function isPlainData(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

interface SecretFilter {
  write(piece: string): void;
  /** Passes on what was held back, and starts afresh. */
  end(): void;
}

/**
 * Hides the secrets in text that arrives in pieces, and holds back what may be the start of one.
 * `loose` also hides lines of a key that come without its header, as they do from `tail` or `grep`.
 */
export function createSecretFilter(
  print: (text: string) => void,
  { loose = false } = {},
): SecretFilter {
  let passed = "";
  let held = "";

  function pass(mayGoOn: boolean): void {
    const all = passed + held;
    const unfinished = (mayGoOn && UNFINISHED.exec(held.slice(-8))?.[0]) || "";
    const text = all.slice(0, all.length - unfinished.length);
    const spans = findSecrets(mayGoOn ? text + FILLER : text, loose);
    const open = spans.find(({ end }) => end > text.length)?.start ?? text.length;
    const upTo = Math.max(passed.length, Math.min(open, text.length));
    print(hide(text.slice(0, upTo), spans, passed.length));
    passed = text.slice(0, upTo).slice(-MEMORY);
    held = all.slice(upTo);
  }

  function write(piece: string): void {
    const mayHold = held.length < MEMORY;
    held += piece;
    pass(mayHold);
  }

  function end(): void {
    pass(false);
    passed = "";
  }
  return { write, end };
}

/** The part of `text` after `from`, with each span hidden. */
function hide(text: string, spans: readonly Span[], from = 0): string {
  let shown = "";
  let at = from;
  for (const { start, end } of spans) {
    if (end <= from || start >= text.length) continue;
    shown += text.slice(at, start) + HIDDEN;
    at = end;
  }
  return shown + text.slice(at);
}
