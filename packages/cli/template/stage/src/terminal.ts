// The answer goes to standard output, and all else to standard error.
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type AgentEvent,
  type Answer, // from 6
  type Change, // from 19
  hideSecrets,
  hideSecretsIn, // from 7
  messageOf,
  type Pending, // from 20
  type Question, // from 6
} from "@byhand/core";
import { APIConnectionError, APIError } from "openai";

export function show(event: AgentEvent): void {
  if (event.type === "text") return showPiece(event.text); // from 11
  endLine(); // from 11
  if (event.type === "done" && event.answer) console.log(plain(event.answer)); // before 11
  const step = describe(event);
  if (step) console.error(plain(hideSecrets(step)));
}

/** With an output schema, the value is all that goes to standard output. */ // from 18
export function showValue(event: AgentEvent): void { // from 18
  if (event.type !== "text") show(event);
  if (event.type === "done" && event.answer) console.log(plain(event.answer));
}

function describe(event: AgentEvent): string | undefined {
  switch (event.type) {
    case "tool_call": // from 2
      return `→ ${event.name} ${event.arguments.slice(0, 200)}`;
    case "tool_result": // from 2
      return `← ${event.text.slice(0, 200).split("\n")[0]}`;
    case "notice": // from 4
      return event.message;
    case "retry": // from 10
      return `${event.cause} Trying again in ${Math.round(event.waitMs / 1000)} s.`;
    case "session": // from 12
      return `Session ${event.id}`;
    case "compacted": // from 13
      return `Compacted by ${event.how}, from ${event.before} tokens to ${event.after}.`;
    case "instructions": // from 14
      return `Instructions and skills: ${[...event.files, ...event.skills].join(", ")}`;
    case "mcp": // from 15
      return `MCP tools: ${event.servers.flatMap(({ tools }) => tools).join(", ")}`;
    case "subagent": // from 16
      return describe(event.event)?.replace(/^/, "  ");
    case "undo": // from 17
      return [
        `Undid: ${event.prompt}`,
        ...event.restored.map((path) => `Took back ${path}`),
        ...event.left.map(({ path, why }) => `Left ${path}: ${why}`),
        ...event.unsaved.map((path) => `Never saved, so not taken back: ${path}`),
        ...event.partlyCovered.map((tool) => `${tool} ran, and may have done more than this.`),
        ...(event.replaced ? [`What this replaced is kept in ${event.replaced}`] : []),
      ].join("\n");
    case "done":
      if (event.reason === "not_fixed") return event.answer; // from 19
      if (event.changes) return [...event.changes.map(describeChange), event.answer].join("\n"); // from 19
      if (event.pending) return event.pending.map(describePending).join("\n"); // from 20
      return event.reason === "answered" ? undefined : `It stopped short: ${event.reason}.`;
    case "error":
      return event.message;
    default:
      return undefined;
  }
}

/** The lines from the first that differs to the last. */ // from 19
function describeChange({ path, before = "", after }: Change): string { // from 19
  const [old, fresh] = [before.split("\n"), after.split("\n")];
  while (old.length > 0 && old[0] === fresh[0]) [old.shift(), fresh.shift()];
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) [old.pop(), fresh.pop()];
  return [path, ...old.map((line) => `- ${line}`), ...fresh.map((line) => `+ ${line}`)].join("\n");
}

function describePending({ id, name, arguments: json, offer }: Pending): string { // from 20
  const meaning = offer ? `\nA yes also grants: ${offer}` : "";
  return `Waiting: ${name} ${json}${meaning}\nAnswer with --continue --approve ${id}, or --deny ${id}.`;
}

let isMidLine = false; // from 11
let held = ""; // from 11

function showPiece(piece: string): void { // from 11
  // A piece can end in the middle of an emoji, or of a Windows line ending.
  const text = held + piece;
  held = /[\r\p{Surrogate}]$/u.exec(text)?.[0] ?? "";
  process.stdout.write(plain(text.slice(0, text.length - held.length)));
  isMidLine = !text.endsWith("\n");
}

function endLine(): void { // from 11
  if (isMidLine) process.stdout.write("\n");
  isMidLine = false;
  held = "";
}

/** For `--json`, which is how the harness in evals/ follows a run. */ // from 7
export function printJson(event: AgentEvent): void { // from 7
  console.log(plain(JSON.stringify(hideSecretsIn(event))));
}

export function errorEvent(error: unknown, baseURL: string): AgentEvent {
  if (!(error instanceof APIError)) {
    return { type: "error", kind: "other", message: messageOf(error) };
  }
  const kind = error.code === "context_length_exceeded" ? "overflow" : "request";
  const cure = error instanceof APIConnectionError ? ` Is a server running at ${baseURL}?` : "";
  return { type: "error", kind, message: error.message + cure };
}

export async function askUser(question: Question, signal: AbortSignal): Promise<Answer> { // from 6
  const { tool, input, change } = question;
  if (!canAsk()) return { choice: "no", reason: "It needs permission, and nobody could be asked." };
  const lines = Object.entries(input).flatMap(([name, value]) => {
    const text = typeof value === "string" ? value : JSON.stringify(value ?? null);
    // Each line is marked, so that a model's text cannot pass for part of the question.
    return [`  ${name}:`, ...text.split("\n").map((line) => `  │ ${line}`)];
  });
  const verb = change?.before === undefined ? "create" : "change";
  const effect = change ? ` would ${verb} ${JSON.stringify(change.path)}` : " would run with";
  console.error(plain([tool + effect, ...lines].join("\n")));
  const { offer } = question; // from 9
  if (offer === "write") console.error("It could change or delete files in the workspace."); // from 9
  if (offer === "unsandboxed") console.error("With NO sandbox, it could do all that you can."); // from 9
  await dropEarlyInput();
  const answer = await readLine("Allow it? [y/n] ", signal);
  if (offer && /^y(es)?$/i.test(answer)) return { choice: "yes", grant: offer }; // from 9
  return { choice: /^y(es)?$/i.test(answer) ? "yes" : "no" };
}

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stdin.readable && process.stderr.isTTY;
}

export async function readPrompt(signal?: AbortSignal): Promise<string> {
  await dropEarlyInput();
  return readLine("> ", signal);
}

/** An early "y" must not allow what you have yet to see, nor become the next prompt. */
async function dropEarlyInput(): Promise<void> {
  const drop = (typed: Buffer): void => console.error(plain(`Too early, so not used: ${typed}`));
  process.stdin.on("data", drop).resume();
  await sleep(100);
  process.stdin.off("data", drop).pause();
}

/** Says so, if `text` is a mistyped command. A path, such as /etc/hosts or /tmp, starts a prompt. */
export function isWrongCommand(text: string, names: readonly string[]): boolean {
  const word = /^\/[\w:?-]*(?=\s|$)/.exec(text)?.[0];
  if (!word || names.includes(text) || (word !== text && existsSync(word))) return false;
  console.error(`That is no command. Type ${[...names, "an empty line to leave"].join(", or ")}.`);
  return true;
}

/** Gives an empty line if the input ends, or the signal aborts. */
async function readLine(prompt: string, signal?: AbortSignal): Promise<string> {
  if (!canAsk()) return "";
  process.stderr.write(prompt);
  const lines = createInterface({ input: process.stdin, signal });
  try {
    for await (const line of lines) return line.trim();
    return "";
  } finally {
    lines.close();
  }
}

/** Control codes in a model's text could rewrite the screen, so they are shown as escapes. */
export function plain(text: string): string {
  const spellOut = (code: string): string =>
    `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, spellOut);
}
