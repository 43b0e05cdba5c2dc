import { Workspace, type WorkspaceOptions } from "@byhand/core";
import { findPlaces } from "./places.ts";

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
    beforeOverwrite,
  });
}
