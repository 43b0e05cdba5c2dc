import type { Conversation, Listener, Outcome } from "@byhand/core";
import type OpenAI from "openai";
import { type Agent, runAgent } from "./agent.ts";
import type { Message } from "./messages.ts";
import { SYSTEM_PROMPT } from "./prompt.ts";
import { dropIfRefused } from "./unanswered.ts";

export interface Setup {
  readonly client: OpenAI;
  readonly model: string;
  readonly onEvent: Listener;
}

export function createAgent(setup: Setup): Agent {
  const { client, model, onEvent } = setup;
  const messages: Message[] = [{ role: "system", content: SYSTEM_PROMPT }];
  return { client, model, messages, onEvent };
}

export function createStage(setup: Setup): Conversation {
  const agent = createAgent(setup);
  const { messages } = agent;

  function ask(prompt: string): Promise<Outcome> {
    messages.push({ role: "user", content: prompt });
    return runAgent(agent).catch((error) => dropIfRefused(agent, error));
  }
  return { messages, ask };
}
