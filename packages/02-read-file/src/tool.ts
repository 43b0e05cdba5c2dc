import type { ToolResult, Workspace } from "@byhand/core";

/** A model's request to run a tool: an id, a name, and arguments that ought to be JSON. */
export interface Call {
  readonly id: string;
  readonly type: "function";
  readonly function: { readonly name: string; readonly arguments: string };
}

/** One item of a request's `tools`. */
export interface Schema {
  readonly type: "function";
  readonly function: { name: string; description: string; parameters: Record<string, unknown> };
}

export interface Tool {
  // These three are sent to the model. They are all that it ever knows of the tool.
  readonly name: string;
  readonly description: string;
  readonly parameters: Record<string, unknown>;
  /** `input` is whatever the model wrote, which need not match `parameters`. */
  run(input: Record<string, unknown>, workspace: Workspace): Promise<ToolResult>;
}

/** The tool, as the model is told of it. */
export function schemaOf({ name, description, parameters }: Tool): Schema {
  return { type: "function", function: { name, description, parameters } };
}
