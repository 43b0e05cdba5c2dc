import "./check-node.mjs";
import { Command, CommanderError } from "commander";
import { EXIT, reportFailure } from "./exit.ts";
import { refuseKeptFlags } from "./npm-flags.ts";

/** A command whose usage errors are thrown, for `runProgram` to report like any other. */
export function createProgram(name: string): Command {
  return new Command(name).exitOverride().configureOutput({ outputError: () => {} });
}

/** Runs a program on this process's arguments. Whatever it throws becomes an exit code. */
export async function runProgram(program: Command): Promise<void> {
  // A reader such as `head` may stop listening. The work goes on, so that the exit code is true.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") process.exit(EXIT.failed);
    });
  }
  try {
    refuseKeptFlags(program, process.argv, process.env);
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    process.exitCode = reportFailure(error, process.argv.includes("--json"));
  }
}
