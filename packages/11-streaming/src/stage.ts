import type { Message } from "@byhand/01-chat/messages.ts";
import { dropIfRefused } from "@byhand/01-chat/unanswered.ts";
import { SYSTEM_PROMPT } from "@byhand/02-read-file/prompt.ts";
import { schemaOf, type Tool } from "@byhand/04-four-tools/tool.ts";
import { listFiles } from "@byhand/04-four-tools/tools/list-files.ts";
import { readFile } from "@byhand/04-four-tools/tools/read-file.ts";
import { searchFiles } from "@byhand/04-four-tools/tools/search-files.ts";
import { writeFile } from "@byhand/04-four-tools/tools/write-file.ts";
import {
  createAccess,
  isOffered,
  type PermissionSettings,
} from "@byhand/06-permissions/permissions.ts";
import { reword } from "@byhand/07-evals/descriptions.ts";
import { createLock } from "@byhand/08-edit-file/lock.ts";
import { editFile } from "@byhand/08-edit-file/tools/edit-file.ts";
import {
  type CommandSettings,
  createRunCommand,
} from "@byhand/09-run-command/tools/run-command.ts";
import { type Agent, runAgent } from "@byhand/10-recovery/agent.ts";
import type { Repeats } from "@byhand/10-recovery/recovery/repeats.ts";
import type { Conversation, Listener, Outcome, Workspace } from "@byhand/core";
import { createModel, type ModelSettings } from "./model.ts";

export const TOOLS: readonly Tool[] = [readFile, listFiles, searchFiles, writeFile, editFile];

export interface Setup extends ModelSettings, PermissionSettings, CommandSettings {
  readonly onEvent: Listener;
  readonly workspace: Workspace;
  readonly maxSteps?: number;
  readonly tools?: readonly Tool[];
  readonly descriptions?: Readonly<Record<string, string>>;
  /** `false` leaves out run_command. */
  readonly shell?: boolean;
}

export function createAgent(setup: Setup): Agent {
  const { onEvent, workspace, maxSteps = 25 } = setup;
  const model = createModel(setup);
  const access = createAccess(setup);

  const shell = setup.shell === false ? [] : [createRunCommand(setup, access)];
  const tools = reword([...(setup.tools ?? TOOLS), ...shell], setup.descriptions);
  const schemas = tools.filter((tool) => isOffered(access, tool)).map(schemaOf);

  const messages: Message[] = [{ role: "system", content: SYSTEM_PROMPT }];
  const lock = createLock(workspace, messages);
  const repeats: Repeats = new Map();
  return { model, messages, onEvent, workspace, tools, schemas, maxSteps, access, lock, repeats };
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
