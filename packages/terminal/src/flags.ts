// Every flag that a stage takes. setup.ts says what each does. The reference shows this table.
import { DEFAULT_LIMITS, type Limits } from "@byhand/core";
import { type ModelSettings, PRESETS } from "@byhand/providers";
import type { Command, Option } from "commander";
import {
  count,
  description,
  flag,
  repeatable,
  seconds,
  sessionId,
  temperature,
  timeLimit,
} from "./flag-values.ts";

const RUNNERS = ["hand", "openai", "anthropic", "ai-sdk"] as const;

/** The flags as they are parsed. One such as `--no-stream` is `true` unless it is given. */
export interface Flags extends ModelSettings, Partial<Limits> {
  readonly fault?: string;
  readonly trace?: boolean;
  readonly json?: boolean;
  readonly workspace?: string;
  readonly maxSteps?: number;
  readonly include?: string[];
  readonly runner?: (typeof RUNNERS)[number];
  readonly allowWrite?: boolean;
  readonly readOnly?: boolean;
  readonly fileRead?: boolean;
  readonly tools?: boolean;
  readonly describe?: Record<string, string>;
  readonly allowProcess?: boolean;
  readonly allowCommand?: string[];
  readonly commandTimeout?: number;
  readonly stream?: boolean;
  readonly memory?: boolean;
  readonly cache?: boolean;
  readonly continue?: true;
  /** `true` if no id was given. */
  readonly resume?: string | true;
  readonly contextSize?: number;
  readonly compact?: boolean;
  readonly instructions?: boolean;
  readonly mcpConfig?: string[];
  readonly mcpTimeout?: number;
  readonly mcp?: boolean;
  readonly allowTool?: string[];
  readonly subagents?: boolean;
  readonly undo?: true;
  readonly outputSchema?: string;
  readonly fix?: string;
  readonly tries?: number;
  readonly pause?: true;
  readonly approve?: string;
  readonly deny?: string;
  /** No flag: the words of the prompt, without any piped text. Only these can attach a file. */
  readonly typed?: string;
}

/** Flags that belong together, and the stages that take them. */
interface Group {
  readonly from: number;
  readonly until?: number;
  readonly flags: readonly Option[];
}

const { maxFileSize, maxToolOutput, maxFiles } = DEFAULT_LIMITS;
const WIRES = ["chat", "responses", "messages"];

function from(stage: number, ...flags: Option[]): Group {
  return { from: stage, flags };
}

