import { outcomeOf, replyEvent } from "@byhand/01-chat/messages.ts";
import { checkInput, parseArguments } from "@byhand/04-four-tools/arguments.ts";
import { type Envelope, errorOf, freeze, resultOf } from "@byhand/04-four-tools/result.ts";
import type { Call, Schema, Tool } from "@byhand/04-four-tools/tool.ts";
import { type Access, askPermission, checkOffered } from "@byhand/06-permissions/permissions.ts";
import {
  checkRepeats,
  countRepeat,
  isStuck,
  type Repeats,
} from "@byhand/10-recovery/recovery/repeats.ts";
import { explainCut, roomForResult } from "@byhand/10-recovery/recovery/results.ts";
import { getReply, isOverflow } from "@byhand/10-recovery/recovery/retry.ts";
import type { Model, Reply } from "@byhand/11-streaming/model.ts";
import {
  addMessage,
  callsOf,
  type History,
  openCalls,
  record,
} from "@byhand/12-sessions/history.ts";
import {
  type Context,
  makeRoom,
  noteUsage,
  shrinkToFit,
} from "@byhand/13-compaction/compaction/compact.ts";
import {
  checkLock,
  type HeldFile,
  holdFile,
  type Lock,
  updateLock,
} from "@byhand/13-compaction/lock.ts";
import type { FolderRules } from "@byhand/14-instructions/instructions/load.ts";
import { remindOfSkills, type Skill } from "@byhand/14-instructions/instructions/skills.ts";
import { noteChanges, saveBefore, type Undo } from "@byhand/17-undo/undo/save.ts";
import {
  askAgain,
  type Output,
  outcomeFor,
  SUBMIT,
  submitAnswer,
} from "@byhand/18-structured-output/output/submit.ts";
import {
  type Listener,
  type Outcome,
  ToolError,
  type ToolResult,
  type Workspace,
} from "@byhand/core";
import { checkApproval, type Pause, pauseAt, putOffIn } from "./pause.ts";

/** All that one conversation has. */
export interface Agent {
  readonly model: Model;
  readonly history: History;
  readonly onEvent: Listener;
  readonly workspace: Workspace;
  readonly tools: readonly Tool[];
  /** The tools that are offered, as the model is told of them. */
  readonly schemas: Schema[];
  /** The requests that this run may still make. A subagent spends some of them. */
  readonly steps: { left: number };
  readonly access: Access;
  readonly lock: Lock;
  readonly repeats: Repeats;
  readonly context: Context;
  readonly skills: readonly Skill[];
  readonly folderRules?: FolderRules;
  readonly undo?: Undo;
  readonly output?: Output;
  /** A subagent has none, since its history is not kept. */
  readonly pause?: Pause;
}

/** Goes on from wherever the history ends: runs the calls, and asks again until there are none. */
export async function runAgent(agent: Agent, signal?: AbortSignal): Promise<Outcome> {
  const { history, onEvent, steps, repeats, output } = agent;
  repeats.clear();

  while (true) {
    // After a prompt there are none. After a pause, the first is the one that waited.
    for (const call of openCalls(history.messages)) {
      // Saved first, so that after a crash we know that this call may have run.
      record(history, { type: "call", id: call.id });
      onEvent({ type: "tool_call", id: call.id, ...call.function });
      const isAnswer = output && call.function.name === SUBMIT;
      const result = isAnswer
        ? await submitAnswer(output, call)
        : await runCall(agent, call, signal);
      const question = putOffIn(agent, result);
      if (question) return pauseAt(agent, call, question);
      addMessage(history, { role: "tool", tool_call_id: call.id, content: result.text });
      onEvent({ type: "tool_result", id: call.id, name: call.function.name, ...result });
    }
    // Checked after the calls, because each needs a result. After Ctrl-C, runCall runs none.
    signal?.throwIfAborted();
    const typed = output && outcomeFor(output);
    if (typed) return typed;
    if (isStuck(history.messages)) return { reason: "circles", answer: "" };

    if (steps.left <= 0) return { reason: "max_steps", answer: "" };
    steps.left--;
    if (!(await makeRoom(agent, signal))) return { reason: "context_full", answer: "" };
    const { message, finish_reason, usage } = await askModel(agent, signal);
    noteUsage(agent, usage);
    // Appended whole: some providers refuse a history that lacks their own extra fields.
    addMessage(history, message);
    onEvent(replyEvent(message, usage));

    if (callsOf(message).length === 0) {
      const prose = outcomeOf(message, finish_reason);
      const outcome = output ? askAgain(agent, output, prose) : prose;
      if (outcome) return outcome;
    }
  }
}

/** The model's next reply. If the conversation is too long for it, makes room and asks again. */
async function askModel(agent: Agent, signal?: AbortSignal): Promise<Reply> {
  const { model, history, onEvent, schemas: tools, skills } = agent;
  while (true) {
    try {
      const messages = remindOfSkills(history, skills);
      return await getReply(model, { messages, tools, onEvent, signal });
    } catch (error) {
      if (!isOverflow(error) || !(await shrinkToFit(agent, signal))) throw error;
    }
  }
}

/** Never throws: a mistake becomes a result that the model can act on. */
export async function runCall(agent: Agent, call: Call, signal?: AbortSignal): Promise<Envelope> {
  const { history, onEvent, access, lock, repeats, undo, pause } = agent;
  const { maxToolOutput } = agent.workspace.limits;
  const maxBytes = roomForResult(history.messages, maxToolOutput);
  // The tool is given the smaller limit, since only it can say how to get what is left out.
  const workspace = agent.workspace.withOutputLimit(maxBytes);
  const started = performance.now();
  let input: Envelope["input"];
  let file: HeldFile | undefined;
  let result: ToolResult;
  let rules = "";
  try {
    const tool = findTool(agent, call.function.name);
    input = checkInput(tool, parseArguments(call.function.arguments));
    // Ctrl-C at one call's permission prompt must also stop the reply's remaining calls.
    if (signal?.aborted) throw new ToolError("NOT_RUN", "Not run: the user interrupted.");
    checkOffered(access, tool);
    await checkApproval(pause, call, tool, input, workspace);
    checkRepeats(repeats, tool, call);
    // Before the question, so that the user is not asked about a write that would be refused.
    await checkLock(lock, tool, input);
    await askPermission(access, tool, input, workspace);
    file = await holdFile(lock, tool, input);
    // And after it, since the file may have changed while we waited.
    await checkLock(lock, tool, input);
    const watched = await saveBefore(undo, tool, input, workspace, signal);
    const output = await tool.run(input, watched, signal, { id: call.id, onEvent });
    result = resultOf(output, maxBytes);
    if (maxBytes < maxToolOutput) result = explainCut(result);
    if (file && agent.folderRules) rules = await agent.folderRules(file.path, history.messages);
    if (file) await updateLock(lock, tool, file, call, result.text + rules);
  } catch (error) {
    result = errorOf(error, maxBytes);
  } finally {
    file?.release?.();
    await noteChanges(undo);
  }
  result = countRepeat(repeats, call, result, agent.tools);
  // Added after the count, since they come only once and would make a repeated call look new.
  if (result.status !== "error") result = { ...result, text: result.text + rules };
  return freeze({ ...result, input, durationMs: Math.round(performance.now() - started) });
}

function findTool({ tools, schemas }: Agent, name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  const names = schemas.map((schema) => schema.function.name).join(", ");
  throw new ToolError("UNKNOWN_TOOL", `There is no tool "${name}". The tools are: ${names}.`);
}
