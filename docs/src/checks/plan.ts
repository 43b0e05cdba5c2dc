import { readFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { COURSE, packagePath } from "../folders.ts";
import { BYHAND_MAIN } from "../recorder/process.ts";
import { listRecordings, readRecording } from "../recorder/recording.ts";
import { wordsOf } from "./fences.ts";

/** A program to run, a folder to move to, or why nothing is run. Paths are from the checkout. */
export type Plan = Run | { cd: string } | { skipped: string };
type Run = { file: string; args: string[]; folder?: string };

const SKIPPED = {
  "it installs or downloads": /^(p?npm install|ollama pull|git clone)\b/,
  "it starts a server":
    /^(\w+=\S+ )?(ollama serve|llama-server|((pnpm )?byhand|npm start --) serve)\b/,
  "it makes a folder outside work/": /^((pnpm )?byhand|npm start --) new (?!work\/)/,
  "it runs the reader's own agent, as the page's recordings do": /\bmy-agent\b/,
  "it asks, downloads or needs a server": /^((pnpm )?byhand|npm start --) setup\b/,
};
const BYHAND = /^((pnpm )?byhand|npm start --)( |$)/;
const NEEDS_MORE = /--provider[ =](local|ollama|lmstudio)\b|--base-url\b|--watch\b/;

const { scripts } = z
  .object({ scripts: z.record(z.string(), z.string()) })
  .parse(JSON.parse(readFileSync(path.join(COURSE, "package.json"), "utf8")));

/** What a command comes down to, typed in `folder`. Throws if we do not know how to check it. */
export function planFor(command: string, folder = "."): Plan {
  const [skipped] = Object.entries(SKIPPED).find(([, kind]) => kind.test(command)) ?? [];
  if (skipped) return { skipped };

  const words = wordsOf(command);
  const more = NEEDS_MORE.exec(command)?.[0];
  if (more) throw new Error(`${more} cannot run unattended. Mark the fence "sh manual".`);

  const [program = "", first = "", second = "", ...rest] = words;
  if (program === "cd") return { cd: path.posix.join(folder, first).replace(/\/$/, "") };
  if (program === "npx" && first === "tsx") {
    return { file: path.posix.join(folder, second), args: rest, folder };
  }
  if (folder !== ".") throw new Error(`Only npx tsx works in ${folder}. Go back first, with cd.`);

  const byhand = BYHAND.exec(words.join(" "))?.[1];
  if (byhand) {
    const args = words.slice(byhand.split(" ").length);
    // A reader would be asked, and would agree.
    if (args[0] === "reset") args.push("--yes");
    return { file: BYHAND_MAIN, args };
  }
  if (program === "pnpm" && first === "tsx") return { file: second, args: rest };
  if (program === "pnpm" && first === "--filter" && rest[0] === "test") {
    return planTests(packagePath(second.replace("@byhand/", "")), rest.slice(1));
  }
  if (/^p?npm$/.test(program)) {
    const script = first === "run" ? second : first;
    if (!Object.hasOwn(scripts, script)) throw new Error(`package.json has no script "${script}".`);
    return { skipped: "it is a whole script of package.json" };
  }
  throw new Error(`"${program}" is not one of the course's commands. Mark the fence "sh manual".`);
}

const recordings = listRecordings().map(readRecording);

/** The scene, if there is one, that is this very command with nothing set up for it, and ends so. */
export function sceneThatPlays({ file, args, folder }: Run, exitCode: number): string | undefined {
  const command = [file === BYHAND_MAIN ? "byhand" : file, ...args];
  return recordings.find((recording) => {
    const { name: _name, model: _model, ...scene } = recording.scene;
    const isSame = isDeepStrictEqual(scene, {
      command,
      ...(folder && folder !== "." && { folder }),
    });
    return isSame && recording.exitCode === exitCode;
  })?.scene.name;
}

function planTests(folder: string, filters: string[]): Plan {
  if (filters.length === 0) return { skipped: "npm test runs it" };
  const args = ["run", "--config", path.join(COURSE, "vitest.config.ts"), ...filters];
  return { file: "node_modules/vitest/vitest.mjs", args, folder };
}
