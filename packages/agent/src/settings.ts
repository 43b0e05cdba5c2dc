import { type Answer, SettingsError, Workspace } from "@byhand/core";
import { z } from "zod";
import { openSchema, TOOLS, type Tool } from "./last-stage.ts";
import { checkResults, copyOf, Messages } from "./messages.ts";
import type { AgentConfig, AnswerRequest, FixRequest, Message, RunRequest } from "./types.ts";

const LONGEST_TIMEOUT = 86_400;

const text = z.string("must be text").regex(/\S/, "cannot be empty");
const count = z.int("must be a whole number above 0").positive();
const seconds = z
  .number(`must be a number of seconds, above 0 and at most ${LONGEST_TIMEOUT}`)
  .positive()
  .max(LONGEST_TIMEOUT);
const texts = z.array(text, "must be a list");
const yesOrNo = z.boolean("must be true or false");
const callback = z.custom((value) => typeof value === "function", "must be a function");
const signal = z.instanceof(AbortSignal, { error: "must be an AbortSignal" });
const rule = oneOf("allow", "ask", "deny");

const permissions = strict({
  tools: yesOrNo,
  read: rule,
  write: rule,
  process: rule,
  external: rule,
}).partial();

// Not strict, because a tool may keep state of its own.
const tool = z.object(
  {
    name: z.string("must be 1 to 64 letters, digits, _ or -").regex(/^[\w-]{1,64}$/),
    description: text,
    input: z.instanceof(z.ZodObject, { error: "must be a z.object() from zod 4" }),
    needs: z.array(oneOf("read", "write", "process", "external"), "must be a list"),
    run: callback,
    preview: callback.optional(),
    rulesForCall: callback.optional(),
    canWrite: callback.optional(),
    jsonSchema: z.looseObject({}, "must be an object").optional(),
  },
  "must be a tool",
);

const tuning = {
  temperature: z.number("must be a number from 0 to 2").min(0).max(2).optional(),
  maxTokens: count.optional(),
  toolChoice: z
    .union(
      [z.enum(["auto", "none", "required"]), z.strictObject({ name: z.string() })],
      "must be auto, none, required or { name }",
    )
    .optional(),
};

const config = strict({
  provider: text,
  model: text,
  baseUrl: text,
  apiKey: text,
  wire: oneOf("chat", "responses", "messages"),
  timeout: seconds,
  ...tuning,
  headers: z.record(z.string(), z.string("must be text"), "must be an object"),
  systemPrompt: text,
  builtInTools: yesOrNo,
  workspace: text,
  permissions,
  approve: callback,
  onEvent: callback,
  maxSteps: count,
  contextSize: count,
  compact: yesOrNo,
  instructions: yesOrNo,
  subagents: yesOrNo,
  stream: yesOrNo,
  allowedCommands: texts,
  commandTimeout: seconds,
  maxFileSize: count,
  maxToolOutput: count,
  maxFiles: count,
  include: texts,
  tools: z.array(tool, "must be a list"),
  mcpServers: z.record(z.string(), z.looseObject({}, "must be an object"), "must be an object"),
  mcpTimeout: seconds,
  allowedTools: texts,
  maxContextChars: count,
  memory: yesOrNo,
  undo: yesOrNo,
  fetch: callback,
}).partial();

const runOptions = {
  workspace: text.optional(),
  permissions: permissions.optional(),
  timeout: seconds.optional(),
  signal: signal.optional(),
  approve: callback.optional(),
  onEvent: callback.optional(),
  ...tuning,
};

const answer = strict({
  choice: oneOf("yes", "always", "no"),
  reason: z.string("must be text").optional(),
  grant: oneOf("write", "unsandboxed").optional(),
});
const answers = z
  .record(z.string(), answer, "must be an object")
  .refine((all) => Object.keys(all).length === 1, "must have one answer, by the pending call's id");

const request = strict({
  prompt: text.optional(),
  mode: oneOf("ask", "analyze").optional(),
  output: z.instanceof(z.ZodType, { error: "must be a schema from zod 4" }).optional(),
  // The start of an id, which will do at a terminal, could open someone else's conversation.
  resume: text.regex(/^[0-9a-f]{8}$/i, "must be a session's whole id").optional(),
  answers: answers.optional(),
  cache: yesOrNo.optional(),
  messages: Messages.optional(),
  context: z.unknown().optional(),
  ...runOptions,
});

const fixRequest = strict({ command: text, tries: count.optional(), ...runOptions });
const undoOptions = strict({ workspace: text }).partial();
const toolOptions = strict({ workspace: text, signal, context: z.unknown() }).partial();

