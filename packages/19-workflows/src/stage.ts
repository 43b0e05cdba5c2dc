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
import { editFile } from "@byhand/08-edit-file/tools/edit-file.ts";
import {
  type CommandSettings,
  createRunCommand,
} from "@byhand/09-run-command/tools/run-command.ts";
import type { Repeats } from "@byhand/10-recovery/recovery/repeats.ts";
import { createModel, type ModelSettings } from "@byhand/11-streaming/model.ts";
import { addPrompt, createHistory, dropIfRefused } from "@byhand/12-sessions/history.ts";
import { openSession, type SessionSettings } from "@byhand/12-sessions/sessions/session.ts";
import {
  type ContextSettings,
  compactNow,
  createContext,
} from "@byhand/13-compaction/compaction/compact.ts";
import { createLock } from "@byhand/13-compaction/lock.ts";
import {
  type InstructionSettings,
  loadInstructions,
} from "@byhand/14-instructions/instructions/load.ts";
import { createLoadSkill } from "@byhand/14-instructions/tools/load-skill.ts";
import {
  allowTools,
  type McpSettings,
  reportServers,
  type Servers,
  startServers,
  stopServers,
} from "@byhand/15-mcp/mcp/servers.ts";
import { SYSTEM_PROMPT } from "@byhand/16-subagents/prompt.ts";
import { createExplore } from "@byhand/16-subagents/tools/explore.ts";
import { createUndo, inCheckpoint, type UndoSettings } from "@byhand/17-undo/undo/save.ts";
import { tellOfUndos, undoLast } from "@byhand/17-undo/undo/take-back.ts";
import { type Agent, runAgent, runCall } from "@byhand/18-structured-output/agent.ts";
import {
  createOutput,
  HOW_TO_ANSWER,
  type OutputSettings,
  SUBMIT,
  submitSchema,
} from "@byhand/18-structured-output/output/submit.ts";
import {
  type Conversation,
  type Listener,
  type Outcome,
  SettingsError,
  type Workspace,
} from "@byhand/core";
import { fix } from "./fix/fix.ts";

export const TOOLS: readonly Tool[] = [readFile, listFiles, searchFiles, writeFile, editFile];

export interface Setup
  extends ModelSettings,
    PermissionSettings,
    CommandSettings,
    SessionSettings,
    ContextSettings,
    InstructionSettings,
    McpSettings,
    UndoSettings,
    OutputSettings {
  readonly onEvent: Listener;
  readonly workspace: Workspace;
  readonly maxSteps?: number;
  readonly tools?: readonly Tool[];
  readonly descriptions?: Readonly<Record<string, string>>;
  /** `false` leaves out run_command. */
  readonly shell?: boolean;
  readonly systemPrompt?: string;
  /** `false` leaves out explore. */
  readonly subagents?: boolean;
}

export async function createAgent(setup: Setup, servers: Servers): Promise<Agent> {
  const { onEvent, systemPrompt = SYSTEM_PROMPT } = setup;
  reportServers(servers, onEvent);
  const model = createModel(setup);
  const access = createAccess(setup);
  const { sections, skills, skillFolders, folderRules } = await loadInstructions(setup, access);

  const context = createContext(setup);
  // As many bytes as the window has tokens: so one result takes at most about a third of it.
  const maxBytes = Math.min(setup.workspace.limits.maxToolOutput, context.size);
  const workspace = setup.workspace.withOutputLimit(maxBytes).alsoReading(skillFolders);

  const shell = setup.shell === false ? [] : [createRunCommand(setup, access)];
  const loadSkill = skills.length > 0 ? [createLoadSkill(skills)] : [];
  const serverTools = servers.running.flatMap(({ tools }) => tools);
  const steps = { left: 0 };
  const parent = { model, workspace, tools: setup.tools ?? TOOLS, access, context, steps };
  const explore = setup.subagents === false ? [] : [createExplore({ ...parent, runAgent })];
  const tools = reword(
    [...parent.tools, ...shell, ...loadSkill, ...serverTools, ...explore],
    setup.descriptions,
  );
  allowTools(access, setup.allowedTools ?? [], tools, servers);
  const schemas = tools.filter((tool) => isOffered(access, tool)).map(schemaOf);
  const output = await createOutput(setup);
  if (output && tools.some(({ name }) => name === SUBMIT)) {
    throw new SettingsError(`With an output schema, no other tool can be called ${SUBMIT}.`);
  }
  if (output) schemas.push(submitSchema(output));
  const system = [systemPrompt, ...sections, ...(output ? [HOW_TO_ANSWER] : [])].join("\n\n");

  // Opening a session locks it, so do that after the steps above, which throw on a bad setting.
  const history = createHistory(system, openSession(setup));
  const lock = createLock(workspace, history.messages);
  const repeats: Repeats = new Map();
  return {
    model,
    history,
    onEvent,
    workspace,
    tools,
    schemas,
    steps,
    access,
    lock,
    repeats,
    context,
    skills,
    folderRules,
    undo: createUndo(setup, history.store?.id),
    output,
  };
}

export async function createStage(setup: Setup, signal?: AbortSignal): Promise<Conversation> {
  const servers = await startServers(setup, signal);
  const agent = await createAgent(setup, servers).catch(async (error: unknown) => {
    // A bad setting must not leave them running.
    await stopServers(servers);
    throw error;
  });
  const close = (): Promise<void> => stopServers(servers).finally(agent.history.store?.close);
  return { ...conversationOf(agent, setup), close };
}

export function conversationOf(agent: Agent, setup: Setup): Conversation {
  const { history, lock, undo, output } = agent;

  async function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
    tellOfUndos(undo, history, lock);
    addPrompt(history, prompt);
    return inCheckpoint(undo, prompt, () => run(signal));
  }

  async function run(signal?: AbortSignal): Promise<Outcome> {
    agent.steps.left = setup.maxSteps ?? 25;
    if (output) [output.mistakes, output.accepted] = [0, undefined];
    return runAgent(agent, signal).catch((error) => dropIfRefused(agent, error));
  }

  const compact = (signal?: AbortSignal): Promise<void> => compactNow(agent, signal);
  const commands = {
    ...(setup.compact !== false && { "/compact": compact }),
    "/undo": () => undoLast(setup),
  };
  return {
    ask,
    commands,
    fix: (command, tries, signal) => fix(agent, { command, tries, runCall, signal }),
  };
}
