import { type ToolResult, Workspace } from "@byhand/core";
import { guardedWorkspace } from "@byhand/providers";
import { runCall, type Tool, type ToolOutput } from "./last-stage.ts";
import { checkTool, checkToolOptions } from "./settings.ts";

/**
 * Runs one tool with no model, and gives the result that a model would get. `input` is checked as
 * a model's would be. The call is your own, so no permission is asked for.
 */
export async function runTool(
  tool: Tool,
  input: object = {},
  options: { readonly workspace?: string; readonly signal?: AbortSignal } = {},
): Promise<ToolResult & Pick<ToolOutput, "data">> {
  checkTool(tool);
  checkToolOptions(options);
  const { workspace: folder, signal } = options;
  signal?.throwIfAborted();
  const workspace = folder ? guardedWorkspace(folder, {}) : new Workspace(null);
  const toolbox = { tools: [tool], workspace, onEvent: () => {} };
  const asked = { name: tool.name, arguments: JSON.stringify(input) };
  const call = { id: "direct", type: "function", function: asked } as const;
  const { status, text, code, data } = await runCall(toolbox, call, signal);
  return { status, text, code, data };
}
