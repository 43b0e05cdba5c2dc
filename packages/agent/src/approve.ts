import { type Answer, type Question, unlessAborted } from "@byhand/core";
import type { Callbacks } from "./types.ts";

/** From the answer that allows least to the one that allows most. Anything else is a no. */
const CHOICES = ["later", "yes", "always"] as const;

/** Asks each in turn. The strictest answer holds, so none can widen what another allows. */
export async function askAll(
  approvers: readonly Callbacks["approve"][],
  question: Question,
  signal: AbortSignal,
): Promise<Answer> {
  const answers: Answer[] = [];
  for (const approver of approvers.filter((each) => !!each)) {
    // A yes that comes after the run has ended must not write anything.
    const answer = await unlessAborted(signal, () => approver(question, signal));
    if (!CHOICES.some((choice) => choice === answer.choice)) return answer;
    answers.push(answer);
  }
  const choice = CHOICES.find((each) => answers.some((answer) => answer.choice === each)) ?? "no";
  const isGranted = answers.every(({ grant }) => grant === question.offer);
  return { choice, grant: isGranted ? question.offer : undefined };
}

/**
 * What a request's answer to a paused call comes to. The config's approver is asked again, since
 * another agent may have paused the run, or its rule may have changed. Its later now means yes.
 */
export async function settle(
  given: Answer,
  config: Callbacks,
  question: Question,
  signal: AbortSignal,
): Promise<Answer> {
  const answer = await askAll([() => given, config.approve], question, signal);
  return answer.choice === "later" ? { ...answer, choice: "yes" } : answer;
}
