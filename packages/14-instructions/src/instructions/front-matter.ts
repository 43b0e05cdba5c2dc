import { splitLines } from "@byhand/core";

/** A Markdown file that starts with front matter: YAML fields between two lines of `---`. */
export interface Document {
  /** All of the front matter. */
  readonly header: string;
  /** A field's text, on one line. It is empty if there is no such field. */
  field(name: string): string;
  readonly body: string;
  /** The line of the file on which `body` starts, counted from 1. */
  readonly bodyLine: number;
}

const FENCE = /^---+\s*$/;
/** A field starts at the margin. A wrapped line that starts with an address is not one. */
const START_OF_FIELD = /^(?=["']?[\w-]+["']?[ \t]*:(?!\/\/))/m;
const IS_QUOTED_OR_FOLDED = /^\s*["'|>]/;
/** Needs a space after the #. YAML does not, and would cut "Fixes bug #12" short. */
const COMMENT = /\s#(\s.*)?$/gm;

/** Each field is parsed alone, so a mistake in one that nobody asks for does no harm. */
export async function parseFrontMatter(text: string): Promise<Document> {
  const lines = splitLines(text);
  const firstTextFrom = (from: number): number =>
    lines.findIndex((line, at) => at >= from && line.trim() !== "");

  const open = firstTextFrom(0);
  if (!FENCE.test(lines[open]?.trim() ?? "")) {
    throw new Error("It does not start with a line of ---, so it has no front matter.");
  }
  const close = lines.findIndex((line, at) => at > open && FENCE.test(line));
  if (close === -1) throw new Error("Its front matter does not end with a line of ---.");

  // Imported here, so an agent with no skills never loads it.
  const { default: yaml } = await import("yaml");
  const header = lines.slice(open + 1, close).join("\n");
  const fields = header.replace(/^#.*/gm, "").split(START_OF_FIELD);

  /** What YAML makes of quoted or folded text. Any other value is what the author typed. */
  function readValue(typed: string): string {
    if (!IS_QUOTED_OR_FOLDED.test(typed)) return typed.replace(COMMENT, "");
    const parsed = yaml.parseDocument(`value: ${typed}`);
    const value = parsed.get("value");
    return parsed.errors.length === 0 && typeof value === "string" ? value : typed;
  }

  function field(name: string): string {
    const found = fields.find((each) => /[\w-]+/.exec(each)?.[0].toLowerCase() === name);
    const value = found ? readValue(found.slice(found.indexOf(":") + 1)) : "";
    return value.replace(/\s+/g, " ").trim();
  }

  const start = Math.max(firstTextFrom(close + 1), close + 1);
  return { header, field, body: lines.slice(start).join("\n").trimEnd(), bodyLine: start + 1 };
}

/**
 * Whether YAML text gives this key any value but a `harmless` one. The key may be nested, quoted,
 * repeated or spelled with `_`: a setting that restricts must not be missed for a slip.
 */
export function isSetOtherThan(text: string, key: string, harmless: RegExp): boolean {
  const name = key.replaceAll("-", "[-_]?");
  const setting = new RegExp(`(?:^|[{,])\\s*["']?${name}["']?\\s*:\\s*["']?(.*)`, "gim");
  return [...text.matchAll(setting)].some(([, value = ""]) => !harmless.test(value));
}
