import type { Tool, ToolOutput } from "@byhand/04-four-tools/tool.ts";
import { type Listener, ToolError } from "@byhand/core";
import { z } from "zod";
import { type Parent, runSubagent } from "../subagents/subagent.ts";

const input = z.object({
  question: z.string().trim().min(1).describe("All that it needs: it cannot see this conversation"),
});

export function createExplore(parent: () => Parent): Tool<typeof input> {
  return {
    name: "explore",
    description: [
      "Ask a read-only subagent a question about the project, and get only its answer.",
      "Use it when you would have to read many files that you will not need again.",
    ].join(" "),
    input,
    needs: ["read"],

    run({ question }, _workspace, signal, call): Promise<ToolOutput> {
      // Wrapped, so that no listener takes the subagent's calls or text for its parent's.
      const onEvent: Listener = (event) =>
        call?.onEvent({ type: "subagent", parent: call.id, event });
      return runSubagent(question, parent(), onEvent, signal).catch((error: unknown) => {
        throw signal?.aborted ? new ToolError("INTERRUPTED", "The user stopped it.") : error;
      });
    },
  };
}
