// Saves what a call may change, before it runs.
import { randomUUID } from "node:crypto";
import type { Tool } from "@byhand/04-four-tools/tool.ts";
import {
  hideSecrets,
  type Listener,
  messageOf,
  NO_FOLDER,
  ToolError,
  type Workspace,
} from "@byhand/core";
import {
  type Change,
  type Checkpoint,
  hashOf,
  NONE,
  parentsOf,
  Shelf,
  type Snapshot,
  type State,
} from "@byhand/core/checkpoints";
import { changesSince, noteKilled, noteUnfinished } from "./compare.ts";

export interface UndoSettings {
  /** The folder for checkpoints. With none, nothing is saved, and nothing can be undone. */
  readonly undoHome?: string;
  readonly hideKey?: (text: string) => string;
  readonly workspace: Workspace;
  readonly onEvent: Listener;
}

/** Where one conversation saves its changes. */
export interface Undo extends Pick<UndoSettings, "hideKey" | "onEvent"> {
  readonly shelf: Shelf;
  readonly conversation: string;
  prompt: string;
  /** Made at the prompt's first change, so a run that only reads stores nothing. */
  checkpoint?: Checkpoint;
  /** While a command runs: the workspace as it was before. */
  snapshot?: Snapshot;
}

export function createUndo(settings: UndoSettings, session?: string): Undo | undefined {
  const { undoHome, hideKey, workspace, onEvent } = settings;
  if (!undoHome || workspace.root === NO_FOLDER) return undefined;
  const shelf = new Shelf(undoHome, workspace);
  return { shelf, conversation: session ?? randomUUID(), hideKey, onEvent, prompt: "" };
}

/** All that `work` changes goes into one checkpoint, and so is taken back by one undo. */
export function inCheckpoint<Result>(
  undo: Undo | undefined,
  prompt: string,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!undo) return work();
  undo.prompt = hideSecrets(undo.hideKey?.(prompt) ?? prompt)
    .slice(0, 200)
    .toWellFormed();
  return work().finally(() => {
    undo.checkpoint?.close();
    undo.checkpoint = undefined;
  });
}

/** Gives the workspace for the call to use. What cannot be saved is not changed. */
export async function saveBefore(
  undo: Undo | undefined,
  tool: Tool,
  input: Record<string, unknown>,
  workspace: Workspace,
  signal?: AbortSignal,
): Promise<Workspace> {
  const onlyReads = tool.needs.every((need) => need === "read");
  if (!undo || onlyReads || tool.canWrite?.(input) === false) return workspace;
  try {
    const checkpoint = await checkpointOf(undo);
    // A tool with a preview writes through the workspace, which tells us of each write.
    if (tool.preview && !tool.needs.includes("process")) {
      return workspace.watchedBy((path, bytes) => saveFile(checkpoint, path, bytes));
    }
    // Any other could change any file. So all are saved now, and compared when it has ended.
    undo.snapshot = await checkpoint.startCommand(signal);
    checkpoint.add({ ran: tool.name });
    return workspace;
  } catch (error) {
    throw cannotSave(error);
  }
}

/** A write says which file it will change, and to what. So its entry is whole before it starts. */
function saveFile(checkpoint: Checkpoint, path: string, bytes: Uint8Array): void {
  try {
    const folders = parentsOf(path)
      .filter((folder) => checkpoint.copies.save(folder).kind === "none")
      .map((folder): Change => ({ path: folder, before: NONE, after: { kind: "folder" } }));
    const before = checkpoint.copies.save(path);
    const mode = before.kind === "file" ? before.mode : undefined;
    const after: State = { kind: "file", hash: hashOf(bytes), mode };
    checkpoint.add({ changes: [...folders, { path, before, after }] });
  } catch (error) {
    throw cannotSave(error);
  }
}

/** After a call, even one that failed: a command may have done half of its work. */
export async function noteChanges(undo: Undo | undefined): Promise<void> {
  if (!undo?.snapshot || !undo.checkpoint) return;
  const { snapshot, checkpoint, onEvent } = undo;
  undo.snapshot = undefined;
  await checkpoint
    .endCommand(() => changesSince(snapshot, checkpoint.copies))
    .catch((error: unknown) => {
      const message = `What the command changed will be looked for at the undo: ${messageOf(error)}`;
      onEvent({ type: "notice", message });
    });
}

async function checkpointOf(undo: Undo): Promise<Checkpoint> {
  const { shelf, prompt, conversation } = undo;
  if (!undo.checkpoint) await noteKilled(shelf);
  undo.checkpoint ??= shelf.create({ prompt, conversation });
  await noteUnfinished(undo.checkpoint);
  return undo.checkpoint;
}

function cannotSave(error: unknown): ToolError {
  if (error instanceof ToolError) return error;
  const cause = `Nothing was done, as it could not be saved for an undo: ${messageOf(error)}`;
  const cure = "Tell the user to make room, point BYHAND_HOME elsewhere, or add --no-memory.";
  return new ToolError("NOT_RUN", `${cause}\n${cure}`);
}
