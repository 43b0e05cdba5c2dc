import type { AgentEvent } from "@byhand/core";
import { z } from "zod";
import type { RecordedRun } from "../course.data.ts";
import { createNarrator, isWorkflowCall, parseBody } from "./cards.ts";
import { Message, type Moment } from "./moment.ts";
import type { Step } from "./timeline.ts";

const Request = z.object({ messages: z.array(Message) });
const Reply = z.object({ choices: z.array(z.object({ message: Message })) });

const PARENT = "";

/** A recording keeps no message list, so this rebuilds each agent's from its requests and replies. */
export function replay({ prompt, events }: Pick<RecordedRun, "prompt" | "events">): Step[] {
  const narrate = createNarrator();
  const steps: Step[] = [];

  function add(event: Moment["event"], messages: Message[], rewritten?: Message[]): void {
    const card = narrate({ event, messages });
    if (!card) return;
    // Chunks in a row make one step, as a reply may have hundreds.
    const earlier =
      card.chunks && steps.at(-1)?.card.title === card.title ? steps.pop() : undefined;
    const chunks = card.chunks && [...(earlier?.card.chunks ?? []), ...card.chunks];
    const isSubagent = event.type === "subagent";
    steps.push({ card: { ...card, chunks }, messages, rewritten, isSubagent });
  }

  const opening = events.some(isWorkflowCall) ? [] : (nextRequest(events) ?? []);
  const lists = new Map([[PARENT, opening]]);
  add({ type: "prompt", text: prompt }, opening);

  const all = wrapSubagentTraffic(events);
  for (const [index, event] of all.entries()) {
    const owner = ownerOf(event);
    const later = all.slice(index + 1).filter((each) => ownerOf(each) === owner);
    const before = lists.get(owner) ?? [];
    const after = listAfter(unwrap(event), before, later.map(unwrap));
    lists.set(owner, after);
    add(event, after, unwrap(event).type === "compacted" ? newIn(after, before) : undefined);
  }
  return steps;
}

/** A subagent goes by the id of the call that started it. */
const ownerOf = (event: AgentEvent): string => (event.type === "subagent" ? event.parent : PARENT);
const unwrap = (event: AgentEvent): AgentEvent => (event.type === "subagent" ? event.event : event);

/** A subagent's `traffic` is not wrapped as its other events are, but comes during a parent's call. */
function wrapSubagentTraffic(events: AgentEvent[]): AgentEvent[] {
  let parent: string | undefined;
  return events.map((event) => {
    if (event.type === "tool_call") parent = event.id;
    if (event.type === "tool_result") parent = undefined;
    return parent && event.type === "traffic" ? { type: "subagent", parent, event } : event;
  });
}

function listAfter(event: AgentEvent, list: Message[], later: AgentEvent[]): Message[] {
  if (event.type === "tool_result" && !isWorkflowCall(event)) {
    return [...list, { role: "tool", tool_call_id: event.id, content: event.text }];
  }
  // A streamed reply has no one body to read its message from.
  if (event.type === "reply" && list.at(-1)?.role !== "assistant") {
    return [...list, { role: "assistant", content: event.text, tool_calls: nextCalls(later) }];
  }
  if (event.type === "compacted") return nextRequest(later) ?? list;
  if (event.type !== "traffic") return list;
  if (event.direction === "request") return nextRequest([event]) ?? list;
  const message = Reply.safeParse(parseBody(event.body)).data?.choices[0]?.message;
  return message ? [...list, message] : list;
}

/** The messages of the first request among `events`. */
function nextRequest(events: AgentEvent[]): Message[] | undefined {
  const request = events.find((event) => event.type === "traffic");
  return request && Request.safeParse(parseBody(request.body)).data?.messages;
}

/** The calls that are made before the next reply. */
function nextCalls(events: AgentEvent[]): Message["tool_calls"] {
  // A call that pauses the run is reported again after the answer.
  const end = events.findIndex(({ type }) => type === "reply" || type === "done");
  return events
    .slice(0, end === -1 ? undefined : end)
    .filter((event) => event.type === "tool_call")
    .filter((call) => !isWorkflowCall(call))
    .map((call) => ({ id: call.id, function: { name: call.name, arguments: call.arguments } }));
}

function newIn(list: Message[], before: Message[]): Message[] {
  return list.filter(({ content }) => content && !before.some((old) => old.content === content));
}
