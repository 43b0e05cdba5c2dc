import type { AgentEvent, Summary, ToolCall, Usage } from "./events.ts";

/** The usage of the reply that an event reports, the agent's own or a subagent's. Else none. */
export function usageIn(event: AgentEvent): Usage[] {
  if (event.type === "subagent") return usageIn(event.event);
  return event.type === "reply" ? [event.usage] : [];
}

/** What a run took, from the usage of each of its replies. */
export function tally(replies: readonly Usage[]): Pick<Summary, "steps" | "usage"> {
  const sum = (count: keyof Usage): number =>
    replies.reduce((total, usage) => total + (usage[count] ?? 0), 0);
  const usage = { inputTokens: sum("inputTokens"), outputTokens: sum("outputTokens") };
  const cachedTokens = sum("cachedTokens");
  return { steps: replies.length, usage: cachedTokens > 0 ? { ...usage, cachedTokens } : usage };
}

// The reason of a stage that has no approver, and that of the terminal when it has no keyboard.
const UNASKED = /^[^.]*\. (Nobody is there to ask|It needs [^.]* nobody could be asked)\./;

/** The calls of a run, a subagent's included, that were refused because nobody could be asked. */
export function refusedIn(events: readonly AgentEvent[]): Pick<Summary, "refused"> {
  const calls = new Map<string, ToolCall>();
  const refused: ToolCall[] = [];

  // A subagent may use the same ids as its parent, so a call is known by its parent's id too.
  function note(event: AgentEvent, parent: string): void {
    if (event.type === "subagent") note(event.event, `${parent}${event.parent}/`);
    if (event.type === "tool_call") {
      calls.set(parent + event.id, { id: event.id, name: event.name, arguments: event.arguments });
    }
    if (event.type === "tool_result" && event.code === "PERMISSION_DENIED") {
      const call = calls.get(parent + event.id);
      if (call && UNASKED.test(event.text)) refused.push(call);
    }
  }

  for (const event of events) note(event, "");
  return refused.length > 0 ? { refused } : {};
}
