import path from "node:path";
import type { Stage } from "../course/stages.ts";
import { readText } from "../files.ts";
import { shownPath } from "../shown-path.ts";
import { compare, shorten } from "./compare.ts";
import { exerciseFolder } from "./folder.ts";
import type { Failure } from "./runner/journal.ts";

export interface Reason {
  /** The mistake, in words. */
  readonly why: string;
  /** What showed it, and where. */
  readonly evidence: readonly string[];
}

interface Place {
  /** From the attempt's folder. */
  readonly file: string;
  readonly line: number;
  readonly isInTest: boolean;
}

/** Errors that show the mistake better than a test's advice can. The first that fits is used. */
const KNOWN_ERRORS: readonly [RegExp, string][] = [
  [/^process\.exit unexpectedly/, "Your code called process.exit. Return or throw instead."],
  [
    /\b400 A result with no call/,
    "A tool result was sent without its call. Add the model's message to the list first, and give each result its call's id.",
  ],
  [
    /\b400 A call with no result/,
    "A tool call was left without a result. Every call in a reply needs one before the next request.",
  ],
  [
    /\b400 .* must be sent back unchanged/,
    "The model's message was changed before it was sent back. Keep it whole, and do not rebuild it.",
  ],
];

const IN_OTHER_WORDS: readonly [RegExp, string][] = [
  [/.*The script has run out.*/s, "Your code made more requests than this conversation needs."],
  [/^400 (.*)/, "The server refused your request. $1"],
];

const NO_ADVICE = "Your code did not give what the test looks for.";

/** A crash, as from a misspelt name, fails every test, so no test's advice would fit it. */
const CRASH = /^(Type|Reference|Range|Syntax)Error$/;

/** `folder` is where the attempt ran, and `advice` is the exercise's for the test that failed. */
export function explain(failure: Failure, stage: Stage, folder: string, advice?: string): Reason {
  const learnersFolder = shownPath(exerciseFolder(stage));
  const withLearnersPaths = (line: string): string =>
    line
      .replaceAll(folder, learnersFolder)
      .replaceAll(folder.replaceAll(path.sep, "/"), learnersFolder);
  const place = locate(failure, folder);
  const { why, evidence } = describe(failure, advice, place?.isInTest ?? false);
  return {
    why: withLearnersPaths(why),
    evidence: [...evidence.map(withLearnersPaths), ...(place ? show(place, stage, folder) : [])],
  };
}

function describe(failure: Failure, advice: string | undefined, isInTest: boolean): Reason {
  const { name = "Error", message, cause } = failure;
  // fast-check wraps the real failure in a report on the input that it tried.
  const input = /^Counterexample: (.*)$/m.exec(message)?.[1]?.replaceAll("__proto__:null,", "");
  if (input && cause) {
    const { why, evidence } = describe(cause, advice, isInTest);
    return { why, evidence: [`Given:    ${shorten(input)}`, ...evidence] };
  }

  const difference = compare(failure);
  if (difference) {
    return { why: advice ?? NO_ADVICE, evidence: difference };
  }
  if (CRASH.test(name)) {
    const crash = `${name}: ${shorten(message)}`;
    // A test crashes when it looks into something that the learner's code never made.
    const why = isInTest ? (advice ?? NO_ADVICE) : "Your code crashed.";
    return { why, evidence: [crash] };
  }

  const reworded = IN_OTHER_WORDS.reduce((text, [from, to]) => text.replace(from, to), message);
  const said = reworded === message ? `Thrown, and not caught: ${shorten(message)}` : reworded;
  const why = KNOWN_ERRORS.find(([pattern]) => pattern.test(message))?.[1] ?? advice;
  return why ? { why, evidence: [said] } : { why: said, evidence: [] };
}

/** The learner's line if the failure came through one, or else the test's. */
function locate(failure: Failure, folder: string): Place | undefined {
  const stacks = [...(failure.cause?.stacks ?? []), ...failure.stacks];
  const frame = stacks.find(({ file }) => path.resolve(file).startsWith(folder + path.sep));
  if (!frame) return undefined;
  const file = path.relative(folder, frame.file);
  return { file, line: frame.line, isInTest: file.startsWith(`test${path.sep}`) };
}

function show({ file, line, isInTest }: Place, stage: Stage, folder: string): string[] {
  const under = (home: string): string => `${shownPath(path.join(home, file))}:${line}`;
  if (isInTest) return [`Test:     ${under(stage.folder)}`];
  const code = readText(path.join(folder, file)).split("\n")[line - 1] ?? "";
  return [`At ${under(exerciseFolder(stage))}`, `  ${shorten(code.trim())}`];
}
