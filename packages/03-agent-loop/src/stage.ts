import type { Message } from "@byhand/01-chat/messages.ts";
import { dropIfRefused } from "@byhand/01-chat/unanswered.ts";
import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import { schemaOf } from "@byhand/02-read-file/tool.ts";
import { readFile } from "@byhand/02-read-file/tools/read-file.ts";
import type { Conversation, Listener, Outcome, Workspace } from "@byhand/core";
import type OpenAI from "openai";
import { type Agent, runAgent } from "./agent.ts";
import { listFiles } from "./tools/list-files.ts";

export interface Setup {
  readonly client: OpenAI;
  readonly model: string;
  readonly onEvent: Listener;
  readonly workspace: Workspace;
  readonly maxSteps?: number;
}

export function createAgent(setup: Setup): Agent {
  const { client, model, onEvent, workspace, maxSteps = 8 } = setup;
  const tools = [readFile, listFiles];
  const schemas = tools.map(schemaOf);
  const messages: Message[] = [{ role: "system", content: SYSTEM_PROMPT }];
  return { client, model, messages, onEvent, workspace, tools, schemas, maxSteps };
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
