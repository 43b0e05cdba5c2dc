import { type ToolResult, Workspace } from "@byhand/core";
import { guardedWorkspace } from "@byhand/providers";
import { runCall, type Tool, type ToolOutput } from "./last-stage.ts";
import { checkTool, checkToolOptions } from "./settings.ts";
import type { ContextTool } from "./types.ts";

/**
 * Runs one tool with no model, and gives the result that a model would get. `input` is checked as
 * a model's would be. The call is your own, so no permission is asked for.
 */
export async function runTool<Context>(
  tool: ContextTool<Context>,
  input: object = {},
  options: {
    readonly workspace?: string;
    readonly signal?: AbortSignal;
    readonly context?: Context;
  } = {},
): Promise<ToolResult & Pick<ToolOutput, "data">> {
  checkTool(tool);
  checkToolOptions(options);
  const { workspace: folder, signal } = options;
  signal?.throwIfAborted();
  const workspace = folder ? guardedWorkspace(folder, {}) : new Workspace(null);
  const toolbox = { tools: [withContext(tool, options.context)], workspace, onEvent: () => {} };
  const asked = { name: tool.name, arguments: JSON.stringify(input) };
  const call = { id: "direct", type: "function", function: asked } as const;
  const { status, text, code, data } = await runCall(toolbox, call, signal);
  return { status, text, code, data };
}

/** The tool, for one run. Only this function holds `context`, so no stage can send or store it. */
export function withContext(tool: ContextTool<unknown>, context: unknown): Tool {
  // Named one by one, since spreading an instance of a class would leave its methods behind.
  const { name, description, input, needs, jsonSchema } = tool;
  return {
    name,
    description,
    input,
    needs,
    jsonSchema,
    preview: tool.preview?.bind(tool),
    rulesForCall: tool.rulesForCall?.bind(tool),
    canWrite: tool.canWrite?.bind(tool),
    run: (given, workspace, signal, call = { id: "direct", onEvent: () => {} }) =>
      tool.run(given, workspace, signal, { ...call, context }),
  };
}
