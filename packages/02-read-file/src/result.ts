import { type ErrorCode, messageOf, ToolError, type ToolResult } from "@byhand/core";

/** Turns any error into a tool result, so that the model can correct its call or explain. */
export function failure(error: unknown): ToolResult {
  const code: ErrorCode = error instanceof ToolError ? error.code : "EXECUTION_ERROR";
  return { status: "error", code, text: `Error (${code}): ${messageOf(error)}` };
}
