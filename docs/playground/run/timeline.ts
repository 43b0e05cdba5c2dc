import type { Card } from "./cards.ts";
import type { DiskFile } from "./disk.ts";
import type { Message } from "./moment.ts";

/** What there was to see at one point of a conversation. */
export interface Snapshot {
  readonly messages: readonly Message[];
  /** Those of `messages` that a compaction has just rewritten. */
  readonly rewritten?: readonly Message[];
  /** Whether a subagent is at work, so that `messages` are its own and not its parent's. */
  readonly isSubagent?: boolean;
  /** A recording has none. */
  readonly files?: readonly DiskFile[];
}

export interface Step extends Snapshot {
  readonly card: Card;
}

/** A conversation, live or recorded, as far as the reader has taken it. */
export interface Timeline {
  /** How things stood before the first step. */
  readonly start: Snapshot;
  readonly steps: readonly Step[];
  /** `asking` means that the next step needs the reader's answer to a permission question. */
  readonly status: "idle" | "running" | "asking";
  /** Adds a step, if the status is `running`. */
  advance(): Promise<void>;
}
