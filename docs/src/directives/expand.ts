import type { Highlight } from "../html.ts";
import { readRecording } from "../recorder/recording.ts";
import { contextChart } from "./context-chart.ts";
import { coursePath } from "./course-path.ts";
import { diff } from "./diff.ts";
import { eventFields, events, reasons } from "./events.ts";
import { commandFlags, stageFlags } from "./flags.ts";
import { readRun } from "./label.ts";
import { listing } from "./listing.ts";
import { presets } from "./presets.ts";
import { statements } from "./statements.ts";
import { agent, step } from "./step.ts";
import { recordedTable } from "./table.ts";
import { tokens } from "./tokens.ts";
import { transcript } from "./transcript.ts";
import { wire } from "./wire.ts";

interface Directive {
  /** Its arguments: `[]` marks an optional one, and `...` one that may be repeated. */
  readonly takes: readonly string[];
  expand(args: string[], highlight: Highlight, page: string): string;
}

const DIRECTIVES: Record<string, Directive> = {
  "@listing": { takes: ["PACKAGE", "FILE", '["first text"]', '["last text"]'], expand: listing },
  "@diff": { takes: ["STAGE", "FILE"], expand: diff },
  "@step": { takes: ["STEP", "[HUNKS]"], expand: step },
  "@agent": { takes: ["STEP"], expand: agent },
  "@transcript": { takes: ["NAME"], expand: ([name = ""]) => transcript(readRecording(name)) },
  "@wire": {
    takes: ["NAME", "request|reply", "NUMBER", "[dotted.path]"],
    expand: ([name = "", ...rest], highlight) => wire(readRun(name), rest, highlight),
  },
  "@table": { takes: ["NAME"], expand: ([name = ""]) => recordedTable(readRecording(name)) },
  "@context": { takes: ["NAME"], expand: ([name = ""]) => contextChart(readRun(name)) },
  "@tokens": { takes: ["NAME..."], expand: tokens },
  "@presets": { takes: [], expand: presets },
  "@chapters": { takes: [], expand: coursePath },
};

/** These give Markdown, by their whole line. So search finds a row of theirs like any other. */
const MARKDOWN = new Map([
  ...statements,
  ["@flags stages", stageFlags()],
  ["@flags commands", commandFlags()],
  ["@events", events()],
  ["@events fields", eventFields()],
  ["@reasons", reasons()],
]);

/** A page with the directives that give Markdown expanded, ready to be parsed. */
export function expandMarkdown(page: string): string {
  return page.replace(/^@.+$/gm, (line) => MARKDOWN.get(line)?.trim() ?? line);
}

/** The HTML for one directive's line. Throws if any part of it cannot be resolved. */
export function expandDirective(line: string, highlight: Highlight, page: string): string {
  const [name = "", ...args] = splitWords(line);
  const directive = DIRECTIVES[name];
  if (!directive) throw new Error(`The directives are: ${Object.keys(DIRECTIVES).join(", ")}.`);

  const { takes, expand } = directive;
  const least = takes.filter((word) => !word.startsWith("[")).length;
  const most = takes.at(-1)?.endsWith("...") ? Infinity : takes.length;
  if (args.length < least || args.length > most) {
    throw new Error(`Write it as: ${[name, ...takes].join(" ")}`);
  }
  return expand(args, highlight, page);
}

function splitWords(line: string): string[] {
  return [...line.matchAll(/"(.*?)"(?=\s|$)|'(.*?)'(?=\s|$)|\S+/g)].map(
    ([word, double, single]) => {
      const quoted = double ?? single;
      if (quoted === undefined && /^["']/.test(word)) throw new Error("A quote is not closed.");
      return quoted ?? word;
    },
  );
}
