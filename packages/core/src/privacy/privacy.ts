import path from "node:path";
import ignore from "ignore";
import { pathWithin, realPathOf } from "../paths/follow.ts";
import { hasHiddenName } from "./hidden-names.ts";
import { foldName } from "./names.ts";
import { linksWithSecretNames } from "./secret-links.ts";
import { isInSecretFolder, isSecret } from "./secret-names.ts";

const HAS_DOTFILE = /(^|\/)\./;

/** Whether a path's last component is private. Callers have already checked its parent folders. */
export type IsPrivate = (relativePath: string, isFolder: boolean) => boolean;

export interface PrivacyOptions {
  /** Hidden files to open, as gitignore-style globs. Secrets and `.git` stay private. */
  readonly include?: readonly string[];
  /** Absolute paths of the agent's own data and settings. They need not exist. */
  readonly privatePaths?: readonly string[];
}

interface Privacy {
  readonly isPrivate: IsPrivate;
  readonly isSecret: IsPrivate;
}

export function makePrivacy(root: string, options: PrivacyOptions): Privacy {
  const { include = [], privatePaths = [] } = options;
  const closed = closedPaths(root, [...privatePaths, ...linksWithSecretNames(root)]);
  let isHidden: IsPrivate | undefined;

  const isSecretPath: IsPrivate = (relativePath, isFolder) => {
    const name = relativePath.slice(relativePath.lastIndexOf("/") + 1);
    if (!isFolder && isInSecretFolder(relativePath)) return true;
    return isSecret(name, isFolder) || (closed.size > 0 && closed.has(foldPath(relativePath)));
  };

  const isPrivate: IsPrivate = (relativePath, isFolder) => {
    if (relativePath === ".") return false;
    if (isSecretPath(relativePath, isFolder)) return true;
    if (!HAS_DOTFILE.test(relativePath)) return false;
    isHidden ??= makeHiddenCheck(root, include);
    return isHidden(relativePath, isFolder);
  };

  return { isPrivate, isSecret: isSecretPath };
}

/** Whether a path is hidden, and `include` does not open it. */
function makeHiddenCheck(root: string, include: readonly string[]): IsPrivate {
  const files = ignore({ allowRelativePaths: true }).add(include);
  const folders = ignore({ allowRelativePaths: true }).add(include.flatMap(hiddenFoldersOf));
  const holdsHome = isHomeWithin(root);

  return (relativePath, isFolder) => {
    if (!hasHiddenName(relativePath, holdsHome)) return false;
    if (!isFolder) return !files.ignores(relativePath);
    return !files.ignores(`${relativePath}/`) && !folders.ignores(`${relativePath}/`);
  };
}

export function isHomeWithin(root: string): boolean {
  // A browser has no process, and so no home.
  const home = globalThis.process?.env.HOME || globalThis.process?.env.USERPROFILE;
  return Boolean(home && pathWithin(root, realPathOf(path.resolve(root, home)) ?? home));
}

/** To reach `.vscode/settings.json` one must pass `.vscode/`, whose other files stay private. */
function hiddenFoldersOf(glob: string): string[] {
  const names = glob.split("/").slice(0, -1);
  return names.flatMap((name, index) =>
    name.startsWith(".") ? [`${names.slice(0, index + 1).join("/")}/`] : [],
  );
}

/** Those of `paths` that resolve into the workspace. One that contains the workspace is ignored. */
function closedPaths(root: string, paths: readonly string[]): Set<string> {
  const inside = paths.flatMap((file) => pathWithin(root, realPathOf(file) ?? file) ?? []);
  return new Set(inside.map(foldPath));
}

function foldPath(relativePath: string): string {
  return relativePath.split("/").map(foldName).join("/");
}
