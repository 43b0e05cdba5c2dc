// Gives each bug of a set to a real model, in one of three ways, and saves how every run went.
// Usage: measure.ts SET WAY [BUG...], with the model chosen as for any stage.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { textOf } from "@byhand/01-chat/messages.ts";
import { execute, findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import type { Model } from "@byhand/11-streaming/model.ts";
import { runCall } from "@byhand/18-structured-output/agent.ts";
import { createOutput, SUBMIT, submitSchema } from "@byhand/18-structured-output/output/submit.ts";
import {
  type AgentEvent,
  messageOf,
  type Outcome,
  parseJson,
  tally,
  usageIn,
  Workspace,
} from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { connect } from "@byhand/providers";
import { plain } from "@byhand/terminal";
import { z } from "zod";
import { fix } from "../src/fix/fix.ts";
import { conversationOf, createAgent, type Setup } from "../src/stage.ts";
import { type Bug, loadBugs } from "./bugs.ts";
import { MAX_STEPS, type Results, type Run, Way } from "./results.ts";

const Change = z.object({
  code: z.string().describe("The corrected code"),
});

/** Asks the same question, but for chapter 18's typed answer. Its code is handed on in a block. */
async function withTypedAnswer(model: Model, { onEvent }: Setup): Promise<Model> {
  const output = await createOutput({ outputSchema: Change, onEvent });
  const tools = output ? [submitSchema(output)] : [];
  return async (request) => {
    const messages = request.messages.map((message) => ({
      role: message.role === "system" ? ("system" as const) : ("user" as const),
      content: textOf(message).replace(
        /You reply with.*$/,
        `You give the code by calling ${SUBMIT}.`,
      ),
    }));
    const reply = await model({ ...request, messages, tools });
    const [call] = reply.message.tool_calls?.filter((each) => each.type === "function") ?? [];
    const { data } = Change.safeParse(parseJson(call?.function.arguments ?? ""));
    if (!data) return reply;
    const code = data.code.includes("```") ? data.code : `\`\`\`\n${data.code}\n\`\`\``;
    const message = { role: "assistant", content: code } as const;
    return { ...reply, message, finish_reason: "stop" };
  };
}

async function solve({ command }: Bug, way: Way, setup: Setup): Promise<Outcome> {
  const agent = await createAgent(setup, { running: [], failed: [] });
  if (way === "agent") {
    const prompt = `\`${command}\` fails. Run it, fix the bug in the source code, and run it again.`;
    return conversationOf(agent, setup).ask(prompt);
  }
  if (way === "workflow") return fix(agent, { command, runCall });
  const model = await withTypedAnswer(agent.model, setup);
  return fix({ ...agent, model }, { command, runCall, tries: 1 });
}

/** Every way is graded alike, by running the command. */
async function isFixed({ command, files }: Bug, workspace: Workspace): Promise<boolean> {
  const tests = Object.keys(files).filter((file) => /test|check|verify|package\.json/.test(file));
  // The tests are put back first, so that changing one is no way to pass.
  for (const file of tests) writeFileSync(path.join(workspace.root, file), files[file] ?? "");
  const { sandbox } = findSandbox();
  const ended = await execute(command, { workspace, sandbox, writable: false, seconds: 20 });
  return ended.exitCode === 0;
}

async function measure(bug: Bug, way: Way): Promise<Run> {
  const events: AgentEvent[] = [];
  const workspace = new Workspace(makeFolder(bug.files));
  const started = performance.now();
  const ending = await solve(bug, way, {
    ...connection,
    workspace,
    onEvent(event): void {
      events.push(event);
      if (event.type === "text") process.stderr.write(plain(event.text));
      if (event.type === "notice") console.error(`\n${plain(event.message)}`);
    },
    permissions: { write: "allow", process: "ask" },
    allowedCommands: ["node", "npm", "python3"],
    commandTimeout: 20,
    maxSteps: MAX_STEPS,
    subagents: false,
  }).then(({ reason }) => reason, messageOf);
  const seconds = Math.round((performance.now() - started) / 1000);
  const fixed = await isFixed(bug, workspace);
  rmSync(path.dirname(workspace.root), { recursive: true });

  const lines = events.flatMap((event) => {
    if (event.type === "tool_call") return `${event.name} ${event.arguments}`;
    return event.type === "reply" && event.text ? event.text : [];
  });
  const log = lines.map((line) => line.replaceAll(workspace.root, "PROJECT"));
  const { steps, usage } = tally(events.flatMap(usageIn));
  const { inputTokens, outputTokens } = usage;
  return { bug: bug.name, fixed, ending, steps, inputTokens, outputTokens, seconds, log };
}

const [set = "tuning", given = "workflow", ...names] = process.argv.slice(2);
const way = Way.parse(given);
const { problem } = findSandbox();
if (problem) throw new Error(`A model's code is run only in a sandbox. ${problem}`);
const connection = await connect({}, { savesState: true });
const results: Results = {
  version: 1,
  date: new Date().toISOString().slice(0, 10),
  model: path.basename(connection.model, ".gguf"),
  cores: cpus().length,
  runs: [],
};
const file = path.join("work", "fix-results", `${set}-${way}.json`);
mkdirSync(path.dirname(file), { recursive: true });
for (const bug of loadBugs(set).filter(({ name }) => names.length === 0 || names.includes(name))) {
  const run = await measure(bug, way);
  results.runs.push(run);
  writeFileSync(file, `${JSON.stringify(results, null, 2)}\n`);
  console.log(`${bug.name}: ${run.fixed ? "fixed" : "not fixed"} in ${run.seconds} s`);
}
console.log(`${results.model} answered. Saved in ${file}.`);
