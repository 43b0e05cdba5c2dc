// The permission types that stages share with the terminal. Chapter 06 holds the rules.
import type { Change } from "../workspace/write.ts";

export type Rule = "allow" | "ask" | "deny";

export interface Permissions {
  /** Whether any tool may run at all. */
  readonly tools: boolean;
  readonly read: Rule;
  readonly write: Rule;
  readonly process: Rule;
  /** For tools that act outside the workspace, such as on an HTTP API. Left out, it is `ask`. */
  readonly external?: Rule;
}

/** More than a bare yes gives a command: to change the workspace, or to leave the sandbox. */
export type Grant = "write" | "unsandboxed";

export interface Question {
  readonly tool: string;
  /** Those of the tool's needs whose rule is `ask`. */
  readonly needs: readonly ("read" | "write" | "process" | "external")[];
  readonly input: Readonly<Record<string, unknown>>;
  /** What would be written, if the tool can say. */
  readonly change?: Change;
  /** From chapter 9: what the answer may grant to this one command. */
  readonly offer?: Grant;
}

export interface Answer {
  /** `later` pauses the run, from chapter 20. Before that, it is a no. */
  readonly choice: "yes" | "always" | "no" | "later";
  /** With a no, what the model is told. */
  readonly reason?: string;
  /** With a yes, the question's `offer`, to take it. With a later, to keep it open. */
  readonly grant?: Grant;
}

export type Approver = (question: Question) => Promise<Answer>;

/** A question that is not about a tool call. `details` is shown whole, as JSON. */
export interface Confirmation {
  readonly title: string;
  readonly details: object;
  readonly question: string;
}
