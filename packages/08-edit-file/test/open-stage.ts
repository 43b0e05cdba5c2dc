import fs from "node:fs";
import path from "node:path";
import { type ToolResult, Workspace, type WorkspaceOptions } from "@byhand/core";
import { type Files, makeFolder } from "@byhand/core/testing";
import { type Call, call, calls, createSimulator, say } from "@byhand/practice";
import { connect } from "@byhand/providers";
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
  const workspace = new Workspace(makeFolder(files), limits);
  let simulator = createSimulator([]);
  const connection = await connect(
    { provider: "practice" },
    { fetch: (...request) => simulator.fetch(...request) },
  );
  const results: ToolResult[] = [];
  const stage = createStage({
    ...connection,
    workspace,
    permissions: { write: "allow" },
    onEvent: (event) => {
      if (event.type === "tool_result") results.push(event);
    },
    ...more,
  });
  const at = (file = "a.txt") => path.join(workspace.root, file);
  return {
    at,
    onDisk: (file?: string) => fs.readFileSync(at(file), "utf8"),
    /** The last result's text. */
    told: () => results.at(-1)?.text ?? "",
    /** Makes each call in a reply of its own. */
    async steps(...list: Call[]) {
      const outcomes: string[] = [];
      for (const each of list) outcomes.push(...(await this.run(each)));
      return outcomes;
    },
    /** Makes these calls in one reply, and gives the error code or status of each. */
    async run(...list: Call[]) {
      simulator = createSimulator([calls(list), say("Done.")]);
      const before = results.length;
      await stage.ask("Go on.");
      return results.slice(before).map(({ code, status }) => code ?? status);
    },
  };
}
