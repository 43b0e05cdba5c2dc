export interface Decoded {
  /** Without a byte order mark, and with the line endings as they were saved. */
  readonly text: string;
  readonly encoding: string;
  /** True when the bytes do not prove the encoding, so some characters may be wrong. */
  readonly guessed: boolean;
}

/** How much of a file decides whether it is text, and in which encoding. */
export const PROBE_BYTES = 8192;

// UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
const BOMS = [
  { encoding: "utf-32le", bytes: [0xff, 0xfe, 0, 0] },
  { encoding: "utf-32be", bytes: [0, 0, 0xfe, 0xff] },
  { encoding: "utf-16le", bytes: [0xff, 0xfe] },
  { encoding: "utf-16be", bytes: [0xfe, 0xff] },
  { encoding: "utf-8", bytes: [0xef, 0xbb, 0xbf] },
];

/** Control codes that text does not use. Bell, backspace and escape do turn up in logs. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROL = /[^\x07-\r\x1a\x1b -\uffff]/g;

/** `undefined` if the bytes are binary. If they were `cut`, a last, partial character is dropped. */
export async function decodeText(bytes: Uint8Array, cut = false): Promise<Decoded | undefined> {
  const marked = bomOf(bytes);
  if (marked && marked !== "utf-8") {
    const text = await decodeAs(marked, bytes, cut);
    return looksBinary(text) ? undefined : { text, encoding: marked, guessed: false };
  }

  const text = validUtf8(bytes, cut);
  if (text !== undefined) {
    return isSurelyBinary(text) ? undefined : { text, encoding: "utf-8", guessed: false };
  }

  if (looksBinary(new TextDecoder().decode(bytes.subarray(0, PROBE_BYTES)))) return undefined;
  const encoding = marked ?? (await guessEncoding(bytes));
  return { text: await decodeAs(encoding, bytes, cut), encoding, guessed: true };
}

/** The bytes of `text`, or `undefined` if the encoding lacks one of its characters. */
export async function encode(text: string, encoding: string): Promise<Uint8Array | undefined> {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  // iconv-lite stores U+FFFD as one of a code page's unused bytes, and anything it lacks as "?".
  if (!encoding.startsWith("utf") && text.includes("\ufffd")) return undefined;
  const iconv = await loadIconv();
  const bytes = iconv.encode(text, encoding);
  return iconv.decode(bytes, encoding, { stripBOM: false }) === text ? bytes : undefined;
}

/** The encoding that a byte order mark announces, if there is one. */
export function bomOf(bytes: Uint8Array): string | undefined {
  return BOMS.find((bom) => bom.bytes.every((byte, index) => bytes[index] === byte))?.encoding;
}

function validUtf8(bytes: Uint8Array, cut: boolean): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: cut });
  } catch {
    return undefined;
  }
}

async function guessEncoding(bytes: Uint8Array): Promise<string> {
  const { default: chardet } = await import("chardet");
  const iconv = await loadIconv();
  // chardet takes seconds over a large file, and ASCII tells it nothing.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 100);
  const guesses = chardet.analyse(bytes.subarray(start, start + PROBE_BYTES));
  const name = guesses.find((guess) => iconv.encodingExists(guess.name))?.name ?? "ASCII";
  // As in browsers. The two differ only in that Windows-1252 also has "€" and curly quotes.
  return name === "ISO-8859-1" ? "windows-1252" : name.toLowerCase();
}

export async function decodeAs(encoding: string, bytes: Uint8Array, cut: boolean): Promise<string> {
  const text = (await loadIconv()).decode(bytes, encoding).toWellFormed();
  return cut ? text.replace(/\ufffd.?$/, "") : text;
}

/** Imported on demand: most runs meet only UTF-8, and should not pay for the tables. */
async function loadIconv(): Promise<typeof import("iconv-lite")> {
  return (await import("iconv-lite")).default;
}

function isSurelyBinary(text: string): boolean {
  return text.startsWith("%PDF-") || text.slice(0, PROBE_BYTES).includes("\0");
}

/** For bytes that are not valid UTF-8, where many control codes also mean binary. */
function looksBinary(text: string): boolean {
  const start = text.slice(0, PROBE_BYTES);
  return isSurelyBinary(start) || (start.match(CONTROL)?.length ?? 0) > start.length / 32;
}
