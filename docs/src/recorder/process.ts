import { type ChildProcess, type SpawnOptionsWithoutStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { bundle, nodeArguments } from "@byhand/terminal/testing";
import { COURSE } from "../folders.ts";

interface ProgramOutput {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Surroundings {
  /** The folder to run in, if not the scratch folder itself. */
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Starts it as a bundle, which after the first time is five times quicker than tsx. */
  readonly isBundled?: boolean;
}

export const BYHAND_MAIN = "packages/cli/src/main.ts";

const TIME_LIMIT = 15 * 60_000;

/** Runs one of the course's programs in a scratch folder, with none of your settings or keys. */
export async function runIn(
  scratch: string,
  file: string,
  args: readonly string[],
  surroundings?: Surroundings,
): Promise<ProgramOutput> {
  const program = await findProgram(scratch, file, surroundings);
  const child = spawn(process.execPath, nodeArguments(program, args), {
    ...optionsIn(scratch, surroundings),
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr, exitCode] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    exitCodeOf(child, file),
  ]);
  return { exitCode, stdout, stderr };
}

/** The same, with both streams in the order that a terminal shows. Two pipes would lose it. */
export async function runInterleaved(
  scratch: string,
  file: string,
  args: readonly string[],
  surroundings?: Surroundings,
): Promise<{ exitCode: number; output: string }> {
  const program = await findProgram(scratch, file, surroundings);
  const screen = path.join(scratch, "screen.txt");
  const descriptor = openSync(screen, "w");
  const child = spawn(process.execPath, nodeArguments(program, args), {
    ...optionsIn(scratch, surroundings),
    stdio: ["ignore", descriptor, descriptor],
  });
  closeSync(descriptor);
  const exitCode = await exitCodeOf(child, file);
  return { exitCode, output: readFileSync(screen, "utf8") };
}

/** Node ends its report of an uncaught error with its own version. */
export function throwIfCrashed(output: string): void {
  if (/^Node\.js v\d/m.test(output)) throw new Error(`It crashed:\n${output}`);
}

async function findProgram(scratch: string, file: string, how?: Surroundings): Promise<URL> {
  const source = pathToFileURL(path.resolve(COURSE, file));
  return how?.isBundled ? bundle(source, mkdtempSync(path.join(scratch, ".bundle-"))) : source;
}

function optionsIn(scratch: string, surroundings: Surroundings = {}): SpawnOptionsWithoutStdio {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(BYHAND_|OPENAI_|ANTHROPIC_|FORCE_COLOR$)|_API_KEY$/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    BYHAND_WORK: path.join(scratch, "work"),
    BYHAND_HOME: path.join(scratch, "home"),
    BYHAND_ENV_FILE: path.join(scratch, ".env"),
    BYHAND_SHARED_SKILLS: "off",
    BYHAND_SOURCE_CHECK: "off",
    NO_COLOR: "1",
    TZ: "UTC",
    // A bundle reaches no network, and Node would spend a sixth of its time on reading these.
    ...(surroundings.isBundled && { NODE_EXTRA_CA_CERTS: undefined }),
    ...surroundings.env,
  };
  return { cwd: surroundings.cwd ?? scratch, env, timeout: TIME_LIMIT };
}

async function exitCodeOf(child: ChildProcess, file: string): Promise<number> {
  await once(child, "close");
  if (child.exitCode === null) throw new Error(`${file} was ended by ${child.signalCode}.`);
  return child.exitCode;
}
