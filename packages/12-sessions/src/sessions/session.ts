import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { textOf } from "@byhand/01-chat/messages.ts";
import { unanswered } from "@byhand/01-chat/unanswered.ts";
import { type Listener, messageOf, type Workspace } from "@byhand/core";
import {
  createLineFile,
  type LineFile,
  lockFile,
  makePrivateFolder,
  openLineFile,
} from "@byhand/core/storage";
import { applyEntry, type Entry, hasStarted, lastStep, openCalls, type Store } from "../history.ts";
import { adopt, findLatest, findSession } from "./folder.ts";
import { type Header, VERSION } from "./format.ts";
import { addAuthor } from "./mend.ts";

export interface SessionSettings {
  /** The folder for the agent's own data. With none, nothing is stored. */
  readonly home?: string;
  /** The start of a session's id, or `true` for this workspace's latest. */
  readonly resume?: string | true;
  /** Takes the API key out of text that is to be stored. */
  readonly hideKey?: (text: string) => string;
  /** Given with the course's own client, which keeps one model's fields from another. */
  readonly provider?: string;
  readonly model: string;
  readonly workspace: Workspace;
  readonly onEvent: Listener;
}

const CURE = "Earlier steps are safe. Make room, point BYHAND_HOME elsewhere, or add --no-memory.";

/** Writes each entry of the history to a file, as one line. A new file is made at the first. */
export function openSession(settings: SessionSettings): Store | undefined {
  const { home, resume, hideKey = (text) => text, onEvent } = settings;
  if (!home) return undefined;
  const resumed = resume === undefined ? undefined : resumeSession(home, resume, settings);
  const id = resumed?.id ?? randomBytes(4).toString("hex");
  let file = resumed?.file;
  const unsaved: Entry[] = [];

  const save = (entry: Entry): void => {
    const isNew = !file;
    try {
      file ??= createSession(home, id, settings);
      for (const next of [...unsaved, entry]) {
        file.append(hideKey(JSON.stringify(next)));
        unsaved.shift();
      }
    } catch (error) {
      const message = `Cannot save the session: ${messageOf(error)}\n${CURE}`;
      // A prompt or a call must not start unsaved, nor a run pause. The rest wait for the next save.
      const isPrompt = entry.type === "message" && entry.message.role === "user";
      if (isPrompt || entry.type === "call" || entry.type === "paused") throw new Error(message);
      unsaved.push(entry);
      onEvent({ type: "notice", message });
    }
    if (isNew) onEvent({ type: "session", id });
  };

  return { id, past: resumed?.entries ?? [], save, close: () => file?.close() };
}

function createSession(home: string, id: string, { workspace, model }: SessionSettings): LineFile {
  const facts = { id, workspace: workspace.root, time: new Date().toISOString(), model };
  const header: Header = { type: "session", version: VERSION, ...facts };
  return createLineFile(path.join(home, "sessions", `${id}.jsonl`), JSON.stringify(header));
}

/** Only the history comes back. Approvals do not, and files must be read again before an edit. */
function resumeSession(
  home: string,
  wanted: string | true,
  { workspace, provider, model, onEvent }: SessionSettings,
): { readonly id: string; readonly entries: Entry[]; readonly file: LineFile } {
  const found =
    wanted === true ? findLatest(home, workspace.root, onEvent) : findSession(home, wanted);
  makePrivateFolder(path.dirname(found.path));
  // Locked before it is read, or another process could add a step that we would write over.
  const unlock = lockFile(found.path, `Session ${found.id}`);
  try {
    const { header, entries: saved, length, loss } = adopt(found, workspace.root, onEvent);
    const entries = provider ? saved.map((entry) => addAuthor(entry, header, model)) : saved;
    recap(found.id, entries, onEvent);
    if (loss) onEvent({ type: "notice", message: loss });
    if (length < fs.statSync(found.path).size) {
      onEvent({ type: "notice", message: "Its last line was only half written, and is left out." });
    }
    return { id: found.id, entries, file: openLineFile(found.path, length, unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Tells the user where they left off. */
function recap(id: string, entries: readonly Entry[], onEvent: Listener): void {
  const messages = entries.reduce(applyEntry, []);
  const waiting = messages.splice(messages.length - unanswered(messages).length);
  const prompt = messages.findLast(({ role }) => role === "user");
  const last = messages.at(-1);
  const open = openCalls(messages);
  onEvent({
    type: "session",
    id,
    prompt: prompt && textOf(prompt),
    answer: last?.role === "assistant" && open.length === 0 ? textOf(last) : undefined,
    unanswered: waiting.map(textOf).join("\n\n") || undefined,
  });
  if (lastStep(entries)?.type === "paused") return;
  for (const call of open) {
    const fate = hasStarted(entries, call.id)
      ? "was under way, and may or may not have happened. It is not run again."
      : "had not started, and is not run.";
    onEvent({ type: "notice", message: `A call to ${call.function.name} ${fate}` });
  }
}
