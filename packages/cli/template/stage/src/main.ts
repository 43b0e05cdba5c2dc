import { readFileSync } from "node:fs"; // from 18
import { homedir } from "node:os"; // from 4
import path from "node:path"; // from 4
import { parseArgs } from "node:util";
import {
  type AgentEvent,
  type Outcome,
  messageOf, // from 18
  SettingsError,
  tally,
  type Usage,
  usageIn,
  Workspace, // from 2
} from "@byhand/core";
import { keepCopy } from "@byhand/core/storage"; // from 4, before 6
import OpenAI from "openai";
import { readServers } from "./mcp-config.ts"; // from 15
import { createStage } from "./stage.ts";
import {
  askUser, // from 6
  canAsk,
  errorEvent,
  isWrongCommand,
  printJson, // from 7
  readPrompt,
  show,
  showValue, // from 18
} from "./terminal.ts";
import { undoLast } from "./undo/take-back.ts"; // from 17

// With nothing set, this talks to `byhand serve`.
const baseURL = process.env.OPENAI_BASE_URL || "http://127.0.0.1:8642/v1";
const apiKey = process.env.OPENAI_API_KEY || "none";
const model = process.env.OPENAI_MODEL || "any";
const home = path.resolve(process.env.BYHAND_HOME || path.join(homedir(), ".my-agent")); // from 4

const options = { // from 2
  workspace: { type: "string", short: "w", default: "." },
  "max-steps": { type: "string" }, // from 3
  "max-file-size": { type: "string" }, // from 4
  "allow-write": { type: "boolean" }, // from 4
  "read-only": { type: "boolean" }, // from 6
  json: { type: "boolean" }, // from 7
  describe: { type: "string", multiple: true }, // from 7
  "allow-process": { type: "boolean" }, // from 9
  "allow-command": { type: "string", multiple: true }, // from 9
  "command-timeout": { type: "string" }, // from 9
  continue: { type: "boolean" }, // from 12
  resume: { type: "string" }, // from 12
  "no-memory": { type: "boolean" }, // from 12
  "context-size": { type: "string" }, // from 13
  "mcp-config": { type: "string" }, // from 15
  "allow-tool": { type: "string", multiple: true }, // from 15
  undo: { type: "boolean" }, // from 17
  "output-schema": { type: "string" }, // from 18
  fix: { type: "string" }, // from 19
  tries: { type: "string" }, // from 19
  pause: { type: "boolean" }, // from 20
  approve: { type: "string" }, // from 20
  deny: { type: "string" }, // from 20
} as const;

const ctrlC = new AbortController(); // from 5
const replies: Usage[] = [];
let print = show; // from 7

try {
  await main();
} catch (error) {
  if (ctrlC.signal.aborted) process.exit(130); // from 5
  onEvent(errorEvent(error, baseURL));
  process.exitCode = error instanceof SettingsError ? 2 : 1;
}

