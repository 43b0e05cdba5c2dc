// A real model does not do the same thing twice. A scene that shows a good run is played several
// times, and the recording keeps the count, and an outline of every take.
import type { AgentEvent } from "@byhand/core";
import { z } from "zod";
import type { Picking } from "../../scenes/scene.ts";

export const Take = z.object({ isGood: z.boolean(), outline: z.array(z.string()) });
export type Take = z.output<typeof Take>;

export function judge(events: readonly AgentEvent[], { shows }: Picking): Take {
  const outline = events.flatMap(describe);
  return { isGood: new RegExp(shows, "is").test(outline.join("\n")), outline };
}

function describe(event: AgentEvent): string[] {
  switch (event.type) {
    case "tool_call":
      return [`call: ${event.name} ${event.arguments}`];
    case "tool_result":
      return [`${event.status}: ${event.text}`];
    case "done":
      return [`${event.reason}: ${event.answer}`];
    case "error":
      return [`failed: ${event.message}`];
    default:
      return [];
  }
}
