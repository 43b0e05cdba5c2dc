import type { Message } from "@byhand/01-chat/messages.ts";
import { dropIfRefused } from "@byhand/01-chat/unanswered.ts";
import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import { schemaOf, type Tool } from "@byhand/04-four-tools/tool.ts";
import { listFiles } from "@byhand/04-four-tools/tools/list-files.ts";
import { readFile } from "@byhand/04-four-tools/tools/read-file.ts";
import { searchFiles } from "@byhand/04-four-tools/tools/search-files.ts";
import { writeFile } from "@byhand/04-four-tools/tools/write-file.ts";
import type { Conversation, Listener, Outcome, Workspace } from "@byhand/core";
import { type Agent, runAgent } from "./agent.ts";
import { createModel, type ModelSettings } from "./model.ts";

export const TOOLS: readonly Tool[] = [readFile, listFiles, searchFiles, writeFile];

export interface Setup extends ModelSettings {
  readonly onEvent: Listener;
  readonly workspace: Workspace;
  readonly maxSteps?: number;
  readonly tools?: readonly Tool[];
}

export function createAgent(setup: Setup): Agent {
  const { onEvent, workspace, maxSteps = 8, tools = TOOLS } = setup;
  const model = createModel(setup);
  const schemas = tools.map(schemaOf);
  const messages: Message[] = [{ role: "system", content: SYSTEM_PROMPT }];
  return { model, messages, onEvent, workspace, tools, schemas, maxSteps };
}

export function createStage(setup: Setup): Conversation {
  const agent = createAgent(setup);
  const { messages } = agent;

  function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
    messages.push({ role: "user", content: prompt });
    return runAgent(agent, signal).catch((error) => dropIfRefused(agent, error));
  }
  return { messages, ask };
}
