import type {
  AgentEvent,
  Answer,
  Change,
  ErrorCode,
  Limits,
  Pending,
  Permissions,
  Question,
  StopReason,
  ToolCall,
  ToolResult,
  Undone,
  Usage,
  Workspace,
} from "@byhand/core";
import type { ModelSettings, Tuning } from "@byhand/providers";
import type { z } from "zod";
import type { CallContext, Tool, ToolOutput } from "./last-stage.ts";

export type RunEvent = AgentEvent & { readonly runId: string };

/** The config and a request may each have these. Both are called, the config's first. */
export interface Callbacks {
  /** Decides each call whose rule is `ask`. `signal` aborts once no answer is wanted. */
  readonly approve?: (question: Question, signal: AbortSignal) => Answer | Promise<Answer>;
  readonly onEvent?: (event: RunEvent) => void;
}

/** A tool that uses the request's `context`. A `Tool` will do wherever one of these is wanted. */
export interface ContextTool<Context, Input extends z.ZodObject = z.ZodObject>
  extends Omit<Tool<Input>, "run"> {
  run(
    input: z.output<Input>,
    workspace: Workspace,
    signal: AbortSignal | undefined,
    call: CallContext & { readonly context: Context },
  ): Promise<ToolOutput>;
}

export interface AgentConfig<Context = unknown> extends ModelSettings, Callbacks, Partial<Limits> {
  /** Replaces the agent's own system prompt, which is written for a programmer's project. */
  readonly systemPrompt?: string;
  /** `false` leaves out the file tools and `run_command`. No workspace is then needed. */
  readonly builtInTools?: boolean;
  /** The folder to work in, unless a request names its own. */
  readonly workspace?: string;
  /** The most that any run may do. */
  readonly permissions?: Partial<Permissions>;
  readonly maxSteps?: number;
  /** The model's context window, in tokens. Without it, the provider's is used, if it is known. */
  readonly contextSize?: number;
  /** `false` never masks or summarises the conversation. */
  readonly compact?: boolean;
  /** `true` sends AGENTS.md and offers skills: the workspace's, and the user's own. */
  readonly instructions?: boolean;
  /** `false` waits for each reply whole, so there are no `text` or `reasoning` events. */
  readonly stream?: boolean;
  /** Where `process` is `ask`, these programs run unasked, as one plain command in a sandbox. */
  readonly allowedCommands?: readonly string[];
  /** Seconds for one command. */
  readonly commandTimeout?: number;
  /** Hidden files to open, as globs. Secrets and `.git` stay private. */
  readonly include?: readonly string[];
  /** Offered as well as the built-in ones, if those are on. */
  readonly tools?: readonly ContextTool<Context>[];
  /** `true` offers `explore`, with which the model can send a read-only subagent to look. */
  readonly subagents?: boolean;
  /** MCP servers, by name. They run outside any sandbox, from the first run until `close`. */
  readonly mcpServers?: Readonly<Record<string, McpServer>>;
  /** Seconds that an MCP server has for each request. */
  readonly mcpTimeout?: number;
  /** Where `external` is `ask`, these tools run unasked: a name, `SERVER__TOOL` or `SERVER__*`. */
  readonly allowedTools?: readonly string[];
  /** The most characters of the workspace scan that the `analyze` mode sends. */
  readonly maxContextChars?: number;
  /** `true` saves sessions and caches replies. A run can pause only with it. */
  readonly memory?: boolean;
  /** `true` saves a copy of what each run changes, for `agent.undo`. */
  readonly undo?: boolean;
  /** Sends the requests in place of the network. */
  readonly fetch?: typeof fetch;
}

/** An entry of `mcpServers`, as in a config file: a program to start, or an address. */
export type McpServer = {
  readonly includeTools?: readonly string[];
  readonly excludeTools?: readonly string[];
} & (
  | {
      readonly command: string;
      readonly args?: readonly string[];
      readonly env?: Readonly<Record<string, string>>;
      readonly cwd?: string;
    }
  | { readonly url: string; readonly headers?: Readonly<Record<string, string>> }
);

/** A message in Chat Completions' format. The system prompt is never one of them. */
export type Message =
  | { role: "user"; content: string }
  | {
      role: "assistant";
      content?: string | null;
      tool_calls?: { id: string; type: "function"; function: Omit<ToolCall, "id"> }[];
    }
  | { role: "tool"; tool_call_id: string; content: string };

