// The last stage's `createStage`, for servers that outlive it and messages that come from a caller.
import assert from "node:assert";
import { type Conversation, type Question, ToolError, unlessAborted } from "@byhand/core";
import {
  addMessage,
  answerOpenCalls,
  checkInput,
  conversationOf,
  createAgent,
  failure,
  parseArguments,
  type Servers,
  type Setup,
} from "./last-stage.ts";
import type { Message } from "./types.ts";

export interface Opened extends Conversation {
  readonly answer: NonNullable<Conversation["answer"]>;
  readonly fix: NonNullable<Conversation["fix"]>;
  /** The question that a paused run waits at, as `approve` would be asked it. */
  waiting(): Question | undefined;
  /** The conversation so far, as a later request can be given it. */
  soFar(): Message[];
}

const UNANSWERED = new ToolError("NOT_RUN", "Not run: the user was asked, and has not answered.");

export async function openConversation(
  setup: Setup,
  servers: Servers,
  earlier: readonly Message[],
  signal: AbortSignal,
): Promise<Opened> {
  const agent = await createAgent(setup, servers);
  const { history } = agent;
  try {
    for (const message of earlier) addMessage(history, message);
  } catch (error) {
    history.store?.close();
    throw error;
  }
  // A stopped fix is waited for, so a caller's `fetch` that ignores its signal must not hold it up.
  const model: typeof agent.model = (request) => unlessAborted(signal, () => agent.model(request));
  const { ask, answer, fix, pending } = conversationOf({ ...agent, model }, setup);
  assert(answer && fix && pending, "The last stage can pause and fix.");

  function waiting(): Question | undefined {
    const call = pending?.();
    if (!call) return undefined;
    const { name, needs, change, offer } = call;
    const tool = agent.tools.find((each) => each.name === name);
    const given = parseArguments(call.arguments);
    return { tool: name, needs, input: tool ? checkInput(tool, given) : given, change, offer };
  }

  function soFar(): Message[] {
    const results = answerOpenCalls(history.entries);
    if (results[0] && pending?.()) results[0].content = failure(UNANSWERED).text;
    const all = [...history.messages, ...results];
    return all.filter((message): message is Message => message.role !== "system");
  }
  return { ask, answer, fix, waiting, soFar, close: history.store?.close };
}
