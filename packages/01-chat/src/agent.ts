import type { Listener, Outcome } from "@byhand/core";
import type OpenAI from "openai";
import { type Message, outcomeOf, replyEvent } from "./messages.ts";

/** All that one conversation has. */
export interface Agent {
  readonly client: OpenAI;
  readonly model: string;
  readonly messages: Message[];
  readonly onEvent: Listener;
}

/** Answers the last message. The model remembers nothing, so it is sent all the others too. */
export async function runAgent(agent: Agent): Promise<Outcome> {
  const { client, model, messages, onEvent } = agent;

  const { choices, usage } = await client.chat.completions.create({ model, messages });
  if (!choices[0]) throw new Error("The server's reply holds no message.");
  const { message, finish_reason } = choices[0];
  messages.push(message);
  onEvent(replyEvent(message, usage));
  return outcomeOf(message, finish_reason);
}
