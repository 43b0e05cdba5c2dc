import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export type Files = Record<string, string | Uint8Array>;

/** A fresh folder that holds `files`. A name may start with `../` to put a decoy outside it. */
export function makeFolder(files: Files = {}): string {
  const scratch = process.env.TEST_SCRATCH ?? tmpdir();
  const top = realpathSync.native(mkdtempSync(path.join(scratch, "byhand-")));
  const root = path.join(top, "project");
  mkdirSync(root);
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  return root;
}

/** Windows lets only administrators, or developer mode, make symbolic links. */
export function noLinks(): boolean {
  try {
    symlinkSync("b", path.join(makeFolder(), "a"));
    return false;
  } catch {
    return true;
  }
}

// Made-up secrets. They are put together here so that no scanner takes them for real ones.
export const TOKEN = `ghp_${"b9Tw".repeat(9)}`;
export const BODY = ["Zr4K".repeat(16), `${"b9Tw".repeat(7)}+/${"Zr4K".repeat(8)}ab`, "Qx=="];
const dashed = (word: string): string => `-----${word} PRIVATE KEY-----\n`;
export const KEY = `${dashed("BEGIN")}${BODY.join("\n")}\n${dashed("END")}`;
