// Runs the chosen checks, a chapter at a time, and prints each result as it comes.
import {
  type AgentCommand,
  type Check,
  chapterOf,
  type Fact,
  loadChapter,
  loadTask,
  type Result,
  runChecks,
} from "@byhand/check";
import { SettingsError, typed } from "@byhand/core";
import { colorsFor, counted, oneLine } from "@byhand/terminal";
import { findStage, listStages, type Stage } from "../course/stages.ts";
import { printLines } from "../screen.ts";

export interface Choice {
  /** The id of the one check to run. */
  readonly only?: string;
  /** The chapter's new task, in place of its contract. */
  readonly new?: boolean;
}

export interface Group {
  readonly heading: string;
  readonly checks: readonly Check[];
}

export interface Subject {
  readonly command: AgentCommand;
  /** How the user named it, such as `my-agent` or `-- python3 agent.py`. Empty for an exercise. */
  readonly words: readonly string[];
}

export interface Score {
  readonly held: number;
  readonly total: number;
}

const WIDTH = 100;
const INDENT = 15;
const STUCK =
  "Run it yourself with those arguments. It must take each flag, and then send the prompt to the server in OPENAI_BASE_URL.";
const STARTING = "docs/reference/contract.md#how-your-agent-is-started";

export async function chooseChecks(stage: Stage, choice: Choice): Promise<Group[]> {
  const groups: Group[] = [];
  if (choice.new) {
    const { title, checks } = await loadTask(stage.number);
    groups.push({ heading: `Chapter ${stage.number}, the new task: ${title}`, checks });
  } else {
    for (const { number } of listStages().filter((each) => each.number <= stage.number)) {
      const { checks } = await loadChapter(number);
      if (checks.length > 0) groups.push({ heading: `Chapter ${number}`, checks });
    }
  }
  if (choice.only === undefined) return groups;

  for (const { heading, checks } of groups) {
    const check = checks.find(({ id }) => id === choice.only);
    if (check) return [{ heading, checks: [check] }];
  }
  const ids = groups.at(-1)?.checks.map(({ id }) => id);
  const cause = `There is no check "${choice.only}" up to chapter ${stage.number}.`;
  throw new SettingsError(`${cause}\nThe last ones are ${ids?.join(", ")}.`);
}

/** Stops after the first chapter with a failure, since later ones would only fail for it too. */
export async function report(
  groups: readonly Group[],
  subject: Subject,
  choice: Choice,
  signal: AbortSignal,
): Promise<Score> {
  const { bold, green, red } = colorsFor(process.stdout);
  const total = groups.flatMap(({ checks }) => checks).length;
  const explained = new Set<string>();
  let [held, tried] = [0, 0];
  for (const { heading, checks } of groups) {
    printLines([bold(heading)]);
    for await (const result of runChecks(checks, subject.command, signal)) {
      const { id, behaviour } = result.check;
      printLines([`  ${result.failure ? red("✗") : green("✓")} ${id.padEnd(15)} ${behaviour}`]);
      tried++;
      if (!result.failure) held++;
      else if (!isRepeat(result, explained)) printLines(explain(result, subject, choice));
    }
    if (held < tried) break;
  }
  const untried = counted(total - tried, "later check");
  const rest = tried < total ? ` Mend that first: ${untried} did not run.` : "";
  printLines(["", `${held} of ${total} hold.${rest}`]);
  return { held, total };
}

/** A tool that is missing fails every check of it in the same way, which is said once. */
function isRepeat({ mistake }: Result, explained: Set<string>): boolean {
  if (mistake === undefined) return false;
  const wasExplained = explained.has(mistake);
  explained.add(mistake);
  return wasExplained;
}

function explain(
  { check, failure = [], mistake = check.mistake, isStuck }: Result,
  agent: Subject,
  choice: Choice,
): string[] {
  const { id, number } = findStage(String(chapterOf(check)));
  const flags = `${choice.new ? "--new " : ""}--only ${check.id}`;
  const words = agent.words.map(forShell);
  const again = typed([`check ${number} ${flags}`, ...words].join(" "));
  const anchor = (isStuck ? undefined : check.anchor) ?? "the-contract";
  const passage = `docs/chapters/${id}.md#${anchor}`;

  const facts: Fact[] = [
    ...failure.map(([label, text]): Fact => [label, cutLines(text)]),
    ["Likely", wrap(isStuck ? STUCK : mistake)],
    ["Read", isStuck && number === 1 ? STARTING : passage],
    ["Again", oneLine(again, 1000)],
  ];
  const { dim } = colorsFor(process.stdout);
  return facts.flatMap(([label, text]) =>
    text.split("\n").map((line, index) => dim(`    ${index ? "" : label}`.padEnd(INDENT)) + line),
  );
}

function forShell(word: string): string {
  if (/^[\w./\\:=@-]+$/.test(word)) return word;
  return /["$`]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** The text may be the agent's own, so it is made safe to print too. */
function cutLines(text: string): string {
  const lines = text.split("\n").slice(0, 6);
  return lines.map((line) => oneLine(line, WIDTH - INDENT - 1)).join("\n");
}

function wrap(text: string): string {
  return text.replace(new RegExp(`(.{1,${WIDTH - INDENT}})(?: |$)`, "g"), "$1\n").trimEnd();
}
