import type { Lab } from "./lab.ts";

export interface Check {
  /** The chapter's number and a word, such as `8.unread`. */
  readonly id: string;
  /** What holds, in a sentence of at most 80 characters. */
  readonly behaviour: string;
  /** The likely mistake, and its cure. */
  readonly mistake: string;
  /** The passage of the chapter that explains it. Without this, `the-contract`. */
  readonly anchor?: string;
  /** Throws a `Failure` if the behaviour does not hold. */
  run(lab: Lab): Promise<void>;
}

export interface Chapter {
  /** Its part of the contract, in Markdown. No check may ask for anything that this does not say. */
  readonly contract: string;
  readonly checks: readonly Check[];
}

/** A chapter's new task. `src/tasks/NN.ts` exports one, as `task`. */
export interface Task {
  readonly title: string;
  /** The anchor of all its checks. Without this, that of the heading "New task: TITLE". */
  readonly anchor?: string;
  /** In Markdown. It is the task's contract. */
  readonly statement: string;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly string[];
  readonly checks: readonly Check[];
}
