import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { IS_INSTALLED, Workspace, type WorkspaceOptions } from "@byhand/core";
import envPaths from "env-paths";

interface Places {
  /** It holds `packages/` and `sample/`: the checkout, or the installed package's copy of them. */
  readonly course: string;
  /** The learner's copy of the sample project, and their exercises. */
  readonly work: string;
  /** The agent's own data, such as downloaded models. */
  readonly home: string;
  /** The user's home folder, unless the skills that their agents share there are switched off. */
  readonly sharedHome: string | undefined;
  /** Never looked for in a workspace: a stranger's repository must not redirect your key. */
  readonly envFile: string;
}

export function findPlaces(): Places {
  const { BYHAND_WORK, BYHAND_HOME, BYHAND_ENV_FILE, BYHAND_SHARED_SKILLS } = process.env;
  const file = fileURLToPath(import.meta.url);
  const course = path.resolve(file, IS_INSTALLED ? "../../course" : "../../../..");
  const home = path.resolve(BYHAND_HOME || envPaths("byhand", { suffix: "" }).data);
  // An installed package may be read-only, and an update replaces it.
  const writable = IS_INSTALLED ? home : course;
  return {
    course,
    work: path.resolve(BYHAND_WORK || path.join(writable, "work")),
    home,
    // Any value but "on" is off, so that a mistyped "off" cannot send them.
    sharedHome: (BYHAND_SHARED_SKILLS || "on") === "on" ? homedir() : undefined,
    envFile: path.resolve(BYHAND_ENV_FILE || path.join(writable, ".env")),
  };
}

/** A workspace whose tools cannot reach your saved keys or the agent's data, wherever those are. */
export function guardedWorkspace(
  folder: string,
  { maxFileSize, maxToolOutput, maxFiles, include }: Omit<WorkspaceOptions, "privatePaths">,
  beforeOverwrite?: WorkspaceOptions["beforeOverwrite"],
): Workspace {
  const { home, envFile } = findPlaces();
  const limits = { maxFileSize, maxToolOutput, maxFiles };
  return new Workspace(folder, {
    ...limits,
    include,
    privatePaths: [home, envFile],
    home,
    beforeOverwrite,
  });
}
