import { type Conversation, callsIn, type Message, type OfferedTool } from "../conversation.ts";
import { parseObject, sameJson } from "../json.ts";
import type { Call } from "../steps.ts";
import { fit, toolFor } from "./usual-tools.ts";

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
/** Lines in brackets before a prompt, such as the news of an undo. They ask for nothing. */
const NOTES = /^(\[.*\]\n\n)+/;
const MAX_REPLIES = 40;
const CHANGES_FILES = ["write_file", "edit_file"];

export function offers({ tools }: Turn, name: string): boolean {
  return toolFor(name, tools) !== undefined;
}

export function lacks(tool: string): string {
  return `For that I would need ${tool}, and I have not been offered it.`;
}

/** `plan`, or else an answer that names the first of the tools it needs that is not offered. */
export function ifOffered(turn: Turn, needed: string[], plan: Plan): string | Plan {
  const missing = needed.find((name) => !offers(turn, name));
  return missing ? lacks(missing) : plan;
}

/** Splits a conversation at a prompt: the turn, and what has been done for it since. */
export function readTurn(
  { messages, tools }: Conversation,
  start: number,
  prompt: string,
): { turn: Turn; since: Message[] } {
  const since = messages.slice(start + 1);
  // Like a real model, it may go on asking for a tool that it has used and is no longer offered.
  const used = callsIn(since).map(({ name, args }) => ({
    name,
    description: "",
    parameters: { properties: args },
  }));
  const turn = {
    ...splitAttached(prompt.replace(NOTES, "")),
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
export function replay(plan: Plan, since: Message[], tools: OfferedTool[]): Call[] | string {
  const results = new Map(since.map((each) => [each.role === "tool" && each.callId, each.text]));
  let made = callsIn(since);
  const isChange = ({ name }: Call): boolean => CHANGES_FILES.includes(name);
  const idOf = (wanted: Call): string | undefined => {
    const { name, args } = fit(wanted, tools);
    const input = typeof args === "string" ? parseObject(args) : args;
    // A change is known by its path alone. Its text, or what that came from, may have been masked.
    const [path] = Object.values(input ?? {});
    const isSame = (other: object): boolean =>
      sameJson(other, input) || (isChange(wanted) && Object.values(other).includes(path));
    return made.find((each) => each.name === name && isSame(each.args))?.id;
  };

  let next = plan.next();
  while (!next.done) {
    const texts = next.value.map((each) => results.get(idOf(each) ?? ""));
    const missing = next.value.filter((_, index) => texts[index] === undefined);
    if (missing.length > 0) {
      const replies = since.filter(({ role }) => role === "assistant").length;
      if (replies < MAX_REPLIES) return missing.map((each) => fit(each, tools));
      return `I stopped after ${MAX_REPLIES} steps without an answer. Try a narrower request.`;
    }
    // A write's result is used up, so that a plan can try the same write again.
    const spent = next.value.filter(isChange).map(idOf);
    made = made.filter(({ id }) => !spent.includes(id));
    next = plan.next(texts.map((text) => text ?? ""));
  }
  return next.value;
}
