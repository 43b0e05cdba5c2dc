// The model gives its answer as the arguments of a call, so that its other tools keep working.
import { parseArguments } from "@byhand/04-four-tools/arguments.ts";
import { failure } from "@byhand/04-four-tools/result.ts";
import type { Call, Schema } from "@byhand/04-four-tools/tool.ts";
import { addPrompt, type History } from "@byhand/12-sessions/history.ts";
import { type Listener, type Outcome, ToolError, type ToolResult } from "@byhand/core";
import type { z } from "zod";
import { type JsonSchema, type OutputSchema, openSchema, parametersFor } from "./schema.ts";

export interface OutputSettings {
  /** With this, an answer is a value that fits it, and never prose. */
  readonly outputSchema?: z.ZodType | JsonSchema;
}

/** The answer that one run is to give. */
export interface Output {
  readonly schema: OutputSchema;
  /** The wrong answers so far, whether values or prose. */
  mistakes: number;
  accepted?: { readonly value: unknown };
}

export const SUBMIT = "submit_answer";
export const HOW_TO_ANSWER = `When you have the answer, give it by calling ${SUBMIT}, and not as text.`;
const MOST_TRIES = 3;
const MOST_PROBLEMS = 10;

export async function createOutput({ outputSchema }: OutputSettings): Promise<Output | undefined> {
  return outputSchema && { schema: await openSchema(outputSchema), mistakes: 0 };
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
    const { json, check } = output.schema;
    if (json.type !== "object" && !("value" in input)) throw wrong(["value: is missing"]);
    const checked = await check(json.type === "object" ? input : input.value);
    if ("problems" in checked) throw wrong(checked.problems);
    output.accepted = checked;
    return { status: "success", text: "Accepted." };
  } catch (error) {
    output.mistakes++;
    return failure(error);
  }
}

function wrong(problems: readonly string[]): ToolError {
  const lines = problems.slice(0, MOST_PROBLEMS).join("\n");
  return new ToolError("INVALID_PARAM", `${lines}\nCorrect that, and call ${SUBMIT} again.`);
}

/** How the run ends, if it has its value or has had all its tries. */
export function outcomeFor({ accepted, mistakes }: Output): Outcome | undefined {
  if (accepted) {
    return {
      reason: "answered",
      answer: JSON.stringify(accepted.value ?? null),
      output: accepted.value,
    };
  }
  return mistakes >= MOST_TRIES ? { reason: "invalid_output", answer: "" } : undefined;
}

/** For a reply with no call. Prose is never the answer, however much it looks like JSON. */
export function askAgain(
  { history, onEvent }: { history: History; onEvent: Listener },
  output: Output,
  { reason }: Outcome,
): Outcome | undefined {
  // Asking again would not cure a refusal, or a reply that is too long.
  if (reason !== "answered" && reason !== "call_as_text") return { reason, answer: "" };
  output.mistakes++;
  const ended = outcomeFor(output);
  if (ended) return ended;
  onEvent({ type: "retry", cause: `The reply was text, and not a call to ${SUBMIT}.`, waitMs: 0 });
  addPrompt(history, `Give that answer by calling ${SUBMIT}.`);
  return undefined;
}
