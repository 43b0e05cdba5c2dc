import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { SettingsError } from "@byhand/core";
import { plain, printStep } from "@byhand/terminal";
import { shownPath } from "../shown-path.ts";

const INSTALL = "npm install --prefer-offline --no-audit --no-fund --loglevel=error";

// npm makes the first last of all. The second is a link, which on Windows breaks if the folder moves.
const SIGNS_OF_AN_INSTALL = ["node_modules/.bin/tsx", "node_modules/@byhand/core"];

/** Installs the project's libraries, unless that has been done. */
export function install(folder: string): void {
  if (SIGNS_OF_AN_INSTALL.every((file) => existsSync(path.join(folder, file)))) return;
  const shown = shownPath(folder);
  printStep(`Installing its libraries with npm, in ${plain(shown)}…`);
  // Through a shell, since on Windows npm is a batch file.
  const npm = spawnSync(INSTALL, { cwd: folder, shell: true, encoding: "utf8" });
  if (npm.status === 0) return;

  const cause = npm.error?.message ?? npm.stderr.trim().split("\n").slice(0, 4).join("\n");
  const cure = `Your files are kept. When npm can reach its registry, run npm install in ${shown}, or this command again.`;
  throw new SettingsError(["npm install failed.", cause, cure].filter(Boolean).join("\n"));
}
