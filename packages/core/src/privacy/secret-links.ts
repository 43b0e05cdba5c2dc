import path from "node:path";
import { entriesIn } from "../paths/follow.ts";
import { isInSecretFolder, isSecret } from "./secret-names.ts";

/** These are large, and their links are not the user's. */
const PASSED_OVER = new Set([".git", "node_modules", "site-packages"]);
const MAX_NAMES = 200_000;
/** One tool call makes many operations, so they share the look through any but a tiny tree. */
const REUSE = { fromNames: 100, forMs: 1000 };

let last: { root: string; links: string[]; until: number } | undefined;

/** If `app/.env` is a link to `config/live`, then `config/live` is the secret. */
export function linksWithSecretNames(root: string): string[] {
  if (last?.root === root && performance.now() < last.until) return last.links;

  const links: string[] = [];
  const folders = [""];
  let visited = 0;
  for (const folder of folders) {
    if (visited > MAX_NAMES) break;
    for (const entry of entriesIn(path.join(root, folder)) ?? []) {
      const { name } = entry;
      visited++;
      if (entry.isSymbolicLink()) {
        const isTelling = isSecret(name, false) || isInSecretFolder(folder + name);
        if (isTelling) links.push(path.join(root, folder, name));
      } else if (entry.isDirectory() && !PASSED_OVER.has(name)) {
        folders.push(`${folder}${name}/`);
      }
    }
  }
  if (visited >= REUSE.fromNames) last = { root, links, until: performance.now() + REUSE.forMs };
  return links;
}