async function main(): Promise<void> {
  const { positionals } = parseArgs({ allowPositionals: true }); // before 2
  const { positionals, values: flags } = parseArgs({ options, allowPositionals: true }); // from 2
  if (flags["output-schema"]) print = showValue; // from 18
  if (flags.json) print = printJson; // from 7
  if (flags.pause && flags["no-memory"]) throw new SettingsError("--no-memory cannot pause."); // from 20
  const given = positionals.join(" ").trim();
  if (flags.undo) { // from 17
    const workspace = new Workspace(flags.workspace, { privatePaths: [home] });
    const { left } = await undoLast({ undoHome: home, workspace, onEvent });
    process.exitCode = left.length > 0 ? 1 : 0;
    return;
  }
  const answered = flags.approve ?? flags.deny; // from 20
  const hasJob = given; // before 19
  const hasJob = given || flags.fix; // from 19, before 20
  const hasJob = given || flags.fix || answered; // from 20
  if (!hasJob && !canAsk()) throw new SettingsError("Give a prompt, or run this in a terminal.");
  const resume = flags.resume ?? (flags.continue || undefined); // from 12
  if (resume && flags["no-memory"]) throw new SettingsError("--no-memory cannot resume."); // from 12

  const conversation = await createStage({
    client: new OpenAI({ baseURL, apiKey, maxRetries: 0 }),
    model,
    onEvent,
    workspace: new Workspace(flags.workspace), // from 2, before 4
    workspace: new Workspace(flags.workspace, { // from 4
      maxFileSize: numberIn(flags["max-file-size"]),
      privatePaths: [home],
      home,
      beforeOverwrite(file, bytes): void { // before 6
        onEvent({ type: "notice", message: keepCopy(home, file, bytes) });
      },
    }),
    maxSteps: numberIn(flags["max-steps"]), // from 3
    permissions: { // from 6
      write: flags["allow-write"] ? "allow" : "ask",
      process: flags["allow-process"] || flags["allow-command"] ? "ask" : "deny", // from 9, before 19
      process: flags["allow-process"] || flags["allow-command"] || flags.fix ? "ask" : "deny", // from 19
    },
    requested: flags["read-only"] ? { write: "deny", external: "deny" } : {}, // from 6
    approve: (question) => askUser(question, ctrlC.signal), // from 6, before 20
    approve: async (question) => // from 20
      flags.pause ? { choice: "later", grant: question.offer } : askUser(question, ctrlC.signal),
    descriptions: Object.fromEntries(flags.describe?.map(descriptionIn) ?? []), // from 7
    allowedCommands: flags["allow-command"], // from 9
    commandTimeout: numberIn(flags["command-timeout"]), // from 9
    home: flags["no-memory"] ? undefined : home, // from 12
    resume, // from 12
    hideKey, // from 12
    contextSize: numberIn(flags["context-size"]), // from 13
    userFolder: home, // from 14
    sharedHome: (process.env.BYHAND_SHARED_SKILLS || "on") === "on" ? homedir() : undefined, // from 14
    mcpServers: flags["mcp-config"] ? readServers(flags["mcp-config"]) : [], // from 15
    allowedTools: flags["allow-tool"], // from 15
    undoHome: flags["no-memory"] ? undefined : home, // from 17
    outputSchema: flags["output-schema"] ? readSchema(flags["output-schema"]) : undefined, // from 18
  });

  process.on("SIGINT", () => ctrlC.abort()); // from 5
  try {
    if (flags.fix && conversation.fix) { // from 19
      return finish(await conversation.fix(flags.fix, numberIn(flags.tries), ctrlC.signal));
    }
    if (answered && conversation.answer) { // from 20
      const [choice, grant] = [flags.deny ? "no" : "yes", conversation.pending?.()?.offer] as const;
      return finish(await conversation.answer(answered, { choice, grant }, ctrlC.signal));
    }
    do {
      const prompt = given || (await readPrompt()); // before 5
      const prompt = given || (await readPrompt(ctrlC.signal)); // from 5
      ctrlC.signal.throwIfAborted(); // from 5
      if (!prompt) break;
      if (!given && isWrongCommand(prompt, Object.keys(conversation.commands ?? {}))) continue;
      finish(await conversation.ask(prompt)); // before 5
      finish(await conversation.ask(prompt, ctrlC.signal)); // from 5, before 13
      const command = new Map(Object.entries(conversation.commands ?? {})).get(prompt); // from 13
      if (command) await command(ctrlC.signal); // from 13
      else finish(await conversation.ask(prompt, ctrlC.signal)); // from 13
    } while (!given);
  } finally {
    await conversation.close?.();
  }
}

function onEvent(event: AgentEvent): void {
  replies.push(...usageIn(event));
  show(event); // before 7
  print(event); // from 7
}

function finish(outcome: Outcome): void {
  onEvent({ type: "done", ...outcome, ...tally(replies.splice(0)) });
  process.exitCode = outcome.reason === "answered" ? 0 : 3;
}

function numberIn(text: string | undefined): number | undefined { // from 3
  if (text === undefined) return undefined;
  if (Number(text) > 0) return Number(text);
  throw new SettingsError(`Expected a number above 0, and not "${text}".`);
}

function descriptionIn(text: string): [tool: string, description: string] { // from 7
  const at = text.indexOf("=");
  if (at < 1) throw new SettingsError(`--describe takes TOOL=TEXT, and not "${text}".`);
  return [text.slice(0, at), text.slice(at + 1)];
}

function readSchema(file: string): Record<string, unknown> { // from 18
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new SettingsError(`The output schema in ${file} cannot be read: ${messageOf(error)}`);
  }
}

function hideKey(text: string): string { // from 12
  // A key of a few letters is a placeholder, and hiding it would garble ordinary words.
  return apiKey.length < 8 ? text : text.replaceAll(apiKey, "[key]");
}
