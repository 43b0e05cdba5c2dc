import type { Change, Listener, Workspace } from "@byhand/core";
import { z } from "zod";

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

/** `external` is anything outside the workspace, such as an HTTP API or a database. */
export type Need = "read" | "write" | "process" | "external";

export interface Tool<Input extends z.ZodObject = z.ZodObject> extends Extras<Input> {
  // These three are sent to the model. They are all that it ever knows of the tool.
  readonly name: string;
  readonly description: string;
  readonly input: Input;
  /** What it reads, changes or runs. From chapter 6 on, this decides whether it may run. */
  readonly needs: readonly Need[];
  /** `input` has been checked. To fail, throw a `ToolError`. */
  run(
    input: z.output<Input>,
    workspace: Workspace,
    signal?: AbortSignal,
    call?: CallContext,
  ): Promise<ToolOutput>;
}

export interface ToolOutput {
  readonly text: string;
  /** What is missing or unsure, and how to get the rest. Any of these makes the result partial. */
  readonly gaps?: readonly string[];
  /** Anything else that the model should know. */
  readonly note?: string;
  /** Facts for your program. The model is not sent them. */
  readonly data?: Readonly<Record<string, unknown>>;
  /** The path that was really used, after following any symbolic links. */
  readonly path?: string;
}

/** Lets a slow tool report its progress, as events. */
export interface CallContext {
  readonly id: string;
  readonly onEvent: Listener;
}

/** Room for later chapters, so that `Tool` never has to change. Most tools need none of these. */
interface Extras<Input extends z.ZodObject> {
  /** A ready-made JSON Schema, sent in place of `input`. `run` must then check the arguments. */
  readonly jsonSchema?: Record<string, unknown>;
  /** What `run` would write, without writing it. Chapter 6 shows the user this, as a diff. */
  preview?(input: z.output<Input>, workspace: Workspace): Promise<Change>;
  /** Overrides the permission rules for one call. It cannot enable a tool that is denied. */
  rulesForCall?(input: z.output<Input>): Promise<CallRules>;
  /** `false` if this call is certain to change no file, so that chapter 17 need save none. */
  canWrite?(input: z.output<Input>): boolean;
}

export type CallRules = Partial<Record<Need, "allow" | "ask">>;

/** The tool, as the model is told of it. */
export function schemaOf(tool: Tool): Schema {
  const { name, description } = tool;
  return { type: "function", function: { name, description, parameters: parametersOf(tool) } };
}

/** The tool's zod schema as JSON Schema, which chapters 2 and 3 wrote by hand. */
export function parametersOf(tool: Tool): Record<string, unknown> {
  if (tool.jsonSchema) return tool.jsonSchema;
  // Some servers refuse a tool whose parameters have a `$schema` key.
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(tool.input, {
    io: "input",
    // zod bounds every integer. That costs tokens, and tells the model nothing.
    override({ jsonSchema }): void {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return parameters;
}
