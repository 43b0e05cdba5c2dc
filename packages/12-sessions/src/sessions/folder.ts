// Finding a session among those that are saved, and reading it.
import fs from "node:fs";
import path from "node:path";
import { type Listener, messageOf, NO_FOLDER, SettingsError } from "@byhand/core";
import { listFolder, type StoredFile, updateFirstLine } from "@byhand/core/storage";
import { parseSession, type Session, VERSION, workspaceOf } from "./format.ts";
import { mend } from "./mend.ts";

const SEE_THE_LIST = "The command `byhand sessions` lists them all.";

/** The session files, most recently written first. */
export function listSessions(home: string): StoredFile[] {
  return listFolder(path.join(home, "sessions"), /^[0-9a-f]{8}\.jsonl$/);
}

/** What the user typed is only compared with ids. It never becomes part of a path. */
export function findSession(home: string, start: string): StoredFile {
  const found = listSessions(home).filter(({ id }) => start && id.startsWith(start.toLowerCase()));
  const [only, another] = found;
  if (!only) throw new SettingsError(`No session's id starts with "${start}".\n${SEE_THE_LIST}`);
  if (!another) return only;
  const ids = found.map(({ id }) => id).join(", ");
  throw new SettingsError(`"${start}" is the start of several ids: ${ids}.\nGive more of it.`);
}

export function findLatest(home: string, root: string, onEvent: Listener): StoredFile {
  for (const file of listSessions(home)) {
    const owner = ownerOf(file);
    if (owner === root) return file;
    const message = `Session ${file.id} is newer, but cannot be read, so it is passed over.`;
    if (owner === undefined) onEvent({ type: "notice", message });
  }
  const cure = `${SEE_THE_LIST} If the folder was renamed, use --resume ID.`;
  throw new SettingsError(`This folder has no session to continue.\n${cure}`);
}

export function readSession(file: StoredFile): Session {
  try {
    return mend(parseSession(fs.readFileSync(file.path)));
  } catch (error) {
    const cure = `The file is untouched: ${file.path}`;
    throw new Error(`Cannot open session ${file.id}: ${messageOf(error)}\n${cure}`);
  }
}

/** Reads a session. Updates its header if its version is older, or its workspace was renamed. */
export function adopt(file: StoredFile, root: string, onEvent: Listener): Session {
  const session = readSession(file);
  const { version, workspace, olderEntries } = session.header;
  if (workspace === root && version === VERSION) return session;
  if (workspace !== root && workspace === NO_FOLDER) {
    throw new SettingsError(`Session ${file.id} has no workspace.\nResume it where it began.`);
  }
  if (workspace !== root && (root === NO_FOLDER || fs.existsSync(workspace))) {
    const cause = `Session ${file.id} belongs to another folder: ${workspace}`;
    throw new SettingsError(`${cause}\nResume it there, or name that folder with -w.`);
  }
  updateFirstLine(file.path, { version: VERSION, workspace: root, olderEntries });
  const message = `Its folder, ${workspace}, is no longer there, so it now belongs to this one.`;
  if (workspace !== root) onEvent({ type: "notice", message });
  return readSession(file);
}

function ownerOf(file: StoredFile): string | undefined {
  try {
    return workspaceOf(fs.readFileSync(file.path));
  } catch {
    return undefined;
  }
}
