// The last stage's `createStage`, for servers that outlive it and messages that come from a caller.
import type { Conversation, Outcome } from "@byhand/core";
import {
  addMessage,
  addPrompt,
  answerOpenCalls,
  createAgent,
  dropIfRefused,
  runAgent,
  type Servers,
  type Setup,
} from "./last-stage.ts";
import type { Message } from "./types.ts";

export interface Opened extends Conversation {
  /** The conversation so far, as a later request can be given it. */
  soFar(): Message[];
}

export async function openConversation(
  setup: Setup,
  servers: Servers,
  earlier: readonly Message[],
): Promise<Opened> {
  const agent = await createAgent(setup, servers);
  const { history } = agent;

  async function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
    for (const message of earlier) addMessage(history, message);
    addPrompt(history, prompt);
    agent.steps.left = setup.maxSteps ?? 25;
    return runAgent(agent, signal).catch((error) => dropIfRefused(agent, error));
  }

  function soFar(): Message[] {
    const all = [...history.messages, ...answerOpenCalls(history.entries)];
    return all.filter((message): message is Message => message.role !== "system");
  }
  return { ask, soFar, close: history.store?.close };
}
