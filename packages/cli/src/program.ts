import { readFileSync } from "node:fs";
import path from "node:path";
import { IS_INSTALLED } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { createProgram } from "@byhand/terminal";
import type { Command } from "commander";
import { COMMANDS } from "./commands.ts";

/** These run, show or copy the stages' source. So does `byhand` with no command. */
const USE_STAGE_SOURCE = ["list", "run", "diff", "exercise", "experiment", "doctor"];

/** The program for these arguments. Only the command that they name is loaded. */
export async function buildProgram(args: readonly string[]): Promise<Command> {
  const program = createProgram("byhand").hook("preAction", enterUserFolder);
  const name = (args[0] === "help" ? args[1] : args[0]) ?? "";
  const entry = COMMANDS.get(name);
  if (!entry) program.version(readVersion(), "--version", "show byhand's version");
  if (name === "--version") return program;
  // Before the command is loaded, since a broken stage may stop it from loading.
  if (!entry || USE_STAGE_SOURCE.includes(name)) {
    (await import("./changed-source.ts")).warnOfChangedSource();
  }

  if (entry) {
    program.enablePositionalOptions();
    (await entry.load()).define(program.command(name).description(entry.summary));
  } else {
    (await import("./commands/tour.ts")).define(program);
  }
  return program;
}

function readVersion(): string {
  // Once installed, the course is in the package's dist/course.
  const root = path.join(findPlaces().course, IS_INSTALLED ? "../.." : ".");
  return JSON.parse(readFileSync(path.join(root, "package.json"), "utf8")).version;
}

/** npm and pnpm run scripts in the checkout's root. Go back, so that relative paths work. */
function enterUserFolder(): void {
  const { INIT_CWD, npm_package_name: owner, npm_lifecycle_event: script } = process.env;
  const isOurScript = owner === "byhand" && (script === "byhand" || script === "start");
  if (isOurScript && INIT_CWD) process.chdir(INIT_CWD);
}
