// Puts back what a checkpoint saved, and tells the model.
import { addPrompt, type History } from "@byhand/12-sessions/history.ts";
import type { Lock } from "@byhand/13-compaction/lock.ts";
import { messageOf, SettingsError, type Undone } from "@byhand/core";
import {
  type Change,
  type Checkpoint,
  isSame,
  NONE,
  Restorer,
  Shelf,
  type State,
} from "@byhand/core/checkpoints";
import { noteUnfinished } from "./compare.ts";
import type { Undo, UndoSettings } from "./save.ts";

const MOST_NAMES = 20;

/** Takes back the last prompt that could change this workspace, whichever conversation it was in. */
export async function undoLast({ undoHome, workspace, onEvent }: UndoSettings): Promise<Undone> {
  if (!undoHome) throw new SettingsError("No checkpoints are kept, so nothing can be undone.");
  const shelf = new Shelf(undoHome, workspace);
  const checkpoint = shelf.openLast();
  if (!checkpoint) throw new Error(`There is nothing to undo in ${workspace.root}`);

  try {
    const done = await takeBack(checkpoint);
    const { header: { prompt = "", conversation = "" } = {}, changes } = checkpoint.read();
    // Not `done.restored`, since an undo that was killed may have put some back already.
    const paths = new Set(changes.filter(isSaved).map(({ path }) => path));
    for (const { path } of done.left) paths.delete(path);
    if (paths.size > 0) shelf.leaveNote(conversation, { prompt, restored: [...paths] });
    // Last, so that an undo that is killed can be run again.
    checkpoint.markUndone();
    onEvent({ type: "undo", prompt, ...done });
    return { prompt, ...done };
  } catch (cause) {
    throw new Error(`The undo stopped, and can be run again: ${messageOf(cause)}`, { cause });
  } finally {
    checkpoint.close();
  }
}

export async function takeBack(checkpoint: Checkpoint): Promise<Omit<Undone, "prompt">> {
  await noteUnfinished(checkpoint);
  const { changes, ran, isDamaged } = checkpoint.read();
  const restorer = new Restorer(checkpoint);
  if (isDamaged) restorer.leave(".", "the checkpoint is damaged, so some changes are not known");

  for (const [path, own] of byPath(changes.filter(isSaved))) {
    const now = checkpoint.copies.save(path);
    const original = own[0]?.before ?? NONE;
    if (isSame(now, original)) continue;
    const target = stepBack(now, own);
    if (!isSame(target, now)) await restorer.put(path, now, target);
    if (!isSame(target, original)) restorer.leave(path, "it has changed since", original);
  }

  const unsaved = new Set(changes.filter((change) => !isSaved(change)).map(({ path }) => path));
  return { ...restorer.report, unsaved: [...unsaved].sort(), partlyCovered: ran };
}

/** Goes back through the agent's changes to a path, but never past one that someone else made. */
function stepBack(now: State, changes: readonly Change[]): State {
  let state = now;
  for (const { before, after } of changes.toReversed()) {
    if (isSame(state, after)) state = before;
  }
  return state;
}

function isSaved({ before, after }: Change): boolean {
  return (before.kind === "none" ? after : before).kind !== "unsaved";
}

/** What the agent made comes first, deepest first. So a folder is emptied before it goes. */
function byPath(changes: readonly Change[]): Map<string, Change[]> {
  const paths = new Map<string, Change[]>();
  for (const change of changes) paths.set(change.path, [...(paths.get(change.path) ?? []), change]);
  const sorted = [...paths].sort(([a], [b]) => (a < b ? -1 : 1));
  const made = sorted.filter(([, own]) => own[0]?.before.kind === "none");
  return new Map([...made.reverse(), ...sorted]);
}

/** Before a prompt, since the model still believes in its changes. Any process may have undone them. */
export function tellOfUndos(undo: Undo | undefined, history: History, lock: Lock): void {
  for (const { prompt, restored } of undo?.shelf.takeNotes(undo.conversation) ?? []) {
    for (const path of restored) lock.files.delete(path);
    const names = restored.slice(0, MOST_NAMES).map((path) => JSON.stringify(path));
    if (restored.length > MOST_NAMES) names.push("and more");
    const what = `I undid your changes for ${JSON.stringify(prompt)}`;
    addPrompt(history, `[${what}. These are as they were before it: ${names.join(", ")}.]`);
  }
}
