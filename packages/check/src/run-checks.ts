import type { Agent } from "./agent.ts";
import type { AgentCommand } from "./agent-command.ts";
import type { Check } from "./check.ts";
import { Failure, Hung, quote, Stuck } from "./failure.ts";
import { Lab } from "./lab.ts";
import type { Message } from "./request.ts";

/** A label, and text that may come from the agent: it is not yet safe to print. */
export type Fact = readonly [label: string, text: string];

export interface Result {
  readonly check: Check;
  /** What was sent, what was expected and what came. Undefined if the check holds. */
  readonly failure?: readonly Fact[];
  /** The likely mistake, if it is not the check's own. */
  readonly mistake?: string;
  /** The agent made no request, or flooded, so the check's own advice does not apply. */
  readonly isStuck?: boolean;
  readonly hasHung?: boolean;
}

const MESSAGES_SHOWN = 4;
const LOG_LINES_SHOWN = 4;

export function chapterOf(check: Check): number {
  return Number.parseInt(check.id, 10);
}

/** Runs the checks at once, and gives their results in order. It stops if the agent is stuck. */
export async function* runChecks(
  checks: readonly Check[],
  command: AgentCommand,
  signal: AbortSignal = new AbortController().signal,
): AsyncGenerator<Result> {
  signal.throwIfAborted();
  const stop = new AbortController();
  const running = checks.map((check) =>
    runCheck(check, command, AbortSignal.any([signal, stop.signal])),
  );
  const allEnded = Promise.allSettled(running);
  try {
    for (const pending of running) {
      const result = await pending;
      yield result;
      if (result.isStuck || result.hasHung) return;
    }
  } finally {
    stop.abort();
    await allEnded;
  }
}

export async function runCheck(
  check: Check,
  command: AgentCommand,
  signal: AbortSignal = new AbortController().signal,
): Promise<Result> {
  const lab = new Lab(command, chapterOf(check), signal);
  try {
    await lab.open();
    await check.run(lab);
    return { check };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const facts = factsOf(error, lab.agents.at(-1));
    const failure = facts.map(([label, text]): Fact => [label, lab.steady(text)]);
    const [isStuck, hasHung] = [error instanceof Stuck, error instanceof Hung];
    return { check, failure, mistake: error.mistake ?? lab.mistake, isStuck, hasHung };
  } finally {
    await lab.close();
  }
}

function factsOf(failure: Failure, agent: Agent | undefined): Fact[] {
  const verdict: Fact[] = [
    ["Expected", failure.expected],
    ["Got", failure.got],
  ];
  if (!agent) return verdict;
  const args = agent.args.map((word) => (word.includes(" ") ? quote(word) : word));
  const ran: Fact = ["Ran with", args.join(" ")];
  if (failure instanceof Stuck) return [ran, ...verdict, ...logOf(agent)];

  const answer = agent.requests.findLast((request) => request.answer)?.answer;
  const sent: Fact[] = answer ? [["Sent", answer]] : [];
  return [ran, ...sent, ...verdict, ...requestOf(agent), ...logOf(agent)];
}

function requestOf({ requests }: Agent): Fact[] {
  const request = requests.find(({ fault }) => fault) ?? requests.at(-1);
  if (!request) return [];
  const label = `Request ${requests.indexOf(request) + 1}`;
  const { messages, raw } = request;
  if (messages.length === 0) return [[label, raw]];
  const earlier = messages.length - MESSAGES_SHOWN;
  const lines = messages.map(describe);
  if (earlier > 1) lines.splice(0, earlier, `(${earlier} earlier messages)`);
  return [[label, lines.join("\n")]];
}

function describe({ role, text, calls, callId }: Message): string {
  const made = calls.map(({ id, name, args }) => `${id} ${name} ${args.replace(/\s+/g, " ")}`);
  return [role.padEnd(9), callId, text && quote(text), ...made].filter(Boolean).join(" ");
}

/** If it failed by itself, its own words usually say why. */
function logOf({ ending, process, requests }: Agent): Fact[] {
  if (!ending?.code && requests.length > 0) return [];
  const lines = (process.output.stderr || process.output.stdout).slice(-20_000).split(/\r?\n/);
  const words = lines.filter((line) => line.trim());
  // In a crash, the stack around the error would crowd it out.
  const error = words.findLastIndex((line) => /^\S*Error\b/.test(line));
  const end = error + (words[error]?.endsWith(":") ? 2 : 1);
  const shown = error < 0 ? words.slice(-LOG_LINES_SHOWN) : words.slice(error, end);
  return shown.length > 0 ? [["It printed", shown.join("\n")]] : [];
}
