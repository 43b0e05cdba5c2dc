// The model gives its answer as the arguments of a call, so that its other tools keep working.
import { parseArguments } from "@byhand/04-four-tools/arguments.ts";
import { failure } from "@byhand/04-four-tools/result.ts";
import type { Call, Schema } from "@byhand/04-four-tools/tool.ts";
import { addPrompt, type History } from "@byhand/12-sessions/history.ts";
import { type Listener, type Outcome, ToolError, type ToolResult } from "@byhand/core";
import type { z } from "zod";
import {
  checkAgainstSchema,
  type JsonSchema,
  type OutputSchema,
  openSchema,
  parametersFor,
} from "./schema.ts";

export interface OutputSettings {
  /** With this, an answer is a value that fits it, and never prose. */
  readonly outputSchema?: z.ZodType | JsonSchema;
  readonly onEvent: Listener;
}

/** The answer that one run is to give. */
export interface Output {
  readonly schema: OutputSchema;
  /** The wrong answers so far, whether values or prose. */
  mistakes: number;
  /** In an object of its own, since 0, false and null are answers too. */
  accepted?: { readonly value: unknown };
}

export const SUBMIT = "submit_answer";
export const HOW_TO_ANSWER = `When you have the answer, give it by calling ${SUBMIT}, and not as text.`;
const MOST_TRIES = 3;
const MOST_PROBLEMS = 10;

export async function createOutput(settings: OutputSettings): Promise<Output | undefined> {
  const { outputSchema, onEvent } = settings;
  if (outputSchema === undefined) return undefined;
  return { schema: await openSchema(outputSchema, onEvent), mistakes: 0 };
}

export function submitSchema({ schema }: Output): Schema {
  const description = "Give your final answer. Use it last, once you have the facts.";
  const parameters = parametersFor(schema.json);
  return { type: "function", function: { name: SUBMIT, description, parameters } };
}

/** It runs nothing, so it needs no permission. A wrong value goes back like any failed call. */
export async function submitAnswer(output: Output, call: Call): Promise<ToolResult> {
  if (output.accepted) return failure(new ToolError("NOT_RUN", "You have answered already."));
  try {
    const input = parseArguments(call.function.arguments);
    const { value, problems } = await checkAgainstSchema(output.schema, input);
    if (problems.length > 0) throw wrong(problems);
    output.accepted = { value };
    return { status: "success", text: "Accepted." };
  } catch (error) {
    output.mistakes++;
    return failure(error);
  }
}

function wrong(problems: readonly string[]): ToolError {
  const lines = [...new Set(problems)].slice(0, MOST_PROBLEMS).join("\n");
  return new ToolError("INVALID_PARAM", `${lines}\nCorrect that, and call ${SUBMIT} again.`);
}

/** How the run ends, if it has its value or has had all its tries. */
export function outcomeFor({ accepted, mistakes }: Output): Outcome | undefined {
  if (accepted) {
    const { value } = accepted;
    return { reason: "answered", answer: JSON.stringify(value ?? null, spellOut), output: value };
  }
  return mistakes >= MOST_TRIES ? { reason: "invalid_output", answer: "" } : undefined;
}

/** A zod schema can make a BigInt, which JSON lacks. */
function spellOut(_key: string, part: unknown): unknown {
  return typeof part === "bigint" ? String(part) : part;
}

/** For a reply with no call. Prose is never the answer, however much it looks like JSON. */
export function askAgain(
  agent: { history: History; onEvent: Listener; steps: { left: number } },
  output: Output,
  { reason }: Outcome,
): Outcome | undefined {
  // Asking again would not cure a refusal, or a reply that is too long.
  if (reason !== "answered" && reason !== "call_as_text") return { reason, answer: "" };
  output.mistakes++;
  const ended = outcomeFor(output);
  // With no step left, the message below would wait in the history for the user's next prompt.
  if (ended || agent.steps.left <= 0) return ended;
  const cause = `The reply was text, and not a call to ${SUBMIT}.`;
  agent.onEvent({ type: "retry", cause, waitMs: 0 });
  addPrompt(agent.history, `Give that answer by calling ${SUBMIT}.`);
  return undefined;
}
