import { splitLines } from "@byhand/core";

/** A Markdown file that starts with front matter: YAML fields between two lines of `---`. */
export interface Document {
  /** A field's text, on one line. It is empty if there is no such field. */
  field(name: string): string;
  readonly body: string;
  /** The line of the file on which `body` starts, counted from 1. */
  readonly bodyLine: number;
}

const FENCE = /^---+\s*$/;
/** A field starts at the margin. A wrapped line that starts with an address is not one. */
const START_OF_FIELD = /^(?=[\w-]+[ \t]*:(?!\/\/))/m;
/** To YAML, an unquoted "Fixes bug #12" is "Fixes bug" and a comment. */
const HAS_HASH_IN_TEXT = /^\s*[^\s"'|>].*\s#\S/s;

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
  const header = lines.slice(open + 1, close).filter((line) => !line.startsWith("#"));
  const fields = header.join("\n").split(START_OF_FIELD);

  /** What YAML makes of a value. Where that is an error, or is not text, what the author typed. */
  function readValue(typed: string): string {
    // In the failsafe schema, `2024` and `true` are text too.
    const parsed = yaml.parseDocument(`value: ${typed}`, { schema: "failsafe" });
    const value = parsed.get("value");
    const isSound = parsed.errors.length === 0 && !HAS_HASH_IN_TEXT.test(typed);
    return isSound && typeof value === "string" ? value : typed;
  }

  function field(name: string): string {
    const found = fields.find((each) => each.split(":", 1)[0]?.trim().toLowerCase() === name);
    const value = found ? readValue(found.slice(found.indexOf(":") + 1)) : "";
    return value.replace(/\s+/g, " ").trim();
  }

  const start = Math.max(firstTextFrom(close + 1), close + 1);
  return { field, body: lines.slice(start).join("\n").trimEnd(), bodyLine: start + 1 };
}
