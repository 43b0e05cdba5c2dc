// Everything exported here is public API that other programs rely on. Add to it sparingly.
export {
  type AgentEvent,
  type Answer,
  type Pending,
  type Permissions,
  type Question,
  SettingsError,
  ToolError,
  type Undone,
  type Workspace,
} from "@byhand/core";
export { ModelError } from "@byhand/providers";
export { createAgent } from "./agent.ts";
export type { Tool, ToolOutput } from "./last-stage.ts";
export { runTool } from "./run-tool.ts";
export { isRunError } from "./supervise.ts";
export type {
  Agent,
  AgentConfig,
  AnswerRequest,
  ContextTool,
  FixRequest,
  FixResult,
  McpServer,
  Message,
  RunError,
  RunEvent,
  RunRequest,
  RunResult,
  ToolUse,
} from "./types.ts";
