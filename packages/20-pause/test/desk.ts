import fs from "node:fs";
import path from "node:path";
import { listSessions } from "@byhand/12-sessions/sessions/folder.ts";
import { type Answer, type Approver, Workspace } from "@byhand/core";
import { type Files, makeFolder } from "@byhand/core/testing";
import { call, type Step, say } from "@byhand/practice";
import type { Wire } from "@byhand/providers";
import { scripted } from "@byhand/providers/testing";
import { expect, onTestFinished } from "vitest";
import { createStage, type Setup } from "../src/stage.ts";

export type Options = Partial<Setup> & { readonly wire?: Wire };

export const YES: Answer = { choice: "yes" };
export const NO: Answer = { choice: "no" };
export const DONE = [say("Done.")];

export const later: Approver = async ({ offer }) => ({ choice: "later", grant: offer });
export const read = (path: string) => call("read_file", { path });
export const write = (path: string, id?: string) =>
  call("write_file", { path, content: "corn\n" }, id ? { id } : undefined);
export const edit = call("edit_file", { path: "a.txt", old_text: "apples", new_text: "pears" });

/** One workspace and one home. Each conversation opened at it knows only what is on the disk. */
export function makeDesk(files: Files = { "a.txt": "apples\n" }, always: Options = {}) {
  const root = makeFolder(files);
  const home = path.join(makeFolder(), "home");
  const at = (file: string) => path.join(root, file);
  const disk = (file: string) =>
    fs.existsSync(at(file)) ? fs.readFileSync(at(file), "utf8") : undefined;

  async function open(script: Step[], more: Options = {}) {
    const bench = await scripted(script, {}, { wire: more.wire ?? always.wire });
    const resume = listSessions(home).length > 0 || undefined;
    const setup = { ...bench, workspace: new Workspace(root), home, resume, approve: later };
    const stage = await createStage({ ...setup, stream: false, ...always, ...more });
    onTestFinished(() => stage.close?.());
    const sent = () => JSON.stringify(bench.server.requests.at(-1)?.body);
    return { ...bench, ...stage, sent };
  }

  /** Asks, and leaves at the question. Gives the call that waits. */
  async function pause(script: Step[], more: Options = {}) {
    const stage = await open(script, more);
    const { reason, pending = [] } = await stage.ask("Go.").finally(stage.close);
    expect(reason).toBe("paused");
    return pending[0];
  }

  async function answer(id: string, given: Answer, script = DONE, more: Options = {}) {
    const stage = await open(script, more);
    return { ...stage, outcome: await stage.answer(id, given).finally(stage.close) };
  }

  const session = () => listSessions(home)[0].path;
  return { root, home, at, disk, open, pause, answer, session };
}