/** A schema from zod 4. Not `z.ZodType`, which fits only the very version that we are built with. */
export interface Schema<Output> {
  readonly _zod: { readonly output: Output };
}

/** What every kind of request may have. */
export interface RunOptions extends Tuning, Callbacks {
  readonly workspace?: string;
  /** These can narrow the agent's own, and never widen them. */
  readonly permissions?: Partial<Permissions>;
  /** Seconds for the whole run. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
}

export interface RunRequest<Context = unknown, Output = unknown> extends RunOptions {
  readonly prompt: string;
  /** What was said before `prompt`, such as an earlier result's `messages`. */
  readonly messages?: readonly Message[];
  /** Handed to your tools. It is never sent to the model, or stored. */
  readonly context?: Context;
  /** `analyze` is read-only, and sends a scan of the workspace with the prompt. */
  readonly mode?: "ask" | "analyze";
  /** With this, the answer is a value that fits it, and never prose. */
  readonly output?: Schema<Output>;
  /** An earlier result's `session`, to go on from. */
  readonly resume?: string;
  /** `false` always asks the model. */
  readonly cache?: boolean;
}

/** Goes on with a paused run. */
export interface AnswerRequest<Context = unknown, Output = unknown>
  extends Omit<RunRequest<Context, Output>, "prompt" | "messages"> {
  /** The paused result's `session`. It is an error to leave it out. */
  readonly resume: string | undefined;
  /** By the id of the call in `pending`. */
  readonly answers: Readonly<Record<string, Answer>>;
}

export interface FixRequest extends RunOptions {
  /** The command that fails, such as `npm test`. */
  readonly command: string;
  readonly tries?: number;
}

export interface ToolUse extends ToolCall {
  /** `unfinished` means that the run was stopped before the call had a result. */
  readonly status: ToolResult["status"] | "unfinished";
  /** What the model was told. */
  readonly text: string;
  readonly code?: ErrorCode;
}

/** What a run did, whether it ended or failed. */
export interface RunRecord {
  readonly runId: string;
  readonly tools: readonly ToolUse[];
  /** The calls that needed permission when nobody could be asked, if there were any. */
  readonly refused?: readonly ToolCall[];
  /** The conversation, for a later request to go on from. */
  readonly messages: readonly Message[];
  /** How many replies the model gave. */
  readonly steps: number;
  readonly usage: Usage;
  /** The id of the saved session, if the agent has `memory`. */
  readonly session?: string;
  /** `true` if the answer came from the cache. */
  readonly cached?: boolean;
}

export interface RunResult extends RunRecord {
  readonly answer: string;
  /** Anything but `answered` means that the answer is missing or not whole. */
  readonly reason: StopReason | "timeout";
  /** The checked value, if the request had an `output` and the reason is `answered`. */
  readonly output?: unknown;
  /** The call that waits for an answer, if the reason is `paused`. */
  readonly pending?: readonly Pending[];
}

export type ResultFor<Output> = [Output] extends [never] ? RunResult : TypedResult<Output>;

/** Once `reason` is known to be `answered`, `output` is known to be there. */
type TypedResult<Output> = RunResult &
  (
    | { readonly reason: "answered"; readonly output: Output }
    | { readonly reason: Exclude<RunResult["reason"], "answered">; readonly output?: undefined }
  );

export interface FixResult extends RunResult {
  /** What made the command pass. It is empty unless the reason is `answered`. */
  readonly changes: readonly Change[];
}

export interface RunError extends Error, RunRecord {}

export interface Agent<Context = unknown> {
  /** If the tools take a context, the request must have one. */
  run<Output = never>(
    request: (RunRequest<Context, Output> | AnswerRequest<Context, Output>) &
      (undefined extends Context ? unknown : { context: Context }),
  ): Promise<ResultFor<Output>>;
  /** Makes a failing command pass. If it does not, the files are as they were when this ends. */
  fix(request: FixRequest): Promise<FixResult>;
  /** Takes back the changes of the last run that made any in the workspace. */
  undo(options?: { readonly workspace?: string }): Promise<Undone>;
  /** Stops the MCP servers. A later run starts them again. */
  close(): Promise<void>;
}
