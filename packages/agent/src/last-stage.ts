// The only file of the library that imports stages. The byhand command uses these exports too.

export type { Tool, ToolOutput } from "@byhand/04-four-tools/tool.ts";
// Its runCall has no permission check and no lock, which suits a call that the user makes.
export { runCall } from "@byhand/05-provider-runner/agent.ts";
export { createAccess } from "@byhand/06-permissions/permissions.ts";
export { createStage, type Setup, TOOLS } from "@byhand/16-subagents/stage.ts";

export const LAST_STAGE = 16;
