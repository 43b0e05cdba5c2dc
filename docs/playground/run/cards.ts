import type { AgentEvent } from "@byhand/core";
import { createDrawer } from "@byhand/terminal/draw";
import picocolors from "picocolors";
import type { Moment } from "./moment.ts";
import { unframe } from "./question.ts";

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
  readonly isCode?: boolean;
  readonly traffic?: Traffic;
}

type EventOf<Type> = Extract<AgentEvent, { type: Type }>;

const RESULT_KINDS = { success: "program", partial: "warning", error: "error" } as const;

/** A sentence such as "Allow more with --max-steps." The page has no flags. */
const ADVICE_ON_A_FLAG = / [^.]* --[a-z][^.]*\./g;

/** Turns the moments of one conversation into cards, in order. Not every moment gets one. */
export function createNarrator(): (moment: Moment) => Card | undefined {
  let requests = 0;
  let received: Traffic | undefined;

  return ({ event, messages }) => {
    switch (event.type) {
      case "prompt":
        requests = 0;
        return { kind: "you", title: "You ask", text: event.text };
      case "traffic":
        if (event.direction === "reply") {
          received = trafficOf("The reply as received", event);
          return undefined;
        }
        return {
          kind: "program",
          title: `The program sends request ${++requests}`,
          note: `${messages.length} messages`,
          traffic: trafficOf("The request as sent", event),
        };
      case "reply": {
        const calls = messages.at(-1)?.tool_calls?.map((call) => call.function.name) ?? [];
        const title = `The model ${calls.length > 0 ? `asks for ${calls.join(", ")}` : "replies"}`;
        return { kind: "model", title, traffic: received };
      }
      case "tool_call": {
        const text = `${event.name} ${event.arguments}`;
        const title = `The program ${isWorkflowCall(event) ? "makes its own" : "takes up the"} call`;
        return { kind: "program", title, text, isCode: true };
      }
      case "tool_result": {
        const { status, code, text } = event;
        const title = `The result ${isWorkflowCall(event) ? "goes to the program" : "joins the list"}`;
        return { kind: RESULT_KINDS[status], title, note: code ?? status, text, isCode: true };
      }
      case "compacted": {
        const what = event.how === "mask" ? "masks old results" : "replaces old steps by a summary";
        const note = `about ${event.before} tokens → ${event.after}`;
        return { kind: "program", title: `The program ${what}`, note };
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
        return endOf(event);
      default:
        return undefined;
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

/** In the terminal's own words: the answer, why the run stopped, and what it took. */
function endOf(done: EventOf<"done">): Card {
  if (done.reason === "paused") {
    const note = "The process ends here. Once the user has said yes, a new one goes on.";
    return { kind: "warning", title: "The run pauses at a question", note };
  }
  const remarks: string[] = [];
  let text: string | undefined;
  createDrawer({
    colors: picocolors.createColors(false),
    width: Number.POSITIVE_INFINITY,
    step: (line) => remarks.push(line),
    answer(answer) {
      text = answer;
    },
  })(done);
  const note = remarks.filter(Boolean).join(" ").replace(ADVICE_ON_A_FLAG, "");
  if (done.reason === "answered") return { kind: "answer", title: "The answer", note, text };
  return { kind: "warning", title: "No whole answer", note, text };
}
