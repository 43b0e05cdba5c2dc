import type { CallRules, Need, Tool } from "@byhand/04-four-tools/tool.ts";
import {
  type Answer,
  type Approver,
  type Permissions,
  type Rule,
  ToolError,
  type Workspace,
} from "@byhand/core";

export interface PermissionSettings {
  /** The agent's own settings: the most that it may ever do. */
  readonly permissions?: Partial<Permissions>;
  /** What one run asks for. It can make a rule stricter, and never looser. */
  readonly requested?: Partial<Permissions>;
  readonly approve?: Approver;
}

/** What one conversation may do, and whom it asks. */
export interface Access {
  readonly rules: Required<Permissions>;
  readonly approve?: Approver;
  /** By a tool's name, the needs that are not asked about again. */
  readonly granted: Map<string, readonly Need[]>;
}

/** A tool's rules for one call. It may also put the question in its own way, as chapter 9's does. */
export type OwnRules = CallRules & { readonly approve?: Approver };

const NOBODY_TO_ASK: Answer = { choice: "no", reason: "Nobody is there to ask." };

export function createAccess(settings: PermissionSettings): Access {
  const { permissions = {}, requested = {}, approve } = settings;
  const { tools = true, read = "allow", write = "ask", process = "deny" } = permissions;
  const rules = {
    tools: tools && requested.tools !== false,
    read: strictest([read, requested.read ?? "allow"]),
    write: strictest([write, requested.write ?? "allow"]),
    process: strictest([process, requested.process ?? "allow"]),
    external: strictest([permissions.external ?? "ask", requested.external ?? "allow"]),
  };
  return { rules, approve, granted: new Map() };
}

/** tsx checks no types, so a misspelt rule or need can get this far. It must come out as a no. */
function strictest(rules: readonly Rule[]): Rule {
  if (rules.every((rule) => rule === "allow")) return "allow";
  return rules.every((rule) => rule === "allow" || rule === "ask") ? "ask" : "deny";
}

/** A tool is judged by what it needs, never by its name, so a new one needs no change here. */
export function isOffered({ rules }: Access, { needs }: Pick<Tool, "needs">): boolean {
  return rules.tools && strictest(needs.map((need) => rules[need])) !== "deny";
}

/** A model can call a tool that it was never offered, so hiding one is not enough. */
export function checkOffered(access: Access, tool: Tool): void {
  if (!isOffered(access, tool)) throw denied(`The user's settings do not allow ${tool.name}.`);
}

/** Asks the user, if the rules say so. Returns if the call may run, and throws if it may not. */
export async function askPermission(
  { rules, approve, granted }: Access,
  tool: Tool,
  input: Record<string, unknown>,
  workspace: Workspace,
): Promise<void> {
  const own: OwnRules | undefined = await tool.rulesForCall?.(input);
  const usual = (need: Need): Rule =>
    granted.get(tool.name)?.includes(need) ? "allow" : rules[need];
  const needs = tool.needs.filter((need) => (own?.[need] ?? usual(need)) !== "allow");
  if (needs.length === 0) return;

  const change = await tool.preview?.(input, workspace);
  const ask = own?.approve ?? approve;
  const answer = ask ? await ask({ tool: tool.name, needs, input, change }) : NOBODY_TO_ASK;
  if (answer.choice === "always") granted.set(tool.name, tool.needs);
  else if (answer.choice !== "yes") throw denied(answer.reason ?? "The user said no.");

  // The user approved the diff that was shown, but the file may have changed while they read it.
  const now = await tool.preview?.(input, workspace).catch(() => undefined);
  if (JSON.stringify(now) !== JSON.stringify(change)) {
    throw new ToolError("CONFLICT", "The file changed while the user was asked. Read it again.");
  }
}

function denied(why: string): ToolError {
  return new ToolError("PERMISSION_DENIED", `Not allowed, so nothing was done. ${why}`);
}
