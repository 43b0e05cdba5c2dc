import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@byhand/core";
import { COURSE } from "../folders.ts";
import { withPracticeServer } from "../recorder/practice-server.ts";
import { BYHAND_MAIN, runIn, throwIfCrashed } from "../recorder/process.ts";
import { makeScratch } from "../recorder/scratch.ts";
import { type Command, commandsIn } from "./fences.ts";
import { planFor, sceneThatPlays } from "./plan.ts";

export interface Outcome {
  readonly command: Command;
  readonly status: "ran" | "skipped" | "failed";
  readonly why?: string;
}

/** Where a page's reader is, and what they have running. */
interface Reader {
  /** Its number, if the page is a chapter. */
  readonly chapter?: number;
  readonly scratch: string;
  readonly env: NodeJS.ProcessEnv;
  /** From the checkout. A `cd` changes it for the rest of the page. */
  folder: string;
}

/** The programs that have been started through tsx, as a reader starts them. Once each is enough. */
const started = new Set<string>();

/** Runs a page's commands in order, as a reader would who has a fresh `work/` and no settings. */
export function runArticle(markdown: string, chapter?: number): Promise<Outcome[]> {
  return withPracticeServer(async (env) => {
    const reader = { chapter, scratch: makeScratch(), env, folder: "." };
    const outcomes: Outcome[] = [];
    for (const command of commandsIn(markdown)) {
      try {
        outcomes.push(await run(command, reader));
      } catch (error) {
        outcomes.push({ command, status: "failed", why: messageOf(error) });
      }
    }
    rmSync(reader.scratch, { recursive: true, force: true });
    return outcomes;
  });
}

async function run(command: Command, reader: Reader): Promise<Outcome> {
  const { chapter, scratch, env } = reader;
  if (new RegExp(`^pnpm byhand (exercise|check) ${chapter}( +#.*)?$`).test(command.text)) {
    return { command, status: "skipped", why: "test:exercises runs it" };
  }
  const plan = planFor(command.text, reader.folder);
  if ("skipped" in plan) return { command, status: "skipped", why: plan.skipped };

  // The checkout's own work/ holds your exercises, so a page's `work/` means the scratch one.
  const inScratch = (word: string): string =>
    /^(\.\/)?work(\/|$)/.test(word) ? path.join(scratch, word) : word;
  const placeOf = (folder = "."): string => path.resolve(COURSE, inScratch(folder));

  if ("cd" in plan) {
    if (!existsSync(placeOf(plan.cd))) throw new Error(`There is no folder ${plan.cd}.`);
    reader.folder = plan.cd;
    return { command, status: "ran" };
  }
  // Nobody has written the exercise here, so its check has to fail.
  const expected = /(byhand|start --) check \d/.test(command.text) ? 1 : command.exitCode;
  const scene = sceneThatPlays(plan, expected);
  if (scene) return { command, status: "skipped", why: `record --check runs it, as ${scene}` };

  const [file, args] = [inScratch(plan.file), plan.args.map(inScratch)];
  // Each of byhand's commands loads code of its own.
  const program = file === BYHAND_MAIN ? `byhand ${args[0]}` : file;
  const how = { cwd: placeOf(plan.folder), env, isBundled: started.has(program) };
  // An exercise needs the network for its install, so it is never bundled.
  if (file.startsWith("packages/") && program !== "byhand exercise") started.add(program);
  const { exitCode, stdout, stderr } = await runIn(scratch, file, args, how);

  throwIfCrashed(stderr);
  if (exitCode !== expected) {
    const ending = (stdout + stderr).trimEnd().split("\n").slice(-15).join("\n");
    throw new Error(`Its exit code was ${exitCode}, not ${expected}:\n${ending}`);
  }
  return { command, status: "ran" };
}
