import type { Tool, ToolOutput } from "@byhand/04-four-tools/tool.ts";
import { type Access, isOffered, type OwnRules } from "@byhand/06-permissions/permissions.ts";
import { type Listener, SettingsError, ToolError } from "@byhand/core";
import { offering, seemsBlocked } from "@byhand/core/sandboxes";
import { z } from "zod";
import { runsWhole, shellName } from "../commands/run.ts";
import { execute, findSandbox } from "../commands/sandbox.ts";

export interface CommandSettings {
  /** Programs that may run unasked, as one plain command in a sandbox. */
  readonly allowedCommands?: readonly string[];
  /** In seconds. */
  readonly commandTimeout?: number;
  readonly onEvent: Listener;
}

const input = z.object({
  command: z
    .string()
    .refine((text) => text.trim() !== "" && !text.includes("\0"), "is empty or holds a NUL")
    .refine((text) => text.length <= 8000, "is over 8000 characters: put a script in a file")
    .refine(runsWhole, "must be one line in cmd.exe: join commands with &&, or write a script")
    .describe("A shell command"),
  unsandboxed: z.boolean().optional().describe("Only to commit, install or use the network"),
});

const ONE_DAY = 86_400;
const INTERRUPTED = "The user stopped the command. It may have done part of its work.";
const STAY_INSIDE = "The user's settings let no command leave the sandbox. Nothing was run.";
const MAY_ASK = 'If the sandbox stopped it, you can ask the user: add "unsandboxed": true.';

export function createRunCommand(
  settings: CommandSettings,
  access: Access,
  find = findSandbox,
): Tool<typeof input> {
  const { allowedCommands = [], commandTimeout: seconds = 60, onEvent } = settings;
  checkSettings(allowedCommands, seconds);
  const needs = ["read", "process"] as const;
  const { approve, rules } = access;
  const mayLeave = rules.write !== "deny" && rules.external !== "deny";
  // The calls whose question offered more than a bare yes, and was answered with a grant.
  const granted = new WeakSet<object>();
  // Looking for the sandbox starts a process, so skip that if the tool will not be offered.
  const { sandbox, problem } = isOffered(access, { needs }) ? find() : {};

  const limits = sandbox
    ? `It has no network or input${rules.write === "deny" ? ", and cannot write" : ""}.`
    : "It has no input, and no sandbox: it can use the network and change any of the user's files, so each call needs approval.";
  const canWrite = (call: object): boolean =>
    !sandbox || rules.write === "allow" || granted.has(call);
  const unasked = sandbox ? allowedCommands.join(", ") : "";
  return {
    name: "run_command",
    description: [
      `Run a command with ${shellName()} in the project's folder.`,
      "Use it to run tests or programs, not to read or edit files.",
      `${limits} Returns the output and exit code.`,
      ...(unasked ? [`Needs no approval if it is one plain command of: ${unasked}.`] : []),
      'Example: {"command": "node --test"}',
    ].join(" "),
    input,
    needs,
    canWrite,

    async rulesForCall(call): Promise<OwnRules> {
      if (call.unsandboxed && !mayLeave) throw new ToolError("PERMISSION_DENIED", STAY_INSIDE);
      if (!sandbox) {
        const message = `No sandbox: ${problem}\nThis command could read, change and send all that you can.`;
        onEvent({ type: "notice", message });
        return { process: "ask" };
      }
      const offer = call.unsandboxed ? "unsandboxed" : "write";
      const withOffer = { approve: approve && offering(offer, approve, () => granted.add(call)) };
      if (call.unsandboxed) return { process: "ask", ...withOffer };

      const program = programOf(call.command);
      if (program !== undefined && allowedCommands.includes(program)) return { process: "allow" };
      return rules.write === "ask" ? withOffer : {};
    },

    async run(call, workspace, signal): Promise<ToolOutput> {
      const inside = call.unsandboxed && granted.has(call) ? undefined : sandbox;
      const options = { workspace, sandbox: inside, writable: canWrite(call), seconds, signal };
      const ended = await execute(call.command, options);
      const warning = ended.leftRunning ? " What it started may still be running." : "";
      if (signal?.aborted) throw new ToolError("INTERRUPTED", INTERRUPTED + warning);

      const { exitCode, leftOut } = ended;
      const text = ended.text.trimEnd() || "(no output)";
      // With no network, a package manager may keep trying until the time limit.
      const isBlocked = ended.timedOut || (exitCode !== 0 && seemsBlocked(text));
      const hint = inside && mayLeave && isBlocked ? `. ${MAY_ASK}` : "";
      if (ended.timedOut) {
        const message = `It was stopped at its time limit of ${seconds} s${hint || "."}${warning}`;
        throw new ToolError("TIMEOUT", `${message} The output so far:\n${text}`);
      }
      const gaps = leftOut > 0 ? ["The middle is left out. Run a command that prints less."] : [];
      return { text, gaps, note: `Exit code ${exitCode}${hint}`, data: { exitCode } };
    },
  };
}

// A shell expands nothing in single quotes. In double quotes, it still expands $ and backticks.
const QUOTED = /'[^']*'|"(?:[^"$`\\]|\\.)*"/g;
// We list what is harmless. A list of what is dangerous would miss something.
const HARMLESS = /^[\p{L}\p{N} _.,:/=@%+*?-]*$/u;

/** The first word of a plain command. `undefined` if a shell might do more than run that word. */
export function programOf(command: string): string | undefined {
  if (/\p{Cc}/u.test(command)) return undefined;
  if (!HARMLESS.test(command.replace(QUOTED, ""))) return undefined;
  // A bare name: not a path, and not the setting of a variable.
  return /^ *(\w[\w.+-]*)(?: |$)/.exec(command)?.[1];
}

function checkSettings(allowedCommands: readonly string[], seconds: number): void {
  const wrong = allowedCommands.find((name) => programOf(name) !== name);
  if (wrong !== undefined) {
    throw new SettingsError(`Allow a program by its name alone, such as "node", not "${wrong}".`);
  }
  if (!(seconds > 0 && seconds <= ONE_DAY)) {
    throw new SettingsError(`A command's timeout must be above 0 and at most ${ONE_DAY} seconds.`);
  }
}
