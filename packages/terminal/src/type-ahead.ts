// Keys that are typed while the agent works are held, and given to the next prompt.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { LineOptions, LineResult } from "./editor.ts";
import { EXIT } from "./exit.ts";
import type { Input } from "./keyboard.ts";
import { oneLine } from "./plain.ts";
import { printStep } from "./print.ts";
import { parseAnswer } from "./question.ts";

// A pause this long means that you are not in the middle of a word.
const QUIET_MS = 300;

// Module-level state, because a process has only one stdin.
let held: Input[] = [];
let interrupted = false;
let editor: LineOptions["editor"];
let loading: Promise<typeof import("./editor.ts")> | undefined;

/** The editor is loaded at the first prompt or question, since most runs have neither. */
function load(): NonNullable<typeof loading> {
  loading ??= import("./editor.ts");
  return loading;
}

/** Emits SIGINT by hand, for a Ctrl-C or Esc that was read as a key in raw mode. */
function interrupt(): void {
  interrupted = true;
  held = [];
  process.emit("SIGINT", "SIGINT");
}

function hold(input: Input): void {
  const key = "key" in input ? input.key : "";
  // A second Ctrl-C is the way out of work that will not stop.
  if (key.endsWith("\x03") && interrupted) process.exit(EXIT.interrupted);
  if (key.endsWith("\x03") || key.endsWith("\x1b")) interrupt();
  else held.push(input);
}

/** Reads one prompt from the keyboard. Ctrl-C drops what was typed, or else interrupts. */
export async function readLine(prompt: string): Promise<LineResult> {
  const { createEditor, editLine } = await load();
  editor ??= createEditor();
  dropAnswers(false);
  return editLine(prompt, { editor, typedAhead: held.splice(0) });
}

/**
 * A line that reads as an answer was meant for a question, so it is no prompt. With no question
 * open it must be one whole word: "No tests, please" is a prompt, and "a" may be the start of one.
 */
function dropAnswers(isAsking: boolean): void {
  const kept: Input[] = [];
  while (held.length > 0) {
    const end = held.findIndex((input) => "key" in input && /^[\r\n]$/.test(input.key));
    const line = held.splice(0, end + 1 || held.length);
    const pieces = line.map((input) => ("key" in input ? input.key : input.pasted));
    const text = pieces.join("").trim();
    if (parseAnswer(text) && (isAsking || (end !== -1 && !/\s/.test(text)))) {
      printStep(`  Not used, since no question was open when you typed it: ${oneLine(text, 200)}`);
    } else {
      for (const input of line) kept.push(input);
    }
  }
  held = kept;
}

/**
 * Keeps what is typed during `work` off the screen, for the next prompt. Ctrl-C then comes as a
 * key: as a signal it would also reach pnpm, npx and tsx, which pass it on again or leave.
 */
export async function holdingKeys(work: () => Promise<unknown>): Promise<void> {
  const { keyboard } = await load();
  interrupted = false;
  const release = keyboard.listen({ isRaw: true, onInput: hold });
  await work().finally(release);
}

/** Reads an answer, made only of keys typed after `prompt` appeared. Ctrl-C interrupts the run. */
export async function readAnswer(prompt: string, signal?: AbortSignal): Promise<LineResult> {
  const { editLine, keyboard } = await load();
  // Set aside all that was typed ahead, and wait for a pause in the typing.
  const release = keyboard.listen({ isRaw: true, onInput: hold });
  let count: number;
  do {
    count = held.length;
    await sleep(QUIET_MS);
    // Timers fire before input is read, so a busy process may still have keys waiting.
    await nextTurn();
  } while (held.length > count || keyboard.isPasting);
  dropAnswers(true);

  try {
    const line = signal?.aborted ? "closed" : await editLine(prompt, { signal });
    if (signal?.aborted) return "interrupted";
    if (line === "interrupted") interrupt();
    return line;
  } finally {
    release();
  }
}
