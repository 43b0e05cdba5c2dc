import { data } from "../course.data.ts";
import { STAGES } from "../run/stages.ts";
import { type LiveSession, openLiveSession } from "./live-session.ts";
import { openRecordedSession, type RecordedSession } from "./recorded-session.ts";

export interface Sessions {
  readonly live: readonly LiveSession[];
  readonly recorded: readonly RecordedSession[];
}

let opened: Promise<Sessions> | undefined;

/** Opened once, so they outlast a visit to another page of the site even without storage. */
export function openSessions(): Promise<Sessions> {
  opened ??= open();
  return opened;
}

async function open(): Promise<Sessions> {
  // `core` would fetch this at the first write. But a run must not depend on the connection, or it
  // would go another way when a reload performs it again.
  await import("../node/write-file-atomic.ts");
  const live = await Promise.all(STAGES.map(openLiveSession));
  return { live, recorded: data.recordings.map(openRecordedSession) };
}
