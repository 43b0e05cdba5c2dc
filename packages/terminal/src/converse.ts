import { existsSync } from "node:fs";
import {
  type AgentEvent,
  type Conversation,
  SettingsError,
  type Summary,
  tally,
  usageIn,
} from "@byhand/core";
import { currentPage } from "./approve.ts";
import { colorsFor } from "./colors.ts";
import { counted } from "./counted.ts";
import type { Driver } from "./driver.ts";
import { EXIT, exitCodeFor, reportFailure } from "./exit.ts";
import { plain } from "./plain.ts";
import { printStep } from "./print.ts";
import { drawPending } from "./question.ts";
import { holdingKeys, readLine } from "./type-ahead.ts";

const { bold, dim } = colorsFor(process.stderr);

const GREETING = "Ask away. /help lists the commands and keys, and Ctrl-D leaves.";

const HOW_TO_ANSWER = "A call is waiting. Type /approve or /deny. A new prompt means no.";

const HELP = {
  "/help": "show this list",
  "/model": "show the model",
  "/model NAME": "go on with another one",
  "/cost": "show the tokens used",
  "/compact": "make room in the context",
  "/undo": "take back the last prompt's changes",
  "/fix COMMAND": "make a failing command pass",
  "/approve": "say yes to the call that waits",
  "/deny": "say no to it",
  "/new": "start again",
  "/exit": "leave, as Ctrl-D does",
  "@path": 'attach a file; or @"a b.md"',
  "\\ Enter": "new line, as Alt-Enter",
  Up: "earlier prompts",
  Esc: "stop a run, as Ctrl-C does",
};

/** A conversation, with what the terminal adds to it. */
export interface Chat {
  readonly driver: Driver;
  readonly conversation: Conversation;
  readonly json: boolean;
  readonly contextSize?: number;
  readonly tries?: number;
  /** Gives the files that a prompt names, if the stage takes any. */
  readonly attach?: (text: string) => Promise<string>;
  /** Connects to another model. Gives `undefined` if Ctrl-C comes first. */
  open(model: string): Promise<Driver | undefined>;
}

export function greet({ commands = {}, pending }: Conversation): void {
  const names = Object.keys(commands).join(", ");
  printStep(dim(names ? `${GREETING}\nThere is also ${names}.` : GREETING));
  const waiting = pending?.();
  if (!waiting) return;
  printStep(drawPending(waiting, currentPage()).join("\n"));
}

/**
 * Takes turns until the user leaves, types /new or chooses another model. Gives the exit code,
 * "new" or that model's driver. A turn that fails does not end it.
 */
export async function converse(chat: Chat): Promise<number | "new" | Driver> {
  const { driver, conversation, attach } = chat;
  const commands = new Map(Object.entries(conversation.commands ?? {}));
  const names = ["/help", "/model", "/cost", "/new", "/exit", ...commands.keys()];
  if (conversation.fix) names.push("/fix");
  if (conversation.answer) names.push("/approve", "/deny");
  let next: Driver | undefined;

  async function obey(text: string): Promise<unknown> {
    const { model, provider } = driver.connection;
    const [, otherModel] = /^\/model\s+(.+)$/.exec(text) ?? [];
    if (otherModel) {
      next = await chat.open(otherModel);
      return;
    }
    if (text === "/help") return printHelp(attach ? [...names, "@path"] : names);
    if (text === "/model") return printStep(plain(`model    ${model}\nprovider ${provider}`));
    if (text === "/cost") return printCost(driver.events, chat.contextSize);
    const [isFix, failing] = (conversation.fix && /^\/fix(?:\s+(.+))?$/s.exec(text)) ?? [];
    if (failing) return runFix(chat, failing);
    if (isFix) throw new SettingsError("/fix takes a command, such as /fix node --test");
    if (conversation.answer && (text === "/approve" || text === "/deny")) {
      return runAnswer(chat, conversation.pending?.()?.id ?? "", text === "/approve");
    }
    const command = commands.get(text);
    if (command) return driver.run(command);
    refuseCommand(text, names);
    const prompt = text + ((await attach?.(text)) ?? "");
    return driver.turn((signal) => conversation.ask(prompt, signal));
  }

  while (!next) {
    if (conversation.pending?.()) printStep(HOW_TO_ANSWER);
    const line = await readLine(bold("› "));
    if (line === "interrupted") return EXIT.interrupted;
    if (line === "closed" || line.text === "/exit") return EXIT.answered;
    if (line.text === "/new") return "new";
    if (line.text === "") continue;
    await holdingKeys(() => obey(line.text)).catch((error) => reportFailure(error, chat.json));
    printStep("");
  }
  return next;
}

