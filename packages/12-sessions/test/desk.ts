import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Workspace } from "@byhand/core";
import { type Files, makeFolder } from "@byhand/core/testing";
import { type Step, say, use } from "@byhand/practice";
import type { Wire } from "@byhand/providers";
import { scripted } from "@byhand/providers/testing";
import { onTestFinished } from "vitest";
import { listSessions } from "../src/sessions/folder.ts";
import { createStage, type Setup } from "../src/stage.ts";

export const WIRES: Wire[] = ["chat", "responses", "messages"];

type Options = Partial<Setup> & { readonly wire?: Wire };

export const read = (path: string) => use("read_file", { path });

export const namesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" });

/** One workspace and one home, at which conversations come and go. */
export function makeDesk(files: Files = { "a.txt": "apples\n" }) {
  const workspace = new Workspace(makeFolder(files));
  const home = path.join(makeFolder(), "home");

  async function open(script: Step[], more: Options = {}) {
    const bench = await scripted(script, {}, { wire: more.wire });
    const stage = createStage({ ...bench, workspace, home, ...more });
    const close = () => void stage.close?.();
    onTestFinished(close);
    return {
      ...bench,
      ask: stage.ask,
      close,
      sent: () => JSON.stringify(bench.server.requests.at(-1)?.body),
      notices: () =>
        bench.events.flatMap((event) => (event.type === "notice" ? event.message : [])),
    };
  }

  /** Opens a conversation, asks one thing and leaves. */
  async function ask(prompt: string, script: Step[], more: Options = {}) {
    const stage = await open(script, more);
    return { ...stage, ...(await stage.ask(prompt).finally(stage.close)) };
  }

  function latest() {
    const [file] = listSessions(home);
    if (!file) throw new Error("No session was saved.");
    return file;
  }

  const text = () => readFileSync(latest().path, "utf8");
  /** Each line of the latest session, as its role or else its type. */
  const kinds = (): string[] =>
    text()
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map((entry) => entry.message?.role ?? entry.type);
  return { workspace, home, open, ask, latest, text, kinds };
}

/** A desk with one finished session. */
export async function withSession() {
  const desk = makeDesk();
  await desk.ask("Read a.txt", [read("a.txt"), say("Fruit.")]);
  return desk;
}
