import { type AgentEvent, parseJson, tally, type Usage, usageIn } from "@byhand/core";
import { isEvent } from "@byhand/core/events";
import { z } from "zod";
import type { Call } from "./task.ts";

const Input = z.record(z.string(), z.unknown()).catch({});

interface Trace {
  readonly calls: readonly Call[];
  /** The replies that came, and their tokens. An `error` event, unlike `done`, has no totals. */
  readonly spent: { readonly steps: number; readonly usage: Usage };
  /** Missing if the stage crashed. */
  readonly end?: Extract<AgentEvent, { type: "done" | "error" }>;
}

/** What a stage did, from the lines that it printed under `--json`. */
export function readTrace(output: string): Trace {
  const events = output.split("\n").map(parseJson).filter(isEvent);
  const sent = new Map<string, string>();
  const calls: Call[] = [];
  let step = 0;

  for (const event of events) {
    if (event.type === "reply") step++;
    if (event.type === "tool_call") sent.set(event.id, event.arguments);
    if (event.type === "tool_result") {
      const { id, name, status, text, code } = event;
      const input = Input.parse(parseJson(sent.get(id) ?? ""));
      calls.push({ name, input, step, status, text, code });
    }
  }
  const end = events.findLast((event) => event.type === "done" || event.type === "error");
  return { calls, spent: tally(events.flatMap(usageIn)), end };
}
