import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { peek } from "../paths/follow.ts";
import { isGenerated } from "../privacy/hidden-names.ts";
import { decodeText } from "../text/encodings.ts";
import { splitLines } from "../text/line-endings.ts";
import { loadStart } from "../workspace/read.ts";

const MAX_GITIGNORE_BYTES = 1024 * 1024;

/** One `.gitignore`, and the path of its folder as a prefix such as `src/`. */
interface Layer {
  readonly prefix: string;
  readonly rules: Ignore;
}

export type IsNoise = (name: string, isFolder: boolean) => boolean;

/** Finds the rules for a folder's entries. Nothing above the root counts. */
export function makeNoise(root: string): (folder: string) => Promise<IsNoise> {
  const known = new Map<string, Layer[]>();

  /** Nearest first, as the nearest `.gitignore` has the last word. */
  async function layersOf(folder: string): Promise<Layer[]> {
    const cached = known.get(folder);
    if (cached) return cached;

    const prefix = prefixOf(folder);
    const above = folder === "." ? [] : await layersOf(path.posix.dirname(folder));
    // We enter an ignored folder only if asked for it by name, so drop the rules that ignore it.
    const layers = above.filter((layer) => !layer.rules.ignores(prefix.slice(layer.prefix.length)));
    const rules = await readRules(path.join(root, folder, ".gitignore"));
    if (rules) layers.unshift({ prefix, rules });
    known.set(folder, layers);
    return layers;
  }

  return async (folder) => {
    const layers = await layersOf(folder);
    // An installed package keeps its real code in folders such as `dist`.
    const inPackage = path.join(root, folder).split(path.sep).includes("node_modules");
    return (name, isFolder) => {
      const entry = prefixOf(folder) + name + (isFolder ? "/" : "");
      for (const { prefix, rules } of layers) {
        const { ignored, unignored } = rules.test(entry.slice(prefix.length));
        if (ignored || unignored) return ignored;
      }
      if (name.startsWith(".")) return isGenerated(name);
      return isFolder && (inPackage ? name === "node_modules" : isGenerated(name));
    };
  };
}

function prefixOf(folder: string): string {
  return folder === "." ? "" : `${folder}/`;
}

/** Like git, we pass over a `.gitignore` that is a link or that cannot be read. */
async function readRules(file: string): Promise<Ignore | undefined> {
  const stats = peek(file);
  if (!stats?.isFile() || stats.size > MAX_GITIGNORE_BYTES) return undefined;
  try {
    const decoded = await decodeText(loadStart(file, stats.size));
    return ignore({ allowRelativePaths: true }).add(splitLines(decoded?.text ?? ""));
  } catch {
    return undefined;
  }
}
