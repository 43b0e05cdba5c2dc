import { schemaOf, type Tool, type ToolOutput } from "@byhand/04-four-tools/tool.ts";
import { isOffered } from "@byhand/06-permissions/permissions.ts";
import { onlyReads } from "@byhand/10-recovery/recovery/repeats.ts";
import { addPrompt, createHistory } from "@byhand/12-sessions/history.ts";
import { excerpt, LOG_SHARE, summarise } from "@byhand/13-compaction/compaction/methods.ts";
import { createEstimator } from "@byhand/13-compaction/compaction/tokens.ts";
import { createLock } from "@byhand/13-compaction/lock.ts";
import { type Listener, messageOf, type Outcome, ToolError } from "@byhand/core";
import { z } from "zod";
import type { Agent } from "../agent.ts";

/** What a subagent gets from the agent that sends it. All else is its own. */
export interface Parent
  extends Pick<Agent, "model" | "workspace" | "tools" | "access" | "context" | "steps"> {
  /** The loop. */
  runAgent(agent: Agent, signal?: AbortSignal): Promise<Outcome>;
}

const SYSTEM_PROMPT = [
  "You answer a question about the project in the current folder, for another agent.",
  "Use a tool to look. Never guess what a file says.",
  "It sees only your answer, so give the facts and the files that they came from. Be brief.",
].join("\n");
const MOST_STEPS = 10;
// One step to summarise an unfinished subagent's work, and one for its parent to answer.
const STEPS_KEPT_BACK = 2;

const input = z.object({
  question: z.string().trim().min(1).describe("All that it needs: it cannot see this conversation"),
});

export function createExplore(parent: Parent): Tool<typeof input> {
  return {
    name: "explore",
    description: [
      "Ask a read-only subagent a question that takes many files to answer, and get only its answer.",
      "It cannot write. To work from a file whose name you know, call read_file first instead.",
    ].join(" "),
    input,
    needs: ["read"],

    run({ question }, _workspace, signal, call): Promise<ToolOutput> {
      // Wrapped, so that no listener takes the subagent's calls or text for its parent's.
      const onEvent: Listener = (event) =>
        call?.onEvent({ type: "subagent", parent: call.id, event });
      return runSubagent(question, parent, onEvent, signal).catch((error: unknown) => {
        throw signal?.aborted ? new ToolError("INTERRUPTED", "The user stopped it.") : error;
      });
    },
  };
}

/** Runs the same loop on a new history, and gives only its answer. */
async function runSubagent(
  question: string,
  parent: Parent,
  onEvent: Listener,
  signal?: AbortSignal,
): Promise<ToolOutput> {
  const lent = Math.min(MOST_STEPS, parent.steps.left - STEPS_KEPT_BACK);
  if (lent < 1) throw new ToolError("NOT_RUN", "Too few steps are left. Answer as you can.");
  const subagent = createSubagent(parent, lent, onEvent);

  const { model, history, context, workspace } = subagent;
  const found = (): string => excerpt(history.messages, workspace.limits.maxToolOutput / 2);

  addPrompt(history, question);
  let outcome: Outcome;
  try {
    outcome = await parent.runAgent(subagent, signal);
  } catch (error) {
    if (signal?.aborted || !found()) throw error;
    return { text: found(), gaps: [`Its request failed, so this is its log: ${messageOf(error)}`] };
  } finally {
    // Its steps are its parent's. Otherwise ten subagents of ten steps would make a hundred.
    parent.steps.left -= lent - subagent.steps.left;
  }
  const { reason, answer } = outcome;
  if (reason === "answered") return { text: answer };

  const gaps = [`It stopped before it had a whole answer (${reason}).`];
  if (answer) return { text: answer, gaps };
  // Its steps were paid for, so spend one more to learn what it has found.
  parent.steps.left--;
  const summariser = { model, estimator: context.estimator, onEvent, signal };
  const summary = await summarise(history.messages.slice(1), context.limit * LOG_SHARE, summariser);
  return { text: summary || found() || "It has nothing to report.", gaps };
}

function createSubagent(parent: Parent, steps: number, onEvent: Listener): Agent {
  const { model, workspace, access } = parent;
  const history = createHistory(SYSTEM_PROMPT);
  const tools = parent.tools.filter(onlyReads);
  return {
    model,
    history,
    onEvent,
    workspace,
    tools,
    schemas: tools.filter((tool) => isOffered(access, tool)).map(schemaOf),
    steps: { left: steps },
    access,
    lock: createLock(workspace, history.messages),
    repeats: new Map(),
    context: { ...parent.context, estimator: createEstimator() },
    skills: [],
  };
}
