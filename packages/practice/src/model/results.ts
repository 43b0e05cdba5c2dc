import { call } from "../steps.ts";
import type { Plan } from "./turn.ts";

export interface Result {
  text: string;
  /** The whole text, if the tool failed. */
  error?: string;
  lines: string[];
  /** Trailing lines in square brackets, in which a tool says what it left out. */
  notices: string[];
}

const ERROR = /^[A-Za-z]*Error(?: \([A-Z_]+\))?: /;
const NOTICE = /^\[[A-Z][a-z]*[: ].*\]$/;
const LINE_NUMBER = /^ *\d+\|(?: |$)/;
const MAX_LINES = 20;
const MAX_LINE_LENGTH = 300;

/** Makes one call, in a reply of its own. */
export function* ask(name: string, args: object | string): Plan<Result> {
  const [text = ""] = yield [call(name, args)];
  return parseResult(text);
}

export function parseResult(text: string): Result {
  return ERROR.test(text) ? { text, error: text, lines: [], notices: [] } : splitLines(text);
}

/** A log may start like an error, so one with no code counts only if it is a single line. */
export function parseFile(text: string): Result {
  return /^\w+: .*\r?\n/.test(text) ? splitLines(text) : withoutLineNumbers(parseResult(text));
}

function splitLines(text: string): Result {
  const all = text.split(/\r?\n/);
  const end = all.findLastIndex((line) => line !== "" && !NOTICE.test(line)) + 1;
  return { text, lines: all.slice(0, end), notices: all.slice(end).filter(Boolean) };
}

function withoutLineNumbers(result: Result): Result {
  if (!result.lines.every((line) => LINE_NUMBER.test(line))) return result;
  return { ...result, lines: result.lines.map((line) => line.replace(LINE_NUMBER, "")) };
}

/** Whether the tool says that it left something out. */
export function isPartial({ notices }: Result): boolean {
  return notices.some((notice) => notice.startsWith("[Partial"));
}

export function linesWith({ lines }: Result, text: string): string[] {
  return lines.filter((line) => line.toLowerCase().includes(text.toLowerCase()));
}

export function shorten(line: string): string {
  const characters = [...line];
  if (characters.length <= MAX_LINE_LENGTH) return line;
  return `${characters.slice(0, MAX_LINE_LENGTH).join("")}…`;
}

type Quotable = { lines: string[]; notices?: string[] };

/** A result under a heading, in the tool's own words. */
export function quote(heading: string, { lines, notices = [] }: Quotable): string {
  const shown = lines.slice(0, MAX_LINES).map((line) => `  ${shorten(line)}`.trimEnd());
  if (lines.length > MAX_LINES) shown.push(`  … and ${lines.length - MAX_LINES} more`);
  const body = [...shown, ...notices];
  return [heading, ...(body.length > 0 ? body : ["  (nothing)"])].join("\n");
}
