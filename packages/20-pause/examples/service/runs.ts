// One user's runs. Each is a session, so only a run that is working now is held in memory.
import assert from "node:assert";
import { EventEmitter, on } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { textOf } from "@byhand/01-chat/messages.ts";
import { listSessions, readSession } from "@byhand/12-sessions/sessions/folder.ts";
import {
  type AgentEvent,
  type Conversation,
  messageOf,
  type Outcome,
  type Pending,
  parseJson,
  tally,
  type Usage,
  usageIn,
  Workspace,
} from "@byhand/core";
import { isEvent } from "@byhand/core/events";
import { type StoredFile, writePrivate } from "@byhand/core/storage";
import type { Connection } from "@byhand/providers";
import { pausedRun } from "../../src/pause.ts";
import { createStage } from "../../src/stage.ts";

export interface User {
  readonly name: string;
  readonly token: string;
  /** It has their `workspace`, and beside it their `sessions` and `events`. */
  readonly folder: string;
  readonly model: Connection;
  readonly working: Map<string, Working>;
}

interface Working {
  readonly stop: AbortController;
  readonly feed: EventEmitter;
}

export interface Run {
  readonly id: string;
  readonly prompt: string;
  readonly status: "working" | "paused" | "ended";
  readonly pending?: Pending;
}

type Job = (
  stage: Required<Pick<Conversation, "ask" | "answer">>,
  stop: AbortController,
) => Promise<Outcome>;

export function listRuns(user: User): Run[] {
  return listSessions(user.folder).flatMap((file) => readRun(user, file) ?? []);
}

/** Only this user's folder is looked in, so another's run is simply not there. */
export function findRun(user: User, id: string): Run | undefined {
  const file = listSessions(user.folder).find((each) => each.id === id);
  return file && readRun(user, file);
}

function readRun({ working }: User, file: StoredFile): Run | undefined {
  try {
    const { entries } = readSession(file);
    const prompt = entries[0]?.type === "message" ? textOf(entries[0].message) : "";
    if (working.has(file.id)) return { id: file.id, prompt, status: "working" };
    const pending = pausedRun(entries)?.pending;
    return { id: file.id, prompt, status: pending ? "paused" : "ended", pending };
  } catch (error) {
    console.error(messageOf(error));
    return undefined;
  }
}

/**
 * Opens a session, new or saved, and lets `job` go on with it in the background.
 * Gives its id as soon as it has one.
 */
export function work(user: User, resume: string | undefined, job: Job): Promise<string> {
  const working = { stop: new AbortController(), feed: new EventEmitter() };
  const replies: Usage[] = [];
  let id = resume;
  // Before anything is awaited, so that the second click of a double click finds it working.
  if (id) user.working.set(id, working);

  function onEvent(event: AgentEvent): void {
    if (event.type === "session") {
      id = event.id;
      user.working.set(id, working);
    }
    if (!id || event.type === "text" || event.type === "reasoning") return;
    replies.push(...usageIn(event));
    working.feed.emit("event", event);
    writePrivate(logOf(user, id), `\n${user.model.hideKey(JSON.stringify(event))}`, "a");
  }

  async function run(): Promise<void> {
    const { ask, answer, close } = await createStage({
      ...user.model,
      workspace: new Workspace(path.join(user.folder, "workspace")),
      home: user.folder,
      resume,
      onEvent,
      // By the default rules it reads freely, runs no command, and asks before each write.
      approve: async () => ({ choice: "later" }),
    });
    assert(answer, "Stage 20 can pause.");
    const outcome = await job({ ask, answer }, working.stop)
      .catch((error: unknown): Outcome => {
        if (!working.stop.signal.aborted) throw error;
        return { reason: "interrupted", answer: "" };
      })
      .finally(close);
    onEvent({ type: "done", ...outcome, ...tally(replies) });
  }

  return new Promise((resolve, reject) => {
    working.feed.once("event", () => resolve(id ?? ""));
    run()
      .catch((error: unknown) => {
        reject(error);
        onEvent({ type: "error", message: messageOf(error) });
      })
      .catch(console.error)
      .finally(() => {
        if (id) user.working.delete(id);
        working.feed.emit("end");
      });
  });
}

/** The run's events so far, and then each new one, until it pauses or ends. */
export async function* follow(user: User, id: string): AsyncGenerator<AgentEvent> {
  const feed = user.working.get(id)?.feed;
  // Nothing is awaited between listening and reading, so no event is missed or given twice.
  const coming = feed ? on(feed, "event", { close: ["end"] }) : [];
  const log = fs.existsSync(logOf(user, id)) ? fs.readFileSync(logOf(user, id), "utf8") : "";
  yield* log.split("\n").map(parseJson).filter(isEvent);
  for await (const [event] of coming) yield event;
}

function logOf({ folder }: User, id: string): string {
  return path.join(folder, "events", `${id}.jsonl`);
}
