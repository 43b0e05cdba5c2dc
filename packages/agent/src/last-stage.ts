// The only file of the library that imports stages. The byhand command uses these exports too.

export { checkInput, parseArguments } from "@byhand/04-four-tools/arguments.ts";
export { failure } from "@byhand/04-four-tools/result.ts";
export type { CallContext, Tool, ToolOutput } from "@byhand/04-four-tools/tool.ts";
// Its runCall has no permission check and no lock, which suits a call that the user makes.
export { runCall } from "@byhand/05-provider-runner/agent.ts";
export { createAccess, isOffered } from "@byhand/06-permissions/permissions.ts";
export { addMessage, answerOpenCalls } from "@byhand/12-sessions/history.ts";
export { type Servers, startServers, stopServers } from "@byhand/15-mcp/mcp/servers.ts";
export { nameFor, toTool } from "@byhand/15-mcp/mcp/tools.ts";
export { undoLast } from "@byhand/17-undo/undo/take-back.ts";
export { openSchema } from "@byhand/18-structured-output/output/schema.ts";
export {
  conversationOf,
  createAgent,
  createStage,
  type Setup,
  TOOLS,
} from "@byhand/20-pause/stage.ts";

export const LAST_STAGE = 20;