function printHelp(available: readonly string[]): void {
  for (const [name, meaning] of Object.entries(HELP)) {
    const isMissing = /^[/@]/.test(name) && !available.includes(name.replace(/ .*/, ""));
    if (!isMissing) printStep(bold(name.padEnd(13)) + meaning);
  }
}

function printCost(events: readonly AgentEvent[], size?: number): void {
  const { steps, usage } = tally(events.flatMap(usageIn));
  const { inputTokens, cachedTokens = 0, outputTokens } = usage;
  let used = 0;
  for (const event of events) {
    // The count of a reply is exact, but some servers give none, and nor does the cache.
    if (event.type === "reply") used = event.usage.inputTokens + event.usage.outputTokens || used;
    if (event.type === "context") used = event.used;
    if (event.type === "compacted") used = event.after;
  }
  const share = size ? ` of ${size}, ${Math.round((100 * used) / size)}% full` : "; size unknown";
  printStep(`in       ${counted(inputTokens, "token")}, ${cachedTokens} cached`);
  printStep(`out      ${counted(outputTokens, "token")}, in ${counted(steps, "request")}`);
  printStep(`context  ${used > 0 ? counted(used, "token") + share : "not measured yet"}`);
}

/** One prompt, or one command. It may come from a script, so any other `/word` is text. */
export async function runOnce(chat: Chat, text: string, typed = ""): Promise<number> {
  const { driver, conversation, attach } = chat;
  const commands = new Map(Object.entries(conversation.commands ?? {}));
  const command = commands.get(text);
  if (command) return driver.run(command);
  if (commands.has(text.split(/\s/, 1)[0] ?? "")) refuseCommand(text, [...commands.keys()]);
  const files = (await attach?.(typed)) ?? "";
  return exitCodeFor(
    (await driver.turn((signal) => conversation.ask(text + files, signal))).reason,
  );
}

export function runFix(
  { driver, conversation: { fix }, tries }: Chat,
  command: string,
): Promise<Summary> {
  if (!fix) throw new SettingsError("This stage cannot fix a command.");
  return driver.turn((signal) => fix(command, tries, signal));
}

/** As at a question in the terminal, a yes takes what the question offered. */
export function runAnswer(
  { driver, conversation }: Chat,
  id: string,
  isYes: boolean,
): Promise<Summary> {
  const { answer, pending } = conversation;
  if (!answer) throw new SettingsError("This stage cannot pause.");
  const grant = pending?.()?.offer;
  return driver.turn((signal) => answer(id, { choice: isYes ? "yes" : "no", grant }, signal));
}

/** Throws if `text` starts like a command. A path, such as /etc/hosts or /tmp, starts a prompt. */
function refuseCommand(text: string, names: readonly string[]): void {
  const word = /^\/[\p{L}\d_:?-]*(?=\s|$)/u.exec(text)?.[0];
  if (!word || (word !== text && !names.includes(word) && existsSync(word))) return;
  const cause = names.includes(word)
    ? `${word} takes nothing after it.`
    : `There is no command ${word}.`;
  const cure = `The commands are ${names.join(", ")}. To send this as a prompt, start with another word.`;
  throw new SettingsError(`${cause}\n${cure}`);
}
