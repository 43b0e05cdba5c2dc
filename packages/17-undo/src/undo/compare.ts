// Finds what a command changed.
import {
  type Change,
  type Checkpoint,
  type Copies,
  isSame,
  NONE,
  parentsOf,
  type Snapshot,
} from "@byhand/core/checkpoints";

export async function changesSince(snapshot: Snapshot, copies: Copies): Promise<Change[]> {
  const now = await copies.saveAll();
  const changes: Change[] = [];
  for (const path of new Set([...snapshot.keys(), ...now.keys()])) {
    const before = snapshot.get(path) ?? NONE;
    let after = now.get(path) ?? NONE;
    if (isSame(before, after)) continue;
    // The command may have changed .gitignore. A file that comes into view was not made by it,
    if (parentsOf(path).some((folder) => snapshot.get(folder)?.kind === "unsaved")) continue;
    // and one that goes out of view was not deleted.
    if (before.kind !== "none" && before.kind !== "unsaved") after = copies.save(path);
    if (!isSame(before, after)) changes.push({ path, before, after });
  }
  return changes;
}

/** The same, for a command whose run was killed. A later change is not taken for the command's. */
export async function noteUnfinished(checkpoint: Checkpoint): Promise<void> {
  const { copies } = checkpoint;
  const command = checkpoint.unfinishedCommand();
  if (!command) return;
  await checkpoint.endCommand(async () =>
    (await changesSince(command.before, copies)).map((change) => {
      const isLater =
        change.after.kind !== "folder" && copies.changedAt(change.path) > command.until;
      return isLater ? { ...change, after: change.before } : change;
    }),
  );
}
