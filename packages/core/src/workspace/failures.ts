import path from "node:path";
import type { Boundary, Place } from "../paths/boundary.ts";
import { peek } from "../paths/follow.ts";
import { listEntries } from "../search/walk.ts";
import { type ErrorCode, ToolError } from "../shared/errors.ts";
import { quote, quoteSome } from "../text/text.ts";

const NEIGHBOURS = 20;

const SYSTEM_ERRORS: Record<string, [ErrorCode, string]> = {
  EACCES: ["ACCESS_DENIED", "The system denies access to that path. Tell the user."],
  EPERM: ["ACCESS_DENIED", "The system denies access to that path. Tell the user."],
  EROFS: ["ACCESS_DENIED", "The disk is read-only. Tell the user."],
  ENOENT: ["NOT_FOUND", "The file was moved or removed just now. List its folder again."],
  ENOTDIR: ["NOT_A_DIRECTORY", "Part of that path is a file, not a folder. Choose another path."],
  EEXIST: ["NOT_A_DIRECTORY", "Part of that path is a file, not a folder. Choose another path."],
  ENAMETOOLONG: ["INVALID_PARAM", "The path is too long. Use a shorter one."],
  ENOSPC: ["EXECUTION_ERROR", "The disk is full. Nothing was written. Tell the user."],
  EDQUOT: ["EXECUTION_ERROR", "The disk quota is used up. Nothing was written. Tell the user."],
  EFBIG: ["EXECUTION_ERROR", "The system allows no file that large. Nothing was written."],
  EBUSY: ["EXECUTION_ERROR", "Another program is using the file. Try again later."],
};

/** Node's own messages hold absolute paths and errno names, so none is passed on. */
export function toToolError(thrown: unknown): ToolError {
  if (thrown instanceof ToolError) return thrown;
  const errno = thrown instanceof Error && "code" in thrown ? String(thrown.code) : "";
  const [code, message] = SYSTEM_ERRORS[errno] ?? [
    "EXECUTION_ERROR",
    "The file system failed. Try again, or tell the user.",
  ];
  return new ToolError(code, message, { cause: thrown });
}

export function noCopy(file: Place, cause: unknown): ToolError {
  const message = `No copy of ${quote(file.path)} could be kept, so nothing was written.`;
  const cure = "Tell the user to check BYHAND_HOME.";
  return new ToolError("CANNOT_PRESERVE", `${message} ${cure}`, { cause });
}

/** Names what the nearest folder does hold, so that the model can correct itself in one step. */
export async function notFound(boundary: Boundary, missing: Place): Promise<ToolError> {
  let nearest = path.posix.dirname(missing.path);
  while (nearest !== "." && !isFolder(path.join(boundary.root, nearest))) {
    nearest = path.posix.dirname(nearest);
  }
  const { names } = await listEntries(boundary, boundary.locate(nearest));
  // In a crowded folder, names that start like the missing one are the likeliest to help.
  const start = path.posix.basename(missing.path).slice(0, 3).toLowerCase();
  const isLike = (name: string): number => Number(name.toLowerCase().startsWith(start));
  names.sort((a, b) => isLike(b) - isLike(a));

  const folder = nearest === "." ? "The workspace root" : `The folder ${quote(nearest)}`;
  const contents = names.length > 0 ? quoteSome(names, NEIGHBOURS) : "nothing to list";
  return new ToolError(
    "NOT_FOUND",
    `${quote(missing.path)} does not exist. ${folder} holds ${contents}.`,
  );
}

function isFolder(absolute: string): boolean {
  return peek(absolute)?.isDirectory() ?? false;
}
