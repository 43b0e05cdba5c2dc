// Finds what a command changed.
import {
  type Change,
  type Checkpoint,
  type Copies,
  isSame,
  NONE,
  parentsOf,
  type Shelf,
  type Snapshot,
} from "@byhand/core/checkpoints";

export async function changesSince(snapshot: Snapshot, copies: Copies): Promise<Change[]> {
  const now = await copies.saveAll({ since: snapshot });
  const isOutOfView = (path: string): boolean =>
    [path, ...parentsOf(path)].some((each) => now.get(each)?.kind === "unsaved");

  const changes: Change[] = [];
  for (const path of new Set([...snapshot.keys(), ...now.keys()])) {
    const before = snapshot.get(path) ?? NONE;
    let after = now.get(path) ?? NONE;
    if (isSame(before, after)) continue;
    // The command may have added it to .gitignore, which is not the same as deleting it.
    const wasSaved = before.kind !== "none" && before.kind !== "unsaved";
    if (wasSaved && isOutOfView(path)) after = copies.save(path);
    if (!isSame(before, after)) changes.push({ path, before, after });
  }
  return changes;
}

/** The same, for a command whose run was killed. A later change is not taken for the command's. */
export async function noteUnfinished(checkpoint: Checkpoint): Promise<void> {
  const { copies } = checkpoint;
  const command = checkpoint.unfinishedCommand();
  if (!command) return;
  await checkpoint.endCommand(async () => {
    const changes = await changesSince(command.before, copies);
    return changes.map((change) =>
      copies.changedAt(change.path) > command.until ? { ...change, after: change.before } : change,
    );
  });
}

/** Before a new prompt changes anything, since that would hide what a killed one did. */
export async function noteKilled(shelf: Shelf): Promise<void> {
  for (const name of shelf.unfinished()) {
    try {
      const checkpoint = shelf.open(name);
      await noteUnfinished(checkpoint).finally(() => checkpoint.close());
    } catch {
      // Its run is still going. Or else its own undo will try again, and say what is wrong.
    }
  }
}
