// Where a project's instructions may be, and the files that they name. Chapter 14 sends them.

import path from "node:path";
import { namesIn, pathWithin } from "../paths/follow.ts";
import { makeNoise } from "../search/noise.ts";
import { messageOf } from "../shared/errors.ts";
import { splitLines } from "../text/line-endings.ts";
import { byteLength } from "../text/text.ts";
import type { TextFile } from "./read.ts";
import { ReadOnlyFolder } from "./read-only-folder.ts";
import type { Workspace } from "./workspace.ts";

const INSTRUCTIONS = /^(agents|claude)\.md$/i;
/** Other people's code that is often committed, and so is not noise. */
const VENDORED = /^(vendor|third[_-]party|site-packages)$/;
const IMPORT = /^(?: {0,3}|\s*[-*+] +)@(\S+)\s*$/;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})(.*)/;
const MAX_IMPORTS = 20;

/** The folders with instructions from the repository's top down, and last the workspace. */
export function foldersFromTop(workspace: Workspace): ReadOnlyFolder[] {
  const repository = workspace.repository();
  const depth = repository
    ? (pathWithin(repository.root, workspace.root)?.split("/").length ?? 0)
    : 0;
  const above = Array.from({ length: depth }, (_, index) => "../".repeat(depth - index));
  return [...above.filter((folder) => hasInstructions(workspace, folder)), "."].map((folder) =>
    ReadOnlyFolder.inside(workspace, folder, repository),
  );
}

/** The sub-folders with instructions on the way to a file, as far as they are the project's own. */
export async function foldersDownTo(workspace: Workspace, file: string): Promise<ReadOnlyFolder[]> {
  const noiseIn = makeNoise(workspace.root);
  const folders: ReadOnlyFolder[] = [];
  let folder = ".";
  for (const name of file.split("/").slice(0, -1)) {
    const isNoise = await noiseIn(folder);
    if (isNoise(name, true) || VENDORED.test(name)) break;
    folder = path.posix.join(folder, name);
    if (hasInstructions(workspace, folder)) folders.push(ReadOnlyFolder.inside(workspace, folder));
  }
  return folders;
}

function hasInstructions({ root }: Workspace, folder: string): boolean {
  return namesIn(path.join(root, folder))?.some((name) => INSTRUCTIONS.test(name)) ?? false;
}

/** `first`, which is in `folder`, and then each file that an `@path` line leads to, once. */
export async function withImports(
  first: TextFile,
  folder: ReadOnlyFolder,
  warn: (message: string) => void,
): Promise<TextFile[]> {
  const files = [first];
  let tried = 0;
  // The list grows as we go, so the imports of an import are followed too.
  for (const from of files) {
    for (const named of importsIn(from.text)) {
      if (++tried > MAX_IMPORTS) {
        warn(`Only the first ${MAX_IMPORTS} @path lines from ${first.path} are followed.`);
        return files;
      }
      try {
        const file = await folder.readNamedIn(from, named);
        const text = file.text.trim();
        if (text && !files.some((known) => known.path === file.path)) files.push({ ...file, text });
      } catch (error) {
        warn(`@${named} in ${from.path} is left out. ${messageOf(error)}`);
      }
    }
  }
  return files;
}

/** The path of each line that is only `@path`, perhaps in a list. One in a code fence is code. */
function importsIn(text: string): string[] {
  const paths: string[] = [];
  let opening: string | undefined;
  for (const line of splitLines(text)) {
    const [, fence, after] = FENCE.exec(line) ?? [];
    const [, named] = IMPORT.exec(line) ?? [];
    if (opening) {
      if (fence?.startsWith(opening) && !after?.trim()) opening = undefined;
    } else if (fence) opening = fence;
    else if (named) paths.push(named);
  }
  return paths;
}

/** Each file has an equal share, and may use what the shorter ones leave. */
export function roomForEach(files: readonly TextFile[], maxBytes: number): number {
  const sizes = files.map(({ text }) => byteLength(text)).sort((a, b) => a - b);
  let left = maxBytes;
  for (const [index, size] of sizes.entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return maxBytes;
}
