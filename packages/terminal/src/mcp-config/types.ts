import type { ProgramEntry } from "@byhand/core/programs";
import type { HttpEntry } from "../mcp/http.ts";
import type { Confirm } from "../mcp/questions.ts";

/** Where to look for servers. With `servers` or `files`, the project's own are left alone. */
export interface Sources {
  /** Entries by name, as under `mcpServers` in a config file. */
  readonly servers?: Readonly<Record<string, unknown>>;
  /** Configs that the user gave, each a path or the JSON itself. In a clash, the later wins. */
  readonly files?: readonly string[];
  readonly project?: Project;
}

/** A folder whose `.mcp.json` may have been written by anyone. */
export interface Project {
  readonly folder: string;
  /** Asks the user about an entry. Without it, only those that were approved before can start. */
  readonly confirm?: Confirm;
  /** `false` does not store a yes. */
  readonly remember?: boolean;
}

/** A server with its entry, or else the reason not to start it. */
export type Configured =
  | { readonly name: string; readonly entry: Entry }
  | { readonly name: string; readonly problem: string };

export type Entry = (ProgramEntry | HttpEntry) & {
  readonly includeTools?: readonly string[];
  readonly excludeTools?: readonly string[];
  readonly notices?: readonly string[];
};
