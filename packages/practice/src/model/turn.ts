import { type Conversation, callsIn, type Message, type OfferedTool } from "../conversation.ts";
import { sameJson } from "../json.ts";
import { type Call, calls, type Step, say } from "../steps.ts";

/** Text that came with a prompt: a heading, and then a fenced block. */
interface Attachment {
  title: string;
  lines: string[];
}

/** The user's latest prompt, with the attachments, earlier messages and tools that came with it. */
export interface Turn {
  prompt: string;
  attached: Attachment[];
  earlier: Message[];
  tools: OfferedTool[];
}

/** Work that needs tools: it yields the calls of one reply, and is given their results. */
export type Plan<Value = string> = Generator<Call[], Value, string[]>;

/** Gives an answer, a plan that leads to one, or undefined when the request is not its kind. */
export type Rule = (turn: Turn) => string | Plan | undefined;

const BLOCK = /^## (.+)\n(`{3,})\n([\s\S]*?)\n\2(?=\n|(?![\s\S]))/gm;
const MAX_REPLIES = 40;

export function offers({ tools }: Turn, name: string): boolean {
  return tools.some((tool) => tool.name === name);
}

export function lacks(tool: string): string {
  return `For that I would need ${tool}, and I have not been offered it.`;
}

/** `plan`, or else an answer that names the first of the tools it needs that is not offered. */
export function ifOffered(turn: Turn, needed: string[], plan: Plan): string | Plan {
  const missing = needed.find((name) => !offers(turn, name));
  return missing ? lacks(missing) : plan;
}

/** Splits a conversation at the latest prompt: the turn, and what has been done for it since. */
export function readTurn({ messages, tools }: Conversation): { turn: Turn; since: Message[] } {
  const start = messages.findLastIndex(({ role }) => role === "user");
  const since = messages.slice(start + 1);
  // Like a real model, it may go on asking for a tool that it has used and is no longer offered.
  const used = callsIn(since).map(({ name }) => ({ name, description: "", parameters: {} }));
  const turn = {
    ...splitAttached(messages[start]?.text ?? ""),
    earlier: messages.slice(0, Math.max(start, 0)),
    tools: tools.length > 0 ? tools : used,
  };
  return { turn, since };
}

/** Splits off attachments. The prompt is the text outside them, so a file cannot give orders. */
function splitAttached(text: string): Pick<Turn, "prompt" | "attached"> {
  const blocks = [...text.matchAll(BLOCK)];
  const last = blocks.at(-1);
  const after = last && text.slice(last.index + last[0].length).trim();
  return {
    prompt: after || text.slice(0, blocks[0]?.index).trim(),
    attached: blocks.map(([, title = "", , body = ""]) => ({ title, lines: body.split("\n") })),
  };
}

/**
 * Runs a plan from its start, feeding it the results that the history holds, up to the first call
 * that has not been made. So no state is kept between requests, and only a write is ever repeated.
 */
export function replay(plan: Plan, since: Message[]): Step {
  const results = new Map(since.map((each) => [each.role === "tool" && each.callId, each.text]));
  let made = callsIn(since);
  const find = ({ name, args }: Call): (typeof made)[number] | undefined =>
    made.find((each) => each.name === name && sameJson(each.args, args));
  const resultOf = (call: Call): string | undefined => {
    const same = find(call);
    return same && results.get(same.id);
  };

  let next = plan.next();
  while (!next.done) {
    const missing = next.value.filter((each) => resultOf(each) === undefined);
    if (missing.length > 0) {
      const replies = since.filter(({ role }) => role === "assistant").length;
      if (replies < MAX_REPLIES) return calls(missing);
      return say(`I stopped after ${MAX_REPLIES} steps without an answer. Try a narrower request.`);
    }
    const texts = next.value.map((each) => resultOf(each) ?? "");
    // A write's result is used up, so that a plan can try the same write again.
    const spent = next.value.filter(({ name }) => name === "write_file").map(find);
    made = made.filter((each) => !spent.includes(each));
    next = plan.next(texts);
  }
  return say(next.value);
}
