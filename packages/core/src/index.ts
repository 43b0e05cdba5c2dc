export type { PrivatePlace } from "./privacy/private-places.ts";
export { createSecretFilter, hideSecrets, hideSecretsIn, isPlainData } from "./privacy/secrets.ts";
export { describeLeftOut, type LeftOut } from "./search/left-out.ts";
export type { Walk } from "./search/walk.ts";
export { unlessAborted } from "./shared/abort.ts";
export type * from "./shared/conversation.ts";
export * from "./shared/errors.ts";
export type {
  AgentEvent,
  Listener,
  Pending,
  StopReason,
  Summary,
  ToolCall,
  ToolResult,
  Undone,
  Usage,
} from "./shared/events.ts";
export type * from "./shared/exercise.ts";
export { IS_INSTALLED, typed } from "./shared/install.ts";
export type * from "./shared/permissions.ts";
export { refusedIn, tally, usageIn } from "./shared/tally.ts";
export { decodeText } from "./text/encodings.ts";
export { splitLines } from "./text/line-endings.ts";
export { parseExactJson, quoteNumbers } from "./text/numbers.ts";
export { createScreen } from "./text/screen.ts";
export { byteLength, cutText, isObject, parseJson } from "./text/text.ts";
export { refuseNotices } from "./workspace/decoration.ts";
export {
  foldersDownTo,
  foldersFromTop,
  roomForEach,
  withImports,
} from "./workspace/instruction-files.ts";
export { DEFAULT_LIMITS, type Limits } from "./workspace/limits.ts";
export type { Fingerprint, TextFile } from "./workspace/read.ts";
export { ReadOnlyFolder } from "./workspace/read-only-folder.ts";
export { NO_FOLDER, Workspace, type WorkspaceOptions } from "./workspace/workspace.ts";
export type { Change } from "./workspace/write.ts";
