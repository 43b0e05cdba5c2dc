/** A failure of the embedded server, with the status and code that a hosted one would give. */
export class LocalError extends Error {
  override readonly name = "LocalError";
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function invalidRequest(message: string): LocalError {
  return new LocalError(400, "invalid_request", message);
}

export function overflow(contextSize: number, needed: number): LocalError {
  return new LocalError(
    400,
    "context_length_exceeded",
    `This model's maximum context length is ${contextSize} tokens, and the conversation needs ` +
      `at least ${needed}. Start a new one, or read less at a time.`,
  );
}
