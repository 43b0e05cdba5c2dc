import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import {
  type Listener,
  messageOf,
  SettingsError,
  type TextFile,
  type Workspace,
} from "@byhand/core";

// An @ that starts a word, so no e-mail address. A path with spaces has quotes, or "\ " for each.
const MENTION = /(?<=^|[\s(])@(?:"([^"\n]+)"|'([^'\n]+)'|((?:\\ |\S)+))/g;
const PUNCTUATION = /(['’]s)?[.,:;!?)]*$/;

export interface Attaching {
  readonly workspace: Workspace;
  readonly mayRead: boolean;
  readonly onEvent: Listener;
}

/** The files that `text` names as `@path`, to add to a prompt. Throws if one may not be sent. */
export async function attachments(text: string, attaching: Attaching): Promise<string> {
  const { workspace, onEvent } = attaching;
  const notify = (message: string): void => onEvent({ type: "notice", message });
  const isFile = (name: string): boolean => {
    const absolute = path.resolve(workspace.root, name);
    return existsSync(absolute) && !statSync(absolute).isDirectory();
  };

  const names = new Set<string>();
  for (const [, double, single, word = ""] of text.matchAll(MENTION)) {
    const written = (double ?? single ?? word.replaceAll("\\ ", " ")).replace(/^~(?=\/)/, homedir);
    const trimmed = written.replace(PUNCTUATION, "");
    const name = [written, trimmed].find(isFile);
    if (name) names.add(name);
    // A package's name or a decorator stays text in silence. A mistyped file should not.
    else if (!word || /^[^(@]*(\.\w+|\/)$/.test(trimmed))
      notify(`@${trimmed} is not a file, so it stays text.`);
  }

  const parts: string[] = [];
  const notices: string[] = [];
  for (const name of names) {
    const file = await read(name, attaching).catch((error: unknown) => {
      throw new SettingsError(`Cannot attach ${name}, so nothing was sent.\n${messageOf(error)}`);
    });
    parts.push(`\n\n<file path=${JSON.stringify(file.path)}>\n${file.text}\n</file>`);
    const guess = file.guessed ? ` Its encoding is a guess: ${file.encoding}.` : "";
    notices.push(`Attached ${file.path} (${file.size} bytes).${guess}`);
  }
  notices.forEach(notify);
  return parts.join("");
}

async function read(name: string, { workspace, mayRead }: Attaching): Promise<TextFile> {
  if (!mayRead) throw new Error("--no-file-read lets no file be read.");
  const limit = workspace.limits.maxToolOutput;
  const file = await workspace.read(name, limit);
  if (!file.cut) return file;
  const cure = "Name it without the @, and the agent reads it in parts.";
  throw new Error(`It has ${file.size} bytes, and --max-tool-output allows ${limit}. ${cure}`);
}
