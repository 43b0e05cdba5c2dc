import type { AgentEvent } from "@byhand/core";
import { z } from "zod";
import type { RecordedRun } from "../course.data.ts";
import { createNarrator, isWorkflowCall, parseBody } from "./cards.ts";
import { Message, type Moment } from "./moment.ts";
import type { Step } from "./timeline.ts";

const Request = z.object({ messages: z.array(Message) });
const Reply = z.object({ choices: z.array(z.object({ message: Message })) });

type Owner = "parent" | "subagent";

/** A recording keeps no message list, so this rebuilds it from the requests and replies. */
export function replay({ prompt, events }: Pick<RecordedRun, "prompt" | "events">): Step[] {
  const first = events.find((event) => event.type === "traffic");
  const lists: Record<Owner, Message[]> = {
    parent: first && !events.some(isWorkflowCall) ? listAfter(first, [], []) : [],
    subagent: [],
  };
  const narrate = createNarrator();

  function toStep(event: Moment["event"], owner: Owner): Step | [] {
    const messages = lists[owner];
    const card = narrate({ event, messages });
    if (!card) return [];
    const isSubagent = owner === "subagent";
    const title = isSubagent ? `Subagent: ${card.title}` : card.title;
    return { card: { ...card, title }, messages, isSubagent };
  }

  const asked = toStep({ type: "prompt", text: prompt }, "parent");
  const rest = withOwners(events).map(({ event, owner }, index, all) => {
    const later = all.slice(index + 1).flatMap((each) => (each.owner === owner ? each.event : []));
    lists[owner] = listAfter(event, lists[owner], later);
    return toStep(event, owner);
  });
  return [asked, ...rest].flat();
}

/** A subagent's `traffic` is not wrapped as its other events are, but comes during a parent's call. */
function withOwners(events: AgentEvent[]): { event: AgentEvent; owner: Owner }[] {
  let isInCall = false;
  return events.map((event) => {
    if (event.type === "subagent") return { event: event.event, owner: "subagent" };
    if (event.type === "tool_call") isInCall = true;
    if (event.type === "tool_result") isInCall = false;
    return { event, owner: isInCall && event.type === "traffic" ? "subagent" : "parent" };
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
  if (event.type !== "traffic") return list;
  const body = parseBody(event.body);
  if (event.direction === "request") return Request.safeParse(body).data?.messages ?? list;
  const message = Reply.safeParse(body).data?.choices[0]?.message;
  return message ? [...list, message] : list;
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
