import { type FailureKind, isOverflow } from "./kind.ts";

interface Details {
  readonly body?: string;
  readonly retryAfter?: string;
  readonly sent?: { readonly status: number; readonly words: string };
}

/** A request that brought no usable reply. The message is the cause, then the cure. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly kind: FailureKind;
  /** The cause alone, on one line. */
  readonly what: string;
  /** The server's own words and error code, with the key hidden. Empty if it sent none. */
  readonly body: string;
  /** The `Retry-After` header, as it was sent. */
  readonly retryAfter?: string;
  /** The HTTP status and the words of a server that reported the failure itself. */
  readonly sent: Details["sent"];
  /** Whether the conversation is too long for the model. Servers report that as various kinds. */
  readonly isOverflow: boolean;

  constructor(kind: FailureKind, cause: string, cure: string, details: Details = {}) {
    super(`${cause}\n${cure}`);
    this.kind = kind;
    this.what = cause;
    this.body = details.body ?? "";
    this.retryAfter = details.retryAfter;
    this.sent = details.sent;
    this.isOverflow = isOverflow(this.body, kind);
  }
}
