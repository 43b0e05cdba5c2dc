// What any agent did, as far as its requests and their replies show it.
import type { Call, Task } from "@byhand/07-evals/evals/task.ts";
import { isObject, parseJson, type Summary, tally } from "@byhand/core";
import { type ChatRequest, type Exchange, textOf } from "@byhand/providers/serve";

const FIRST_WITH_INSTRUCTIONS = 14;

export function toolsIn(request?: ChatRequest): string[] {
  return request?.tools?.map((tool) => tool.function.name) ?? [];
}

/** The agent's own calls. A subagent is known by being offered fewer tools than its parent. */
export function callsIn(exchanges: readonly Exchange[]): Call[] {
  const ownTools = toolsIn(exchanges[0]?.request);
  return exchanges.flatMap(({ request, reply }, index) => {
    if (!ownTools.every((name) => toolsIn(request).includes(name))) return [];
    return (reply?.choices[0]?.message.tool_calls ?? []).flatMap((call): Call[] => {
      if (call.type !== "function") return [];
      const { name } = call.function;
      const input = parseJson(call.function.arguments);
      const text = resultOf(call.id, name, exchanges.slice(index + 1));
      // Each agent words its errors in its own way, so only a missing result is known to be one.
      const status = text === undefined ? "error" : "success";
      const step = index + 1;
      return [{ name, input: isObject(input) ? input : {}, step, status, text: text ?? "" }];
    });
  });
}

/** The result as it was first sent. The name counts too, since a subagent may use the same id. */
function resultOf(id: string, name: string, later: readonly Exchange[]): string | undefined {
  for (const { request } of later) {
    const calls = request.messages.flatMap((message) => message.tool_calls ?? []);
    const result = request.messages.findLast((message) => message.tool_call_id === id);
    const hasCall = calls.some((call) => call.id === id && call.function.name === name);
    if (hasCall && result) return textOf(result.content);
  }
  return undefined;
}

export function spentIn(exchanges: readonly Exchange[]): Pick<Summary, "steps" | "usage"> {
  const replies = exchanges.flatMap(({ reply }) => reply ?? []);
  return tally(
    replies.map(({ usage }) => ({
      inputTokens: usage?.prompt_tokens ?? 0,
      outputTokens: usage?.completion_tokens ?? 0,
    })),
  );
}

/** What the task needs and the agent lacks, going by its first request. */
export function lackIn(
  request: ChatRequest,
  task: Task,
  flags: readonly string[],
): string | undefined {
  const texts = request.messages.map(({ content }) => textOf(content));
  const isSent = (text = ""): boolean => texts.some((sent) => sent.includes(text.trim()));

  const inPrompt = flags.find((flag) => texts.some((text) => text.startsWith(flag)));
  if (inPrompt) return `sends ${inPrompt} as the prompt`;

  const needed = task.right.flatMap((reply) => (typeof reply === "string" ? [] : reply));
  const missing = needed.find(([name]) => !toolsIn(request).includes(name));
  if (missing) return `offers no ${missing[0]}`;

  if (!isSent(task.earlier)) return "forgets the earlier prompt";
  const rules = task.from >= FIRST_WITH_INSTRUCTIONS ? task.files?.["AGENTS.md"] : undefined;
  return isSent(rules) ? undefined : "does not send AGENTS.md";
}
