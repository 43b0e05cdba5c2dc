/** Why a tool call failed. Programs match on the code; the model reads the message. */
export type ErrorCode =
  | "INVALID_PARAM"
  | "UNKNOWN_TOOL"
  | "NOT_FOUND"
  | "IS_DIRECTORY"
  | "NOT_A_DIRECTORY"
  | "BINARY_FILE"
  | "ACCESS_DENIED"
  | "CANNOT_PRESERVE"
  | "PERMISSION_DENIED"
  | "CONFLICT"
  | "NO_MATCH"
  | "AMBIGUOUS"
  | "TIMEOUT"
  | "REPEATED"
  | "NOT_RUN"
  | "INTERRUPTED"
  | "EXECUTION_ERROR";

/** A failure that the model can act on. The message is written for the model. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** A flag, variable or option is wrong. The message names it, and says what would be right. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";
}

/** The words of whatever was thrown, which need not be an `Error`. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
