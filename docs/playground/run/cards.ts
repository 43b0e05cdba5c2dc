import type { AgentEvent } from "@byhand/core";
import { createDrawer } from "@byhand/terminal/draw";
import { drawDiff, drawPending } from "@byhand/terminal/question";
import type { Moment } from "./moment.ts";
import { PAGE, unframe } from "./question.ts";

/** A request or a reply, as HTTP carried it. */
export interface Traffic {
  readonly label: string;
  readonly text: string;
}

/** One step of a run, in a newcomer's words. */
export interface Card {
  readonly kind: "you" | "program" | "model" | "answer" | "warning" | "error";
  readonly title: string;
  readonly note?: string;
  readonly text?: string;
  readonly code?: string;
  /** The pieces in which a streamed reply arrived. */
  readonly chunks?: readonly string[];
  /** How full the context is, in tokens. */
  readonly context?: { readonly used: number; readonly size: number };
  readonly traffic?: Traffic;
}

type EventOf<Type> = Extract<AgentEvent, { type: Type }>;
type Narrator = (moment: Moment) => Card | undefined;

const RESULT_KINDS = { success: "program", partial: "warning", error: "error" } as const;

/** The events that need only a title above the terminal's own words. */
const TITLES = {
  start: "The program starts",
  instructions: "The program loads its instructions",
  mcp: "The program starts its MCP servers, and asks for their tools",
  session: "The program opens a session",
  undo: "The program takes back a prompt's changes",
  retry: "A request fails, and will be sent again",
};

/** A sentence such as "Allow more with --max-steps." The page has no flags. */
const ADVICE_ON_A_FLAG = / [^.]* --[a-z][^.]*\./g;

/** Turns the moments of one agent's conversation into cards, in order. */
export function createNarrator(): Narrator {
  const subagents = new Map<string, Narrator>();
  let requests = 0;
  let subagentReplies = 0;
  let context: Card["context"];
  // Three events only describe the reply that comes next, so they are shown on its card.
  let nextReply: Partial<Card> = {};

  return ({ event, messages }) => {
    switch (event.type) {
      case "prompt":
        requests = 0;
        return { kind: "you", title: "You ask", text: event.text };
      case "start":
      case "instructions":
      case "mcp":
      case "session":
      case "undo":
      case "retry":
        return { kind: "program", title: TITLES[event.type], code: inTerminal(event).join("\n") };
      case "traffic":
        if (event.direction === "reply") {
          nextReply = { ...nextReply, traffic: trafficOf("The reply as received", event) };
          return undefined;
        }
        return {
          kind: "program",
          title: `The program sends request ${++requests}`,
          note: `${messages.length} messages`,
          traffic: trafficOf("The request as sent", event),
        };
      case "text":
        return { kind: "model", title: "The reply arrives in chunks", chunks: [event.text] };
      case "reasoning":
        return { kind: "model", title: "Its reasoning arrives in chunks", chunks: [event.text] };
      case "cached":
        nextReply = { ...nextReply, note: "from the cache, with no request" };
        return undefined;
      case "context":
        context = event;
        nextReply = { ...nextReply, context };
        return undefined;
      case "reply": {
        const calls = messages.at(-1)?.tool_calls?.map((call) => call.function.name) ?? [];
        const title = `The model ${calls.length > 0 ? `asks for ${calls.join(", ")}` : "replies"}`;
        const card: Card = { kind: "model", title, ...nextReply };
        nextReply = {};
        return card;
      }
      case "tool_call": {
        const title = `The program ${isWorkflowCall(event) ? "makes its own" : "takes up the"} call`;
        return { kind: "program", title, code: `${event.name} ${event.arguments}` };
      }
      case "tool_result": {
        const { status, code, text } = event;
        const title = `The result ${isWorkflowCall(event) ? "goes to the program" : "joins the list"}`;
        return { kind: RESULT_KINDS[status], title, note: code ?? status, code: text };
      }
      case "compacted": {
        const what = event.how === "mask" ? "masks old results" : "replaces old steps by a summary";
        return {
          kind: "program",
          title: `The program ${what}`,
          note: `about ${event.before} tokens → ${event.after}`,
          context: context && { used: event.after, size: context.size },
        };
      }
      case "subagent": {
        const narrate = subagents.get(event.parent) ?? createNarrator();
        subagents.set(event.parent, narrate);
        if (event.event.type === "reply") subagentReplies++;
        const card = narrate({ event: event.event, messages });
        return card && { ...card, title: `Subagent: ${card.title}` };
      }
      case "question": {
        const { ask } = unframe(event.drawn);
        return { kind: "warning", title: "The permission check asks you", text: ask };
      }
      case "notice":
        return { kind: "warning", title: "A notice in the terminal", text: event.message };
      case "error":
        return { kind: "error", title: "The run failed", text: event.message };
      case "done":
        return endOf(event, subagentReplies);
      default:
        // A new kind of event is a type error here, until it has a card.
        return event satisfies never;
    }
  };
}

/** A call of chapter 19's, or its result. No model made it, and it joins no list. */
export function isWorkflowCall(event: AgentEvent): boolean {
  return "id" in event && event.id.startsWith("fix_");
}

function trafficOf(label: string, { line, body }: EventOf<"traffic">): Traffic {
  const parsed = parseBody(body);
  const text = typeof parsed === "string" ? body : JSON.stringify(parsed, null, 2);
  return { label, text: `${line}\n${text}` };
}

/** A failing server may send anything, so what is not JSON stays text. */
export function parseBody(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

/** What the terminal prints for an event, apart from an answer. */
function inTerminal(event: AgentEvent): string[] {
  const lines: string[] = [];
  createDrawer({ ...PAGE, step: (line) => lines.push(line), answer() {} })(event);
  return lines.filter(Boolean);
}

/** The answer, why the run stopped, what it took, and what it changed or waits to change. */
function endOf({ changes = [], pending = [], ...done }: EventOf<"done">, subagents: number): Card {
  const code = [
    ...changes.flatMap((change) => drawDiff(change, PAGE)),
    ...pending.flatMap((call) => drawPending(call, PAGE)),
  ].join("\n");
  if (done.reason === "paused") {
    const note = "The process ends here. Once the user has said yes, a new one goes on.";
    return { kind: "warning", title: "The run pauses at a question", note, code };
  }
  const remarks = inTerminal(done).join(" ").replace(ADVICE_ON_A_FLAG, "");
  const share = subagents > 0 ? ` · subagents made ${subagents} of the requests` : "";
  const ending = { note: remarks + share, text: done.answer, code };
  if (done.reason === "answered") return { kind: "answer", title: "The answer", ...ending };
  return { kind: "warning", title: "No whole answer", ...ending };
}
