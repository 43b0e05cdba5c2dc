import type { Tool } from "@byhand/02-read-file/tool.ts";
import { ToolError, type ToolResult } from "@byhand/core";

/** The same tool, but it may succeed only `limit` times. */
export function limitCalls(tool: Tool, limit: number): Tool {
  let count = 0;
  return {
    ...tool,
    async run(input, workspace): Promise<ToolResult> {
      if (count >= limit) {
        const why = `${tool.name} has reached its limit of ${limit}. Answer with what you have.`;
        throw new ToolError("NOT_RUN", why);
      }
      const result = await tool.run(input, workspace);
      // An error is free, so that the model can correct its call.
      if (result.status !== "error") count++;
      return result;
    },
  };
}
