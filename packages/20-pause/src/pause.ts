// A run is data. So it can stop at a question, and go on in another process.
import { randomUUID } from "node:crypto";
import { type Envelope, failure } from "@byhand/04-four-tools/result.ts";
import type { Call, Tool } from "@byhand/04-four-tools/tool.ts";
import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import {
  addMessage,
  callsOf,
  type Entry,
  type History,
  lastStep,
  openCalls,
  record,
} from "@byhand/12-sessions/history.ts";
import { type Lock, Seen } from "@byhand/13-compaction/lock.ts";
import type { Undo } from "@byhand/17-undo/undo/save.ts";
import { type Output, SUBMIT, submitAnswer } from "@byhand/18-structured-output/output/submit.ts";
import {
  type Answer,
  type Approver,
  type Listener,
  type Outcome,
  SettingsError,
  ToolError,
  type Workspace,
} from "@byhand/core";
import { hashOf } from "@byhand/core/checkpoints";
import { Pending } from "@byhand/core/events";
import { z } from "zod";

/** All that a paused run needs besides its messages. It is stored in the session. */
const Paused = z.object({
  pending: Pending,
  /** A hash of what the user is asked about, since a yes is to that and to nothing else. */
  shown: z.string(),
  /** What the model knows of each file. Without it, the lock would refuse an approved edit. */
  seen: z.array(z.tuple([z.string(), Seen])),
  /** These two let one undo take back both halves of the run. */
  prompt: z.string(),
  checkpoint: z.string().optional(),
});
type Paused = z.infer<typeof Paused>;

type Asked = Pick<Pending, "needs" | "change" | "offer">;

/**
 * What passes between the loop and the approver. Each item is filed under one call's own object,
 * or its checked arguments, and never under an id or a name. So no other call can ever get it.
 */
export interface Pause {
  readonly putOff: WeakMap<object, Asked>;
  readonly answered: WeakMap<object, Paused & { readonly answer: Answer }>;
}

interface Pausable {
  readonly history: History;
  readonly onEvent: Listener;
  readonly lock: Lock;
  readonly undo?: Undo;
  readonly pause?: Pause;
}

export function createPause(): Pause {
  return { putOff: new WeakMap(), answered: new WeakMap() };
}

/** Asks as before, unless this call has had its answer. A "later" stops the call as a no does. */
export function pausing(pause: Pause, approve?: Approver): Approver {
  return async (question) => {
    const { input, needs, change, offer } = question;
    const answer = pause.answered.get(input)?.answer ?? (await approve?.(question));
    if (!answer) return { choice: "no", reason: "Nobody is there to ask." };
    if (answer.choice !== "later") return answer;

    pause.putOff.set(input, { needs: [...needs], change, offer: answer.grant && offer });
    // Only a subagent or a workflow ever reads this. The agent's own loop pauses instead.
    return { choice: "no", reason: "This call cannot wait for an answer." };
  };
}

/** The question that stopped this call, if the user put it off. */
export function putOffIn({ pause }: Pausable, { input }: Partial<Envelope>): Asked | undefined {
  return input && pause?.putOff.get(input);
}

/** Ends the run, and leaves the call with no result. */
export function pauseAt({ history, lock, undo }: Pausable, call: Call, asked: Asked): Outcome {
  const pending = { id: idFor(call, history), ...call.function, ...asked };
  const state: Paused = {
    pending,
    shown: hashOfQuestion(call, asked),
    seen: [...lock.files],
    prompt: undo?.prompt ?? "",
    checkpoint: undo?.checkpoint?.name,
  };
  record(history, { type: "paused", state });
  return { reason: "paused", answer: "", pending: [pending] };
}

/** A run is paused until its next step is recorded. That is why an answer counts only once. */
export function pausedRun(entries: readonly Entry[]): Paused | undefined {
  const last = lastStep(entries);
  return last?.type === "paused" ? Paused.safeParse(last.state).data : undefined;
}

/** Files the answer under the stored call, which is the first that the loop will now run. */
export function unpause({ history, lock, pause }: Pausable, id: string, given: Answer): Paused {
  const paused = pausedRun(history.entries);
  const [call] = openCalls(history.messages);
  if (!paused || !call) {
    throw new SettingsError("No call is waiting. It may have been answered already.");
  }
  const { pending, seen } = paused;
  if (id !== pending.id) {
    throw new SettingsError(`The call that is waiting is ${pending.id}, not ${id}.`);
  }
  for (const [path, known] of seen) lock.files.set(path, known);
  const grant = given.grant === pending.offer ? given.grant : undefined;
  pause?.answered.set(call, { ...paused, answer: { ...given, grant } });
  return paused;
}

/** Throws after a no, or a yes to something else. The rules may by now allow the call unasked. */
export async function checkApproval(
  pause: Pause | undefined,
  call: Call,
  tool: Tool,
  input: Record<string, unknown>,
  workspace: Workspace,
): Promise<void> {
  const answered = pause?.answered.get(call);
  if (!answered) return;
  const { answer, pending, shown } = answered;
  if (answer.choice !== "yes" && answer.choice !== "always") throw refusal(answer.reason);

  const change = await tool.preview?.(input, workspace).catch(() => undefined);
  if (hashOfQuestion(call, { ...pending, change }) !== shown) {
    const what = pending.change?.path ?? "The call, or its sandbox,";
    throw new ToolError("CONFLICT", `${what} changed while the user was asked. Nothing was done.`);
  }
  // The approver is given a call's arguments, and not the call.
  pause?.answered.set(input, answered);
}

/** A new prompt in place of an answer means no. */
export function refuseWaiting({ history, onEvent }: Pausable): void {
  const [call] = openCalls(history.messages);
  if (!call || !pausedRun(history.entries)) return;
  const { text } = failure(refusal("The user gave a new prompt in place of an answer."));
  addMessage(history, { role: "tool", tool_call_id: call.id, content: text });
  onEvent({ type: "notice", message: `The call to ${call.function.name} that waited is not run.` });
}

/** A typed answer that came earlier in the paused reply. Checking it again runs nothing. */
export async function acceptedSoFar(output: Output, history: History): Promise<Output["accepted"]> {
  const { messages } = history;
  const calls = messages.map(callsOf).findLast((each) => each.length > 0) ?? [];
  const afresh: Output = { ...output, accepted: undefined };
  for (const call of calls.slice(0, -openCalls(messages).length)) {
    if (call.function.name === SUBMIT) await submitAnswer(afresh, call);
  }
  return afresh.accepted;
}

/** The call's own id, if it is safe to paste into a shell, and no earlier question had it. */
function idFor({ id }: Call, { entries }: History): string {
  // Some servers use an id again, and a yes that is sent twice must not fit the next question.
  const isUsed = entries.some(
    (entry) => entry.type === "paused" && Paused.safeParse(entry.state).data?.pending.id === id,
  );
  return /^\w[\w.:-]*$/.test(id) && !isUsed ? id : `call-${randomUUID()}`;
}

function hashOfQuestion(call: Call, { needs, change }: Asked): string {
  // A yes to a command in the sandbox is not a yes to the same command without one.
  const isSandboxed = needs.includes("process") && findSandbox().sandbox !== undefined;
  return hashOf(JSON.stringify([call.function.name, call.function.arguments, change, isSandboxed]));
}

function refusal(why = "The user said no."): ToolError {
  return new ToolError("PERMISSION_DENIED", `Not allowed, so nothing was done. ${why}`);
}
