import {
  type AgentEvent,
  type Approver,
  type Command,
  type Listener,
  type Outcome,
  refusedIn,
  type Summary,
  tally,
  usageIn,
} from "@byhand/core";
import { type Connection, connect } from "@byhand/providers";
import { type Allows, askUser, askYesOrNo, canAsk, refuseUnasked } from "./approve.ts";
import { catchingCtrlC } from "./ctrl-c.ts";
import { EXIT, exitCodeOfUndo } from "./exit.ts";
import type { Flags } from "./flags.ts";
import { createPrinter, DRAWS_LIVE } from "./print.ts";
import { createStatus } from "./status.ts";

export interface DriverSettings extends Flags {
  readonly allows?: Allows;
}

/** Takes a conversation through its turns, on one model and one screen. */
export interface Driver {
  readonly connection: Connection;
  /** What has happened in this conversation. */
  readonly events: AgentEvent[];
  readonly onEvent: Listener;
  readonly approve: Approver;
  /** For a question in the middle of a call. Missing if there is no terminal to ask in. */
  readonly confirm?: typeof askYesOrNo;
  /** Runs a prompt, or whatever else ends in an outcome, and prints how it ended. */
  turn(work: (signal?: AbortSignal) => Promise<Outcome>): Promise<Summary>;
  /** Runs one of a conversation's commands, and gives its exit code. */
  run(command: Command): Promise<number>;
}

const UNKEPT = new Set(["text", "reasoning", "traffic"]);

/** Connects to the model. Gives `undefined` if Ctrl-C comes first, as it may in a download. */
export async function openDriver(
  flags: DriverSettings,
  events: AgentEvent[] = [],
): Promise<Driver | undefined> {
  const status = createStatus();
  const print = createPrinter(flags.json === true);
  let signal: AbortSignal | undefined;

  /** Runs `work` until it ends or Ctrl-C is pressed. */
  function interruptible<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    return catchingCtrlC((current) => {
      signal = current;
      return work();
    }).finally(status.hide);
  }

  const onEvent: Listener = (event) => {
    if (!UNKEPT.has(event.type)) events.push(event);
    // The spinner redraws its whole line, so it cannot share one with text that is arriving.
    if (DRAWS_LIVE && (event.type === "text" || event.type === "reasoning")) status.hide();
    print(event);
    if (event.type === "tool_call") status.show("Running");
    if (event.type === "tool_result" || event.type === "retry") status.show("Thinking");
  };

  const approve: Approver = async (question) => {
    if (flags.pause) return { choice: "later", grant: question.offer };
    status.hide();
    const answer = canAsk()
      ? await askUser(question, signal)
      : refuseUnasked(question, flags.allows, onEvent);
    status.show("Running");
    return answer;
  };

  const confirm: typeof askYesOrNo = (...question) => {
    status.hide();
    return askYesOrNo(...question);
  };

  const turn: Driver["turn"] = async (work) => {
    const first = events.length;
    const outcome: Outcome | undefined = await interruptible(async () => {
      status.show("Thinking");
      const ended = await work(signal);
      // Ctrl-C in the last step aborts no later request, so check for it here.
      if (ended.reason === "max_steps") signal?.throwIfAborted();
      return ended;
    });
    const summary: Summary = {
      ...(outcome ?? { reason: "interrupted", answer: "" }),
      ...tally(events.slice(first).flatMap(usageIn)),
      ...refusedIn(events.slice(first)),
    };
    print({ type: "done", ...summary });
    return summary;
  };

  const run: Driver["run"] = (command) =>
    interruptible(async () => {
      status.show("Thinking");
      const undone = await command(signal);
      return undone ? exitCodeOfUndo(undone) : EXIT.answered;
    }).then((code) => code ?? EXIT.interrupted);

  const connection = await interruptible(() =>
    connect(flags, {
      fault: flags.fault,
      savesState: flags.memory ?? true,
      onDownload: status.download,
      onReading: status.reading,
      onWarning: (message) => onEvent({ type: "notice", message }),
      onTraffic: flags.trace ? onEvent : undefined,
      currentSignal: () => signal,
    }),
  );
  if (!connection) return undefined;
  return { connection, events, onEvent, approve, turn, run, ...(canAsk() && { confirm }) };
}
