import fs from "node:fs";
import path from "node:path";
import { follow, peek } from "../paths/follow.ts";
import { isHomeWithin } from "../privacy/privacy.ts";
import { isSecret, isVault } from "../privacy/secret-names.ts";
import { SettingsError } from "../shared/errors.ts";

/** The real path of `root`, once it is known to be a folder that an agent may work in. */
export function openRoot(root: string, privatePaths: readonly string[]): string {
  const relative = privatePaths.find((file) => !path.isAbsolute(file));
  if (relative !== undefined) {
    throw new SettingsError(`privatePaths must be absolute, and "${relative}" is not.`);
  }
  if (root === "" || !fs.existsSync(root)) {
    throw new SettingsError(`The workspace "${root}" does not exist. Name an existing folder.`);
  }
  const real = fs.realpathSync.native(root);
  if (!fs.statSync(real).isDirectory()) {
    throw new SettingsError(`The workspace "${root}" is a file. Name a folder.`);
  }
  const isSecretFolder = isSecret(path.basename(real), true) || real.split(path.sep).some(isVault);
  if (isSecretFolder || privatePaths.some((file) => follow(real, file) === real)) {
    throw new SettingsError(`The workspace "${root}" is a private folder. Name a project folder.`);
  }
  return real;
}

/** The nearest folder at or above `folder` that has a `.git`. A home folder is no one project. */
export function repositoryTop(folder: string): string | undefined {
  if (folder === path.dirname(folder) || isHomeWithin(folder)) return undefined;
  return peek(path.join(folder, ".git")) ? folder : repositoryTop(path.dirname(folder));
}
