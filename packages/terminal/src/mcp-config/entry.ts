import path from "node:path";
import { parseEnv } from "node:util";
import { messageOf } from "@byhand/core";
import { z } from "zod";
import { type ConfigFile, readText } from "./file.ts";
import type { Configured, Entry } from "./types.ts";
import { expand, expandAll } from "./variables.ts";

const text = z.string("must be text");
const list = z.array(text, "must be a list");
// People write a port or a boolean without quotes.
const value = z.union([z.string(), z.number(), z.boolean()], "must be text").transform(String);
const values = z.record(z.string(), value, "must be an object");

const flag = z.boolean("must be true or false");

/** Other agents' fields that forbid nothing. Any other that we do not know might, so it is a fault. */
const HARMLESS =
  /^(autoApprove|alwaysAllow|trust|\w*timeout\w*|name|description|version|gallery|dev|icon|source|[_$/].*|comment)$/i;

const WrittenEntry = z.object(
  {
    type: z
      .enum(
        ["stdio", "local", "http", "streamable-http", "streamableHttp"],
        "must be stdio or http",
      )
      .optional(),
    command: text.min(1, "cannot be empty").optional(),
    args: z.array(value, "must be a list").optional(),
    env: values.optional(),
    cwd: text.optional(),
    url: text.optional(),
    headers: values.optional(),
    includeTools: list.optional(),
    tools: list.optional(),
    excludeTools: list.optional(),
    disabledTools: list.optional(),
    envFile: text.optional(),
  },
  "must be an object",
);

/** An entry as its author wrote it, with each `${VARIABLE}` still in place. */
export type WrittenEntry = z.infer<typeof WrittenEntry>;

const Switches = z.object(
  { disabled: flag.optional(), enabled: flag.optional() },
  "must be an object",
);

/** Makes an entry of each server that is not disabled. `approve` may throw, to refuse one. */
export async function configure(
  config: ConfigFile,
  approve?: (name: string, written: WrittenEntry) => Promise<void>,
): Promise<Map<string, Configured | undefined>> {
  const configured = new Map<string, Configured | undefined>();
  for (const [name, given] of Object.entries(config.servers)) {
    try {
      // It keeps its name, so that a later file can switch off an earlier one's server.
      configured.set(name, undefined);
      const { disabled, enabled } = check(Switches, given);
      if (disabled || enabled === false) continue;
      const written = check(WrittenEntry, given);
      const notices = noticesFor(Object.keys(given ?? {}));
      const entry = { ...(await resolve(written, config)), ...chosenTools(written), notices };
      await approve?.(name, written);
      configured.set(name, { name, entry });
    } catch (error) {
      configured.set(name, { name, problem: messageOf(error) });
    }
  }
  return configured;
}

/** Errors never quote a value, because it could be a key. */
function check<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { success, data, error } = schema.safeParse(given);
  if (success) return data;
  const faults = error.issues.map(
    (issue) => `Its ${z.core.toDotPath(issue.path) || "entry"} ${issue.message}.`,
  );
  throw new Error(faults.join(" "));
}

function noticesFor(fields: readonly string[]): string[] | undefined {
  const known = Object.keys({ ...WrittenEntry.shape, ...Switches.shape });
  const others = fields.filter((field) => !known.includes(field));
  const unknown = others.filter((field) => !HARMLESS.test(field));
  if (unknown.length > 0) {
    throw new Error(
      `byhand does not know its ${unknown.join(", ")}. It knows: ${known.join(", ")}.`,
    );
  }
  return others.length > 0 ? [`byhand does not use its ${others.join(", ")}.`] : undefined;
}

/** Each list has two names. `tools` is Copilot's, in which `*` means all. */
function chosenTools(written: WrittenEntry): Pick<Entry, "includeTools" | "excludeTools"> {
  const { includeTools, tools, excludeTools, disabledTools } = written;
  if (includeTools && tools)
    throw new Error('Its entry cannot have both "includeTools" and "tools".');
  return {
    includeTools: tools?.includes("*") ? undefined : (tools ?? includeTools),
    excludeTools: disabledTools ? [...disabledTools, ...(excludeTools ?? [])] : excludeTools,
  };
}

async function resolve(written: WrittenEntry, { folder, workspace }: ConfigFile): Promise<Entry> {
  const { command, args = [], env = {}, envFile, cwd = ".", url, headers = {} } = written;
  const fill = (template: string): string => expand(template, workspace);
  if (command !== undefined && url === undefined) {
    const fromFile = envFile ? parseEnv(await readText(path.resolve(folder, fill(envFile)))) : {};
    return {
      command: fill(command),
      args: args.map(fill),
      env: { ...values.parse(fromFile), ...expandAll(env, workspace) },
      cwd: path.resolve(folder, fill(cwd)),
    };
  }
  if (url !== undefined && command === undefined) {
    return { url: fill(url), headers: expandAll(headers, workspace) };
  }
  throw new Error('Its entry needs either a "command" or a "url".');
}
