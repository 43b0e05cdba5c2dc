import path from "node:path";
import { messageOf } from "@byhand/core";
import { z } from "zod";
import type { Configured, Entry } from "./types.ts";

const text = z.string("must be text");
const list = z.array(text, "must be a list");
// People write a port or a boolean without quotes.
const value = z.union([z.string(), z.number(), z.boolean()], "must be text").transform(String);
const values = z.record(z.string(), value, "must be an object");

// Not strict, because one file serves many agents, and each has settings of its own.
const WrittenEntry = z.object(
  {
    type: z
      .enum(["stdio", "http", "streamable-http", "streamableHttp"], "must be stdio or http")
      .optional(),
    command: text.min(1, "cannot be empty").optional(),
    args: z.array(value, "must be a list").optional(),
    env: values.optional(),
    cwd: text.optional(),
    url: text.optional(),
    headers: values.optional(),
    includeTools: list.optional(),
  },
  "must be an object",
);

/** An entry as its author wrote it, with each `${VARIABLE}` still in place. */
export type WrittenEntry = z.infer<typeof WrittenEntry>;

const Disabled = z.object({ disabled: z.literal(true) });

/** Makes an entry of each server that is not disabled. `approve` may throw, to refuse one. */
export async function configure(
  servers: Readonly<Record<string, unknown>>,
  folder: string,
  approve?: (name: string, written: WrittenEntry) => Promise<void>,
): Promise<Configured[]> {
  const configured: Configured[] = [];
  for (const [name, given] of Object.entries(servers)) {
    if (Disabled.safeParse(given).success) continue;
    try {
      const written = check(given);
      const entry = { ...resolve(written, folder), includeTools: written.includeTools };
      await approve?.(name, written);
      configured.push({ name, entry });
    } catch (error) {
      configured.push({ name, problem: messageOf(error) });
    }
  }
  return configured;
}

/** Errors never quote a value, because it could be a key. */
function check(given: unknown): WrittenEntry {
  const { data, error } = WrittenEntry.safeParse(given);
  if (data) return data;
  const faults = error.issues.map(
    (issue) => `Its ${z.core.toDotPath(issue.path) || "entry"} ${issue.message}.`,
  );
  throw new Error(faults.join(" "));
}

function resolve(written: WrittenEntry, folder: string): Entry {
  const { command, args = [], env = {}, cwd = ".", url, headers = {} } = written;
  if (command !== undefined && url === undefined) {
    const start = path.resolve(folder, expand(cwd));
    return { command: expand(command), args: args.map(expand), env: expandAll(env), cwd: start };
  }
  if (url !== undefined && command === undefined) {
    return { url: expand(url), headers: expandAll(headers) };
  }
  throw new Error('Its entry needs either a "command" or a "url".');
}

/** Fills in `${NAME}` and `${NAME:-fallback}` from the environment. */
function expand(template: string): string {
  return template.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_all, name: string, fallback?: string) => {
    const set = process.env[name];
    // As in a shell, the fallback also replaces a variable that is set but empty.
    if (fallback !== undefined) return set || fallback;
    if (set === undefined) throw new Error(`Its entry needs the variable ${name}. Set it.`);
    return set;
  });
}

function expandAll(named: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(named).map(([name, each]) => [name, expand(each)]));
}
