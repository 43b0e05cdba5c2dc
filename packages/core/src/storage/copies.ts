import fs from "node:fs";
import path from "node:path";
import { makePrivateFolder } from "./folder.ts";

/** Saves a private copy of a file under `home`, and says where. No copy replaces another. */
export function keepCopy(home: string, file: string, bytes: Uint8Array): string {
  const copies = path.join(home, "overwritten");
  makePrivateFolder(copies);
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
  const copy = path.join(fs.mkdtempSync(path.join(copies, `${time}-`)), path.basename(file));
  fs.writeFileSync(copy, bytes, { mode: 0o600 });
  return `The old ${file} is kept as ${copy}`;
}
