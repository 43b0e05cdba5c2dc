import type { Message } from "@byhand/01-chat/messages.ts";
import { dropIfRefused } from "@byhand/01-chat/unanswered.ts";
import type { Conversation, Listener, Outcome, Workspace } from "@byhand/core";
import type OpenAI from "openai";
import { type Agent, runAgent } from "./agent.ts";
import { SYSTEM_PROMPT } from "./prompt.ts";
import { readFile } from "./tools/read-file.ts";

export interface Setup {
  readonly client: OpenAI;
  readonly model: string;
  readonly onEvent: Listener;
  readonly workspace: Workspace;
}

export function createAgent(setup: Setup): Agent {
  const { client, model, onEvent, workspace } = setup;
  const messages: Message[] = [{ role: "system", content: SYSTEM_PROMPT }];
  return { client, model, messages, onEvent, workspace, tool: readFile };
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
