import type { Pending, Summary, Undone } from "./events.ts";
import type { Answer } from "./permissions.ts";

export type Outcome = Pick<Summary, "reason" | "answer" | "output" | "changes" | "pending">;

/** An undo gives what it did, since that decides the exit code. */
export type Command = (signal?: AbortSignal) => Promise<void> | Promise<Undone>;

/** What every stage builds: a conversation, and a way to add a turn to it. */
export interface Conversation {
  /** To look at, in the stages that keep a plain list. Only the stage changes it. */
  readonly messages?: readonly { readonly role: string }[];
  ask(prompt: string, signal?: AbortSignal): Promise<Outcome>;
  /** What the user can type in place of a prompt, by a name such as "/compact". */
  readonly commands?: Readonly<Record<`/${string}`, Command>>;
  /** From chapter 19: makes a failing command pass, in at most `tries` tries. */
  fix?(command: string, tries?: number, signal?: AbortSignal): Promise<Outcome>;
  /** From chapter 20: the call that waits for an answer, if one does. */
  pending?(): Pending | undefined;
  /** Answers that call, and goes on with the run. */
  answer?(id: string, answer: Answer, signal?: AbortSignal): Promise<Outcome>;
  /** Releases whatever it holds, such as a session's file. */
  close?(): void | Promise<void>;
}
