// A workflow: this code chooses every step. The model is asked only what the change should be.
import { isDeepStrictEqual } from "node:util";
import { type Message, outcomeOf, replyEvent } from "@byhand/01-chat/messages.ts";
import { getReply } from "@byhand/10-recovery/recovery/retry.ts";
import type { Agent } from "@byhand/18-structured-output/agent.ts";
import { type Outcome, SettingsError, ToolError } from "@byhand/core";
import { checkMayWrite, explain, type FixOptions, type Job, openJob, runWith } from "./job.ts";
import { type Change, cutShort, questionFor } from "./prompt.ts";
import { gatherEvidence } from "./suspects.ts";

const NO_PROOF = "A passing test does not prove a fix, so read the change.";
const NO_SUSPECT = [
  "The failure leads to no source file that a fix may change.",
  "A fix starts from the tests that the command or its output names, and changes what they import.",
].join("\n");

/** Makes a failing command pass, or else leaves the files as they were. */
export async function fix(agent: Agent, options: FixOptions): Promise<Outcome> {
  const { command, tries = 3, runCall, signal } = options;
  if (!(Number.isInteger(tries) && tries > 0)) {
    throw new SettingsError(`The number of tries must be a whole number above 0, not ${tries}.`);
  }
  const job = openJob(agent, { command, runCall, signal });
  try {
    return await runWorkflow(job, tries);
  } catch (error) {
    // A refusal or a time limit is no bug in the code, so no change would cure it.
    if (error instanceof ToolError) return { reason: "not_fixed", answer: explain(error) };
    throw error;
  } finally {
    job.close();
  }
}

async function runWorkflow(job: Job, tries: number): Promise<Outcome> {
  const first = await runWith(job, []);
  if (first.passed) return { reason: "answered", answer: "It passes already.", changes: [] };
  checkMayWrite(job);

  const evidence = await gatherEvidence(job, first.output);
  if (evidence.suspects.length === 0) return { reason: "not_fixed", answer: NO_SUSPECT };
  job.tell(`The command fails:\n${evidence.failure.replace(/^/gm, "  ")}`);

  const tried: Change[][] = [];
  for (let turn = 1; turn <= tries; turn++) {
    const { messages, changesIn } = questionFor(evidence, tried);
    const failed: Change[] = [];
    tried.push(failed);
    for (const change of changesIn(await askForCode(job, messages))) {
      if (tried.flat().some((old) => isDeepStrictEqual(old, change))) continue;
      if ((await runWith(job, change)).passed) {
        const changes = change.map(({ path, before, after }) => ({ path, before, after }));
        return { reason: "answered", answer: `The command passes now. ${NO_PROOF}`, changes };
      }
      failed.push(change);
    }
    const what = failed.length > 0 ? "did not pass, and was taken back" : "gave no new change";
    job.tell(`Try ${turn} of ${tries} ${what}.`);
  }
  return { reason: "not_fixed", answer: "No try made it pass. The files are as they were." };
}

/** One request, on a new list and with no tools: there is nothing for the model to choose. */
async function askForCode(job: Job, messages: Message[]): Promise<string> {
  const { model, onEvent } = job.agent;
  const request = { messages, tools: [], onEvent, signal: job.signal };
  const { message, finish_reason, usage } = await getReply(cutShort(model), request);
  onEvent(replyEvent(message, usage));
  return outcomeOf(message, finish_reason).answer;
}
