import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import { answerOpenCalls, callsOf, type Entry } from "@byhand/12-sessions/history.ts";
import { findSession, listSessions, readSession } from "@byhand/12-sessions/sessions/folder.ts";
import { pausedRun } from "@byhand/20-pause/pause.ts";
import { messageOf, type Pending, SettingsError, typed } from "@byhand/core";
import type { StoredFile } from "@byhand/core/storage";
import { findPlaces } from "@byhand/providers";
import {
  canAsk,
  colorsFor,
  EXIT,
  type Flags,
  oneLine,
  openWorkspace,
  plain,
  printJson,
  printStep,
} from "@byhand/terminal";
import { drawPending } from "@byhand/terminal/question";
import type { Command } from "commander";
import { printLines } from "../screen.ts";
import { withWorkspace } from "../with-workspace.ts";

type Row = { readonly id: string; readonly changed: Date } & (
  | {
      readonly workspace: string;
      readonly model: string;
      readonly prompt: string;
      readonly paused?: true;
    }
  | { readonly problem: string }
);

// The columns that the time and the list's own marks take.
const LABEL_MARGIN = 30;

const { bold, cyan, dim, red, yellow } = colorsFor(process.stdout);

export function define(command: Command): void {
  command
    .argument("[id]", "the session to show, or the start of its id")
    .option("--json", "print one JSON object a session")
    .action((id: string | undefined, { json = false }: { json?: boolean }) => {
      const { home } = findPlaces();
      if (id === undefined) list(listSessions(home).map(toRow), json);
      else show(findSession(home, id), json);
    });
}

/** The id to resume, if any. A bare `--resume` offers a list, and gives `false` if you leave it. */
export async function chooseSession(flags: Flags): Promise<string | undefined | false> {
  if (flags.resume !== true) return flags.resume;
  const seeAll = `\`${typed("sessions")}\` lists them all.`;
  if (!canAsk()) {
    const cause = "--resume has no id, and there is no terminal to choose one in.";
    throw new SettingsError(`${cause}\nGive an id, or use --continue. ${seeAll}`);
  }
  const { root } = openWorkspace(withWorkspace(flags));
  const room = Math.max(10, (process.stderr.columns || 80) - LABEL_MARGIN);
  const options = listSessions(findPlaces().home)
    .map(toRow)
    .flatMap((row) => ("workspace" in row && row.workspace === root ? [row] : []))
    .map(({ id, changed, prompt }) => ({
      value: id,
      label: `${localTime(changed)}  ${oneLine(prompt, room)}`,
    }));
  if (options.length === 0) throw new SettingsError(`This folder has no session.\n${seeAll}`);

  const { isCancel, select } = await import("@clack/prompts");
  const message = "Resume which session?";
  const id = await select({ output: process.stderr, message, options, maxItems: 10 });
  if (!isCancel(id)) return id;
  process.exitCode = EXIT.interrupted;
  return false;
}

function list(rows: Row[], json: boolean): void {
  if (rows.length === 0)
    printStep(`There are no sessions yet. \`${typed("ask")}\` and \`chat\` save them.`);
  for (const row of rows) {
    if (json) printJson(row);
    else printLines(drawRow(row));
  }
}

function toRow(file: StoredFile): Row {
  const { id, changed } = file;
  try {
    const { header, entries } = readSession(file);
    const prompt = messagesIn(entries).map(textOf)[0] ?? "";
    const paused = pausedRun(entries) && true;
    return { id, changed, workspace: header.workspace, model: header.model, prompt, paused };
  } catch (error) {
    return { id, changed, problem: messageOf(error) };
  }
}

function drawRow(row: Row): string[] {
  const start = `${bold(row.id)}  ${dim(localTime(row.changed))}`;
  if ("problem" in row) return [start, red(indented(row.problem, "  "))];
  const state = row.paused ? `  ${yellow("paused")}` : "";
  return [`${start}${state}  ${oneLine(row.workspace, 200)}`, `  ${oneLine(row.prompt, 76)}`];
}

function show(file: StoredFile, json: boolean): void {
  const { header, entries, loss } = readSession(file);
  if (loss) printStep(loss);
  const waiting = pausedRun(entries)?.pending;
  const messages = [...messagesIn(entries), ...(waiting ? [] : answerOpenCalls(entries))];
  const { workspace, time, model } = header;
  if (json)
    printJson({ id: file.id, workspace, time, model, messages, pending: waiting && [waiting] });
  else {
    const facts = { session: file.id, started: localTime(new Date(time)), workspace, model };
    const lines = Object.entries(facts).map(([name, fact]) => name.padEnd(11) + oneLine(fact, 200));
    printLines([...lines.map(dim), ...messages.flatMap(drawMessage)]);
    if (waiting) printLines(drawWaiting(file.id, waiting));
  }
}

function drawWaiting(session: string, pending: Pending): string[] {
  const page = { colors: colorsFor(process.stdout), width: process.stdout.columns || 80 };
  const how = "This call waits. Answer with one of these, and the run's other flags:";
  const answers = ["--approve", "--deny"].map(
    (flag) => `  ${typed(`ask --resume ${session} ${flag} ${plain(pending.id)}`)}`,
  );
  return ["", ...drawPending(pending, page), how, ...answers];
}

/** Every saved message, including a prompt that was dropped. */
function messagesIn(entries: Entry[]): Message[] {
  return entries.flatMap((entry) => (entry.type === "message" ? [entry.message] : []));
}

function drawMessage(message: Message): string[] {
  const text = textOf(message);
  if (message.role === "user") return ["", bold(indented(text, "› "))];
  if (message.role === "tool") return [dim(indented(text, "  │ "))];
  const calls = callsOf(message).map(({ function: { name, arguments: args } }) =>
    [cyan("●"), bold(oneLine(name, 64)), oneLine(args, 160)].join(" "),
  );
  return text ? [plain(text), ...calls] : calls;
}

function indented(text: string, margin: string): string {
  return plain(text).trimEnd().replace(/^/gm, margin);
}

function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}
