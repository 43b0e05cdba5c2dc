import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Answer, Question } from "@byhand/core";
import type { Files } from "@byhand/core/testing";
import { type Call, call, calls, type Step, say } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { createStage, type Setup } from "../src/stage.ts";

export const YES: Answer = { choice: "yes" };
export const NO: Answer = { choice: "no" };
export const ALWAYS: Answer = { choice: "always" };

export const write = (file: string, content = "new\n") =>
  call("write_file", { path: file, content });

/** One turn of a scripted model: it makes these calls in one reply, and then answers. */
export const turn = (...list: Call[]): Step[] => [calls(list), say("Done.")];

/** A user who gives these answers in order, and then says no. */
export function user(...answers: Answer[]) {
  const questions: Question[] = [];
  return {
    questions,
    approve: async (asked: Question) => answers[questions.push(asked) - 1] ?? NO,
  };
}

/** A throwaway workspace and a scripted model. Each `begin` starts a conversation on them. */
export async function openStage(script: Step[], files: Files = { "a.txt": "old\n" }) {
  const setup = await scripted(script, files);
  const at = (file: string) => path.join(setup.workspace.root, file);
  return {
    outcomes: setup.outcomes,
    at,
    begin: (more: Partial<Setup> = {}) => createStage({ ...setup, ...more }),
    onDisk: (file: string) => (existsSync(at(file)) ? readFileSync(at(file), "utf8") : undefined),
    /** The last request, as text. */
    sent: () => JSON.stringify(setup.server.requests.at(-1)?.body),
  };
}