/** The names of the tools that the agent itself has, with these settings. */
export function builtInNames({ builtInTools, instructions, subagents }: AgentConfig): string[] {
  return [
    ...(builtInTools === false ? [] : [...TOOLS.map(({ name }) => name), "run_command"]),
    ...(instructions ? ["load_skill"] : []),
    ...(subagents ? ["explore"] : []),
  ];
}

export function checkConfig(given: AgentConfig): void {
  check("config", config, given);
  const names = [...builtInNames(given), ...(given.tools ?? []).map(({ name }) => name)];
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new SettingsError(`config.tools cannot add a second tool called ${twice}.`);
}

export function checkTool(given: unknown): asserts given is Tool {
  check("tool", tool, given);
}

export function checkToolOptions(given: unknown): void {
  check("options", toolOptions, given);
}

export function checkUndo(config: AgentConfig, given: unknown): void {
  check("options", undoOptions, given);
  if (!config.undo) throw new SettingsError("agent.undo needs config.undo, set before the run.");
}

export function checkFix(config: AgentConfig, given: FixRequest): void {
  check("request", fixRequest, given);
  if (config.builtInTools === false) throw new SettingsError("agent.fix needs the built-in tools.");
}

/** Either kind of request for `run`. */
export type AnyRequest = Partial<RunRequest & Pick<AnswerRequest, "answers">>;

/** What a run starts from, copied so that the caller cannot change it once it is checked. */
interface Start {
  readonly earlier: Message[];
  readonly first: { readonly prompt: string } | { readonly id: string; readonly answer: Answer };
}

export function checkRequest(config: AgentConfig, given: AnyRequest): Start {
  check("request", request, given);
  const { prompt, messages = [], resume, answers = {} } = given;
  if (given.messages && resume) {
    throw new SettingsError("request.messages and request.resume cannot both be given.");
  }
  if (resume && (!config.memory || given.mode === "analyze")) {
    throw new SettingsError("request.resume needs config.memory, and the mode ask.");
  }
  const earlier = messages.map(copyOf);
  checkResults(earlier);

  const [answered] = Object.entries(answers);
  if (!answered) {
    if (!prompt) throw new SettingsError("request.prompt must be text.");
    return { earlier, first: { prompt } };
  }
  if (prompt) throw new SettingsError("request.prompt and request.answers cannot both be given.");
  if (!resume) throw new SettingsError("request.answers needs request.resume: the paused session.");
  return { earlier, first: { id: answered[0], answer: { ...answered[1] } } };
}

/** The stage would find a bad schema too, but only after connecting, which may be a download. */
export async function checkOutput({ output }: AnyRequest): Promise<z.ZodType | undefined> {
  if (!(output instanceof z.ZodType)) return undefined;
  await openSchema(output, () => {});
  return output;
}

const GIVE_ONE = "Give a workspace, in the config or in the request.";

/** The workspace of a run that names no folder. Throws if anything in the run needs one. */
export function withoutFolder(config: AgentConfig, request: AnyRequest): Workspace {
  if (config.undo) throw new SettingsError(`An undo puts files back. ${GIVE_ONE}`);
  if (config.builtInTools !== false) {
    throw new SettingsError(`${GIVE_ONE} An agent with builtInTools: false needs none.`);
  }
  if (request.mode === "analyze") {
    throw new SettingsError(`The mode analyze scans a folder. ${GIVE_ONE}`);
  }
  if (config.subagents) throw new SettingsError(`A subagent reads files. ${GIVE_ONE}`);
  for (const { name, needs } of config.tools ?? []) {
    const need = needs.find((each) => each === "read" || each === "write");
    if (need) throw new SettingsError(`The tool ${name} needs to ${need} files. ${GIVE_ONE}`);
  }
  return new Workspace(null, { maxToolOutput: config.maxToolOutput });
}

/** Errors never quote a value, because it could be the API key. */
function check(name: string, schema: z.ZodType, given: unknown): void {
  const problems = schema
    .safeParse(given)
    .error?.issues.map(({ path, message }) => `${z.core.toDotPath([name, ...path])} ${message}.`);
  if (problems) throw new SettingsError(problems.join("\n"));
}

function oneOf(...choices: string[]): z.ZodType {
  return z.enum(choices, `must be one of ${choices.join(", ")}`);
}

/** Rejects unknown keys. A misspelt `permissions`, if ignored, could let the agent do too much. */
function strict(shape: z.ZodRawShape): z.ZodObject {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has no setting "${issue.keys[0]}". It takes: ${Object.keys(shape).join(", ")}`
        : "must be an object",
  });
}
