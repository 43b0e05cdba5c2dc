// A prompt is a job of one part, or of several joined by "then". With each call of such a job the
// model says which part it is on. That note outlasts masking, and its summaries repeat it.

import { type Conversation, callsIn, type Message } from "../conversation.ts";
import { calls, type Step, say } from "../steps.ts";
import { asInstructed } from "./instructions.ts";
import { placeIn, SUMMARY } from "./summarising.ts";
import { admitDefeat } from "./talking.ts";
import { type Plan, type Rule, readTurn, replay, type Turn } from "./turn.ts";
import { partsIn } from "./words.ts";

interface Job {
  turn: Turn;
  /** What has happened since the prompt, as far as it is still in view. */
  since: Message[];
  /** The last part that is known to have begun, from 1. */
  reached: number;
}

export function work(conversation: Conversation, rule: Rule): Step {
  const { turn, since, reached } = findJob(conversation, rule);
  const all = partsIn(turn.prompt);
  const isOrder = typeof rule({ ...turn, prompt: all[0] ?? "" }) === "object";
  const parts = isOrder ? all : [turn.prompt];

  const answers: string[] = [];
  for (const [index, prompt] of parts.entries()) {
    const note = parts.length > 1 ? `Part ${index + 1} of ${parts.length}.` : undefined;
    const own = since.filter(
      ({ role, text }) => role === "tool" || [undefined, note].includes(placeIn(text)?.[0]),
    );
    const start = (): ReturnType<Rule> => rule({ ...turn, prompt });
    const plan = start() ?? (note ? `I have no rule for "${prompt}"` : admitDefeat(turn));
    const next = typeof plan === "string" ? plan : replay(plan, own, turn.tools);
    if (typeof next === "string") {
      answers.push(next);
      continue;
    }
    const isGone = index + 1 === reached && callsIn(own).length === 0 && takesOneReply(start());
    if (index + 1 >= reached && !isGone) return calls(next, { text: note });
    answers.push(`I can no longer see what came of "${prompt}"`);
  }
  if (parts.length > 1) answers.push(`That was all ${parts.length} parts.`);
  return say(asInstructed(answers.join("\n\n"), turn));
}

/** A part that was summarised once it had begun is over, unless it has further calls to make. */
function takesOneReply(plan: string | Plan | undefined): boolean {
  if (typeof plan !== "object") return true;
  plan.next();
  return plan.next([]).done === true;
}

/** The job in hand. After a compaction, the user's latest message may be the agent's own words. */
function findJob(conversation: Conversation, rule: Rule): Job {
  const { messages } = conversation;
  const prompts = messages.flatMap(({ role, text }, index) =>
    role === "user" ? { index, text: text.replace(SUMMARY, ""), isPlain: !SUMMARY.test(text) } : [],
  );
  const latest = prompts.findLast(({ isPlain }) => isPlain) ?? prompts.at(-1);
  const fresh = readTurn(conversation, latest?.index ?? -1, latest?.text ?? "");

  const notedAt = messages.findLastIndex(
    ({ role, text }) => role === "assistant" || (role !== "tool" && SUMMARY.test(text)),
  );
  const noted = messages.slice(notedAt, notedAt + 1);
  const summary = SUMMARY.exec(noted[0]?.text ?? "")?.[0];
  const note = callsIn(noted).length > 0 ? noted[0]?.text : summary;
  const [, part, total] = placeIn(note ?? "") ?? [];
  const begun = prompts
    .flatMap(({ index, text }) => [text, ...text.split("\n")].map((line) => ({ index, line })))
    .findLast(({ line }) => partsIn(line).length === Number(total));

  const hasBegun = notedAt > (latest?.index ?? -1);
  const isRestated = summary !== undefined && begun?.index === latest?.index;
  // A message that fits no rule, such as "Carry on", does not replace an unfinished job.
  if (begun && (hasBegun || isRestated || !rule(fresh.turn))) {
    return { ...readTurn(conversation, begun.index, begun.line), reached: Number(part) };
  }
  return { ...fresh, reached: summary && hasBegun ? 1 : 0 };
}
