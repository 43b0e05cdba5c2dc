// Puts back what a checkpoint saved, and tells the model.
import { addPrompt, type History } from "@byhand/12-sessions/history.ts";
import type { Lock } from "@byhand/13-compaction/lock.ts";
import { SettingsError, type Undone } from "@byhand/core";
import {
  type Change,
  type Checkpoint,
  isSame,
  putBack,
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
  const [name] = shelf.list();
  if (!name) throw new Error("There is nothing to undo in this workspace.");

  const checkpoint = shelf.open(name);
  try {
    const { prompt = "", conversation = "" } = checkpoint.read().header ?? {};
    const undone = { prompt, ...(await takeBack(checkpoint)) };
    shelf.leaveNote(conversation, { prompt, restored: undone.restored });
    // Last, so that an undo that is killed can be run again.
    checkpoint.markUndone();
    onEvent({ type: "undo", ...undone });
    return undone;
  } finally {
    checkpoint.close();
  }
}

export async function takeBack(checkpoint: Checkpoint): Promise<Omit<Undone, "prompt">> {
  await noteUnfinished(checkpoint);
  const { changes, ran } = checkpoint.read();
  const { copies } = checkpoint;
  const wanted: Change[] = [];
  const left: Undone["left"] = [];

  const saved = byPath(changes.filter(isSaved));
  for (const [path, own] of saved) {
    const now = copies.save(path);
    const original = own[0]?.before ?? now;
    if (isSame(now, original)) continue;
    const target = stepBack(now, own);
    if (!isSame(target, now)) wanted.push({ path, before: target, after: now });
    if (!isSame(target, original)) {
      left.push({ path, why: "it has changed since", copy: copies.copyOf(original) });
    }
  }

  const done = await putBack(checkpoint, wanted);
  // A private file has no stamp, and is not even named.
  const others = changes.filter(({ before, after }) => "stamp" in before || "stamp" in after);
  const unsaved = [...byPath(others).keys()].filter((path) => !saved.has(path));
  return { ...done, left: [...left, ...done.left], unsaved, partlyCovered: ran };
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
  return before.kind !== "unsaved" && after.kind !== "unsaved";
}

function byPath(changes: readonly Change[]): Map<string, Change[]> {
  const paths = new Map<string, Change[]>();
  for (const change of changes) paths.set(change.path, [...(paths.get(change.path) ?? []), change]);
  return paths;
}

/** Before a prompt, since the model still believes in its changes. Any process may have undone them. */
export function tellOfUndos(undo: Undo | undefined, history: History, lock: Lock): void {
  for (const { prompt, restored } of undo?.shelf.takeNotes(undo.conversation) ?? []) {
    for (const path of restored) lock.files.delete(path);
    if (restored.length === 0) continue;
    const names = restored.slice(0, MOST_NAMES).join(", ");
    const more = restored.length > MOST_NAMES ? ", and more" : "";
    const what = `I undid your changes for ${JSON.stringify(prompt)}`;
    addPrompt(history, `[${what}. These are as they were before it: ${names}${more}.]`);
  }
}
