import fs from "node:fs";
import type { Place } from "../paths/boundary.ts";
import { hideSecrets } from "../privacy/secrets.ts";
import { ToolError } from "../shared/errors.ts";
import { bomOf, decodeText, encode } from "../text/encodings.ts";
import { keepLineEndings } from "../text/line-endings.ts";
import { quote } from "../text/text.ts";
import { checkSecretsKept, restoreSecrets } from "./keep-secrets.ts";
import { loadStart } from "./read.ts";

export interface WriteOptions {
  /**
   * For an edit of what `read` gave: store every character as given, line endings too. The file
   * keeps its encoding, its BOM and the secrets that `read` hid.
   */
  readonly exact?: boolean;
}

export interface Written {
  readonly path: string;
  readonly created: boolean;
  readonly bytes: number;
}

/** A write that has not happened. Line endings are as on disk, and the file's secrets hidden. */
export interface Change {
  readonly path: string;
  /** Left out if the file is new. */
  readonly before?: string;
  readonly after: string;
}

interface Plan extends Change {
  readonly bytes: Uint8Array;
  /** The bytes that it replaces. */
  readonly saved?: Uint8Array;
}

/** The exact bytes that writing `text` to `file` would store. Nothing on disk changes. */
export async function planWrite(
  file: Place,
  text: string,
  maxFileSize: number,
  options: WriteOptions,
): Promise<Plan> {
  if (!text.isWellFormed() || text.includes("\0")) {
    throw new ToolError(
      "INVALID_PARAM",
      "The text holds a NUL or half a surrogate pair. Remove it.",
    );
  }
  const { stats } = file;
  if (!stats) return { path: file.path, after: text, bytes: new TextEncoder().encode(text) };

  // We write by renaming over the file, which would succeed even if it is read-only. So check.
  if ((stats.mode & 0o222) === 0) {
    throw new ToolError("ACCESS_DENIED", `${quote(file.path)} is read-only. Nothing was written.`);
  }
  fs.accessSync(file.absolute, fs.constants.W_OK);
  if (stats.nlink > 1) throw cannotPreserve(file, "has hard links, which a write would break");
  if (stats.size > maxFileSize) {
    throw cannotPreserve(
      file,
      `is over the limit of ${maxFileSize} bytes, so it cannot be checked`,
    );
  }
  return encodeLike(file, loadStart(file.absolute, stats.size), text, options);
}

/** Encodes `text` like `saved`: same encoding, BOM and, unless `exact`, line endings. */
async function encodeLike(
  file: Place,
  saved: Uint8Array,
  text: string,
  { exact }: WriteOptions,
): Promise<Plan> {
  const old = await decodeText(saved);
  if (!old) {
    throw new ToolError("BINARY_FILE", `${quote(file.path)} is binary, so it was not overwritten.`);
  }
  const bom = bomOf(saved) ? "\ufeff" : "";
  const again = await encode(bom + old.text, old.encoding);
  if (again?.length !== saved.length || again.some((byte, index) => byte !== saved[index])) {
    throw cannotPreserve(file, `has bytes that are not valid ${old.encoding}, and would lose them`);
  }
  const body = exact ? text : keepLineEndings(old.text, text.replace(/^\ufeff/, ""));
  const stored = exact ? restoreSecrets(old.text, body) : body;
  checkSecretsKept(old.text, stored);
  // If the guess is wrong, a letter that the file has still gets its own bytes. A new one would not.
  const had = new Set(old.guessed ? old.text : "");
  const fresh = old.guessed && stored.match(/\P{ASCII}/gu)?.find((letter) => !had.has(letter));
  if (fresh) {
    const cause = `is not UTF-8, and ${old.encoding} is only a guess, so ${quote(fresh)} could be stored wrongly`;
    throw cannotPreserve(file, `${cause}. It can be added once the file is saved as UTF-8`);
  }
  const bytes = await encode(bom + stored, old.encoding);
  if (bytes) return { path: file.path, before: hideSecrets(old.text), after: body, bytes, saved };
  throw cannotPreserve(file, `is saved as ${old.encoding}, which lacks some of these characters`);
}

function cannotPreserve(file: Place, reason: string): ToolError {
  return new ToolError(
    "CANNOT_PRESERVE",
    `${quote(file.path)} ${reason}. Nothing was written. Write to a new file, or tell the user.`,
  );
}
