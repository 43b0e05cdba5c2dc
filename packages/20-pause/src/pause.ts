// A run is data. So it can stop at a question, and go on in another process.
import { randomUUID } from "node:crypto";
import { failure } from "@byhand/04-four-tools/result.ts";
import type { Call, Tool } from "@byhand/04-four-tools/tool.ts";
import {
  addMessage,
  type History,
  lastStep,
  openCalls,
  record,
} from "@byhand/12-sessions/history.ts";
import { type Lock, Seen } from "@byhand/13-compaction/lock.ts";
import type { Undo } from "@byhand/17-undo/undo/save.ts";
import {
  type Answer,
  type Approver,
  type Outcome,
  SettingsError,
  ToolError,
  type Workspace,
} from "@byhand/core";
import { Pending } from "@byhand/core/events";
import { z } from "zod";

/** All that a paused run needs besides its history. It is stored in the session. */
const Paused = z.object({
  pending: Pending,
  /** What the model knew of each file, so that a change made meanwhile is noticed. */
  seen: z.array(z.tuple([z.string(), Seen])),
  prompt: z.string(),
  checkpoint: z.string().optional(),
});
type Paused = z.infer<typeof Paused>;

/** What passes between the loop and the approver, about the call that is running. */
export interface Pause {
  call?: Call;
  /** The user said "later" to this. */
  putOff?: Omit<Pending, "id">;
  /** What they said when later came. It is for one call, and no other. */
  answered?: { readonly pending: Pending; readonly answer: Answer };
}

interface Pausable {
  readonly history: History;
  readonly lock: Lock;
  readonly undo?: Undo;
}

/** Gives the stored answer if this call has one. Otherwise it asks, and a "later" stops the call. */
export function pausing(pause: Pause, approve?: Approver): Approver {
  return async (question) => {
    const { call, answered } = pause;
    // A question about any other tool is a subagent's, whose history is not saved.
    const isOwn = call?.function.name === question.tool;
    if (isOwn && answered) return answered.answer;

    const answer = (await approve?.(question)) ?? {
      choice: "no",
      reason: "Nobody is there to ask.",
    };
    if (answer.choice !== "later") return answer;
    if (!call || !isOwn) return { choice: "no", reason: "This call cannot wait for an answer." };
    const { needs, change } = question;
    pause.putOff = { ...call.function, needs: [...needs], change, offer: answer.grant };
    throw new ToolError("PAUSED", "The user will answer later.");
  };
}

/** Ends the run, and leaves the call with no result. */
export function pauseAt(
  { history, lock, undo }: Pausable,
  call: Call,
  asked: Omit<Pending, "id">,
): Outcome {
  // The user will type this id. And if a server uses one again, an answer that is sent twice must
  // not fit the next question.
  const used = history.entries.flatMap((entry) =>
    entry.type === "paused" ? Paused.safeParse(entry.state).data?.pending.id : [],
  );
  const isFit = /^\w[\w.:-]*$/.test(call.id) && !used.includes(call.id);
  const id = isFit ? call.id : `call-${randomUUID()}`;
  const pending = { id, ...asked };
  const checkpoint = undo?.checkpoint?.name;
  const state: Paused = { pending, seen: [...lock.files], prompt: undo?.prompt ?? "", checkpoint };
  record(history, { type: "paused", state });
  return { reason: "paused", answer: "", pending: [pending] };
}

/** A run is paused until its next step is recorded. That is why an answer counts only once. */
export function pausedRun({ entries }: History): Paused | undefined {
  const last = lastStep(entries);
  return last?.type === "paused" ? Paused.safeParse(last.state).data : undefined;
}

/** Readies the agent to run the waiting call with this answer. */
export function unpause(
  { history, lock }: Pausable,
  pause: Pause,
  id: string,
  answer: Answer,
): Paused {
  const paused = pausedRun(history);
  if (!paused) throw new SettingsError("No call is waiting. It may have been answered already.");
  const { pending, seen } = paused;
  if (id !== pending.id)
    throw new SettingsError(`The call that is waiting is ${pending.id}, not ${id}.`);
  for (const [path, known] of seen) lock.files.set(path, known);
  const grant = answer.grant === pending.offer ? answer.grant : undefined;
  pause.answered = { pending, answer: { ...answer, grant } };
  return paused;
}

/** Comes before the rules, which may by now allow the call unasked. */
export async function checkAnswer(
  pause: Pause | undefined,
  tool: Tool,
  input: Record<string, unknown>,
  workspace: Workspace,
): Promise<void> {
  if (!pause?.answered) return;
  const { pending, answer } = pause.answered;
  if (answer.choice !== "yes" && answer.choice !== "always") throw refusal(answer.reason);

  const { path, before, after } =
    (await tool.preview?.(input, workspace).catch(() => undefined)) ?? {};
  const shown = pending.change;
  const isSameChange = path === shown?.path && before === shown?.before && after === shown?.after;
  if (isSameChange && pause.call?.function.arguments === pending.arguments) return;
  throw new ToolError("CONFLICT", "The file changed while the user was asked. Read it again.");
}

/** A new prompt in place of an answer means no. */
export function refuseWaiting(history: History): void {
  const [call] = pausedRun(history) ? openCalls(history.messages) : [];
  if (!call) return;
  const { text } = failure(refusal("The user gave a new prompt in place of an answer."));
  addMessage(history, { role: "tool", tool_call_id: call.id, content: text });
}

function refusal(why = "The user said no."): ToolError {
  return new ToolError("PERMISSION_DENIED", `Not allowed, so nothing was done. ${why}`);
}
