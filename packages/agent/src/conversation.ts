// The last stage's `createStage`, for servers that outlive it and messages that come from a caller.
import type { Conversation } from "@byhand/core";
import {
  addMessage,
  answerOpenCalls,
  conversationOf,
  createAgent,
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
  try {
    for (const message of earlier) addMessage(history, message);
  } catch (error) {
    history.store?.close();
    throw error;
  }

  function soFar(): Message[] {
    const all = [...history.messages, ...answerOpenCalls(history.entries)];
    return all.filter((message): message is Message => message.role !== "system");
  }
  return { ...conversationOf(agent, setup), soFar, close: history.store?.close };
}
