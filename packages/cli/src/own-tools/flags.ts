import type { Tool } from "@byhand/agent";
import { type Flags, flag, repeatable } from "@byhand/terminal";

export interface OwnToolFlags extends Flags {
  readonly from?: string[];
}

export const FROM_FLAG = flag(
  "--from <file>",
  "add the tools of a .ts or .js file; repeatable",
  repeatable,
);

/** The tools of the files that `--from` names. */
export async function ownTools({ from }: OwnToolFlags): Promise<Tool[]> {
  // The loader holds a compiler, which other runs should not wait for.
  return from ? (await import("./load.ts")).loadTools(from) : [];
}
