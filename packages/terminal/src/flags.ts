import { DEFAULT_LIMITS, type Limits } from "@byhand/core";
import { type ModelSettings, PRESETS } from "@byhand/providers";
import { type Command, InvalidArgumentError, Option } from "commander";

const RUNNERS = ["hand", "openai", "anthropic", "ai-sdk"] as const;
const WIRES = ["chat", "responses", "messages"] as const;

export interface Flags extends ModelSettings, Partial<Limits> {
  readonly fault?: string;
  readonly trace?: boolean;
  readonly json?: boolean;
  readonly workspace?: string;
  readonly maxSteps?: number;
  readonly include?: string[];
  readonly runner?: (typeof RUNNERS)[number];
  readonly tools?: boolean;
  readonly fileRead?: boolean;
  readonly readOnly?: boolean;
  readonly allowWrite?: boolean;
  readonly describe?: Readonly<Record<string, string>>;
  readonly allowProcess?: boolean;
  readonly allowCommand?: string[];
  readonly commandTimeout?: number;
  readonly stream?: boolean;
  readonly memory?: boolean;
  readonly cache?: boolean;
  readonly continue?: boolean;
  readonly resume?: string;
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}

export function count(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

// An unset shell variable gives an empty value, which must not pass for the default.
function filled(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It cannot be empty.");
}

function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, filled(text)];
}

function describe(text: string, earlier: Flags["describe"]): Flags["describe"] {
  const [, tool, description] = /^([\w-]+)=(.*)$/s.exec(text) ?? [];
  if (tool && description !== undefined) return { ...earlier, [tool]: description };
  throw new InvalidArgumentError('Give a tool and its text, as in "read_file=Reads a file."');
}

function option(flags: string, help: string, parse: (text: string) => unknown = filled): Option {
  return new Option(flags, help).argParser(parse);
}

const { maxFileSize, maxToolOutput, maxFiles } = DEFAULT_LIMITS;

const GROUPS = {
  model: [
    option("--provider <name>", [...PRESETS.keys()].join(", ")),
    option("--model <name>", "the provider's name for a model, a .gguf file, or smollm3"),
    option("--base-url <url>", "any server that speaks Chat Completions"),
    option("--timeout <seconds>", "how long to wait for one reply (default: 300)", seconds),
  ],
  faults: [option("--fault <name>", "make the practice model fail, as with rate-limit")],
  output: [
    new Option("--trace", "show each request and reply as sent, keys hidden"),
    new Option("--json", "print events as JSON Lines"),
  ],
  workspace: [option("-w, --workspace <dir>", "the folder to work in")],
  steps: [option("--max-steps <n>", "model requests that one run may make", count)],
  limits: [
    option("--max-file-size <bytes>", `most of a file to load (default: ${maxFileSize})`, count),
    option("--max-tool-output <bytes>", `most a tool returns (default: ${maxToolOutput})`, count),
    option("--max-files <n>", `most files to walk (default: ${maxFiles})`, count),
    new Option("--include <glob>", "open hidden files that match; repeatable").argParser(collect),
  ],
  runner: [new Option("--runner <name>", "whose loop runs (default: hand)").choices(RUNNERS)],
  wire: [new Option("--wire <format>", "the wire format (default: the provider's)").choices(WIRES)],
  permissions: [
    new Option("--allow-write", "write without asking"),
    new Option("--read-only", "never write"),
    new Option("--no-file-read", "never read, list or search"),
    new Option("--no-tools", "run no tools at all"),
  ],
  descriptions: [
    new Option("--describe <tool=text>", "replace a tool's description").argParser(describe),
  ],
  commands: [
    new Option("--allow-process", "offer run_command; each call asks"),
    new Option("--allow-command <program>", "let it run unasked; repeatable").argParser(collect),
    option("--command-timeout <seconds>", "a command's time limit (default: 60)", seconds),
  ],
  streams: [new Option("--no-stream", "wait for each reply whole")],
  memory: [
    new Option("--no-memory", "store nothing: no session, and no cache"),
    new Option("--no-cache", "always ask the model"),
  ],
  resume: [
    new Option("--continue", "resume this folder's latest session").conflicts(["resume", "memory"]),
    option("--resume <id>", "resume a session; the start of its id will do").conflicts("memory"),
  ],
};

export type FlagGroup = keyof typeof GROUPS;

export function addFlags(command: Command, groups: readonly FlagGroup[]): Command {
  for (const flag of groups.flatMap((group) => GROUPS[group])) command.addOption(flag);
  return command;
}
