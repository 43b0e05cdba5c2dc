import fs from "node:fs";
import path from "node:path";
import type { WorkspaceOptions } from "@byhand/core";
import type { Files } from "@byhand/core/testing";
import { type Call, call, calls, type Step, say } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { createStage, type Setup } from "../src/stage.ts";

export const read = (file = "a.txt") => call("read_file", { path: file });
export const write = (file = "a.txt") => call("write_file", { path: file, content: "new\n" });
export const edit = (old_text: string, new_text: string) =>
  call("edit_file", { path: "a.txt", old_text, new_text });

/** A throwaway workspace, and one conversation with a model that makes the calls it is given. */
export async function openStage(
  files: Files = { "a.txt": "one\ntwo\n" },
  more: Partial<Setup> = {},
  limits: WorkspaceOptions = {},
) {
  const script: Step[] = [];
  const bench = await scripted(script, files, limits);
  const stage = createStage({ ...bench, permissions: { write: "allow" }, ...more });
  const at = (file = "a.txt") => path.join(bench.workspace.root, file);
  return {
    at,
    onDisk: (file?: string) => fs.readFileSync(at(file), "utf8"),
    /** The last result's text. */
    told: () => bench.told().at(-1) ?? "",
    /** Makes each call in a reply of its own. */
    async steps(...list: Call[]) {
      const outcomes: string[] = [];
      for (const each of list) outcomes.push(...(await this.run(each)));
      return outcomes;
    },
    /** Makes these calls in one reply, and gives the error code or status of each. */
    async run(...list: Call[]) {
      script.push(calls(list), say("Done."));
      const before = bench.outcomes().length;
      await stage.ask("Go on.");
      return bench.outcomes().slice(before);
    },
  };
}