const GROUPS = {
  model: from(
    1,
    flag("--provider <name>", `one of ${[...PRESETS.keys()].join(", ")}`),
    flag("--model <name>", "the provider's name for a model, a .gguf file, or smollm3"),
    flag("--base-url <url>", "any server that speaks Chat Completions"),
    flag("--timeout <seconds>", "how long to wait for one reply (default: 300)", seconds),
  ),
  tuning: from(
    1,
    flag("--temperature <n>", "how much replies vary, 0 to 2 (default: the model's)", temperature),
    flag("--max-tokens <n>", "most tokens in one reply (default: the provider's)", count),
  ),
  faults: from(1, flag("--fault <name>", "make the practice model fail, as with rate-limit")),
  output: from(
    1,
    flag("--trace", "show each request and reply as sent, keys hidden"),
    flag("--json", "print events as JSON Lines"),
  ),
  workspace: from(1, flag("-w, --workspace <dir>", "the folder to work in")),
  steps: from(3, flag("--max-steps <n>", "most steps in a run (default: 8; 25 from 08)", count)),
  limits: from(
    4,
    flag("--max-file-size <bytes>", `most of a file to load (default: ${maxFileSize})`, count),
    flag("--max-tool-output <bytes>", `most a tool returns (default: ${maxToolOutput})`, count),
    flag("--max-files <n>", `most files to walk (default: ${maxFiles})`, count),
    flag("--include <glob>", "open hidden files that match; repeatable", repeatable),
  ),
  wire: from(5, flag("--wire <format>", "the API format (default: the provider's)").choices(WIRES)),
  runner: {
    ...from(
      5,
      flag("--runner <name>", "whose loop runs, in 05 only (default: hand)").choices(RUNNERS),
    ),
    until: 5,
  },
  permissions: from(
    6,
    flag("--allow-write", "write without asking, in commands too"),
    flag("--read-only", "never write, and run no tool that acts outside the workspace"),
    flag("--no-file-read", "run no tool that reads, which includes edits and commands"),
    flag("--no-tools", "run no tools at all"),
  ),
  describe: from(
    7,
    flag("--describe <tool=text>", "replace a tool's description; repeatable", description),
  ),
  commands: from(
    9,
    flag("--allow-process", "offer run_command; each call asks"),
    flag("--allow-command <program>", "let it run unasked in a sandbox; repeatable", repeatable),
    flag("--command-timeout <seconds>", "a command's time limit (default: 60)", seconds),
  ),
  stream: from(11, flag("--no-stream", "wait for each reply whole")),
  memory: from(
    12,
    flag("--no-memory", "store nothing: no session, cache or checkpoint"),
    flag("--no-cache", "always ask the model"),
  ),
  resume: from(
    12,
    flag("--continue", "resume this folder's latest session").conflicts(["resume", "memory"]),
    flag(
      "--resume [id]",
      "resume a session, by the start of its id or from a list",
      sessionId,
    ).conflicts("memory"),
  ),
  context: from(
    13,
    flag("--context-size <tokens>", "the model's context window (default: the provider's)", count),
    flag("--no-compact", "never mask or summarise the conversation"),
  ),
  instructions: from(14, flag("--no-instructions", "send no AGENTS.md, and offer no skills")),
  mcp: from(
    15,
    flag("--mcp-config <file>", "start this file's MCP servers; repeatable", repeatable),
    flag("--mcp-timeout <seconds>", "how long a server has to answer (default: 60)", timeLimit),
    flag("--no-mcp", "start no MCP server, and ignore the workspace's .mcp.json"),
  ),
  allowTool: from(
    15,
    flag("--allow-tool <name>", "let an external tool run unasked; repeatable", repeatable),
  ),
  subagents: from(16, flag("--no-subagents", "do not offer explore, the subagent")),
  undo: from(
    17,
    flag("--undo", "take back the last prompt's changes").conflicts([
      "memory",
      "readOnly",
      "fix",
      "approve",
      "deny",
    ]),
  ),
  outputSchema: from(18, flag("--output-schema <file>", "answer with JSON that fits this schema")),
  fix: from(
    19,
    flag("--fix <command>", "make this failing command pass").conflicts([
      "outputSchema",
      "pause",
      "continue",
      "resume",
    ]),
  ),
  tries: from(19, flag("--tries <n>", "changes that a fix may try (default: 3)", count)),
  pause: from(
    20,
    flag("--pause", "end the run at a question, to answer it later").conflicts("memory"),
  ),
  answer: from(
    20,
    flag("--approve <id>", "say yes to the call that waits, and go on").conflicts("deny"),
    flag("--deny <id>", "say no to the call that waits, and go on"),
  ),
} satisfies Record<string, Group>;

export type FlagGroup = keyof typeof GROUPS;

/** Adds these groups of flags to a command. */
export function addFlags(command: Command, groups: readonly FlagGroup[]): Command {
  for (const flag of groups.flatMap((name) => GROUPS[name].flags)) command.addOption(flag);
  return command;
}

/** Adds all the flags that a stage takes, bar the groups in `except`. */
export function addStageFlags(
  command: Command,
  stage: number,
  except: readonly FlagGroup[] = [],
): Command {
  const leftOut: readonly Group[] = except.map((name) => GROUPS[name]);
  for (const group of Object.values<Group>(GROUPS)) {
    if (stage < group.from || stage > (group.until ?? Infinity) || leftOut.includes(group))
      continue;
    for (const flag of group.flags) command.addOption(flag);
  }
  return command;
}

/** The flag that says what to do, in place of a prompt, if there is one. */
export function inPlaceOfPrompt(flags: Flags): string | undefined {
  const name = (["undo", "fix", "approve", "deny"] as const).find((each) => flags[each]);
  return name && `--${name}`;
}
