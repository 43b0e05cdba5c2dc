import { rmSync } from "node:fs";
import path from "node:path";
import { readFile } from "@byhand/04-four-tools/tools/read-file.ts";
import type { Model, ModelSettings } from "@byhand/11-streaming/model.ts";
import { addPrompt, createHistory, type History } from "@byhand/12-sessions/history.ts";
import { type Listener, Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, type Step, say, use } from "@byhand/practice";
import { connect } from "@byhand/providers";
import { runAgent } from "../src/agent.ts";
import type { ContextSettings } from "../src/compaction/compact.ts";
import { createAgent } from "../src/stage.ts";

export function strategies(contextSize: number): Record<string, ContextSettings> {
  return {
    Nothing: {},
    Masking: { contextSize, methods: ["mask"] },
    Summarising: { contextSize, methods: ["summary"] },
  };
}

export async function scriptedModel(
  script: Parameters<typeof createSimulator>[0],
): Promise<ModelSettings> {
  const { client, model } = await connect({ provider: "practice" }, createSimulator(script));
  return { client, model, stream: false };
}

/** A script reads the diary, so that every run has the same steps. `writer` writes the summaries. */
export async function readDiary(
  files: Record<string, string>,
  writer: Model,
  settings: ContextSettings & { readonly onEvent: Listener },
): Promise<History> {
  const reads = Object.keys(files).map((path): Step => use("read_file", { path }));
  const reader = await scriptedModel([...reads, say("I have read them all.")]);
  const workspace = new Workspace(makeFolder(files));
  const agent = createAgent({ ...reader, ...settings, workspace, tools: [readFile], shell: false });
  const model: Model = (request) => (request.tools.length > 0 ? agent.model : writer)(request);

  const history = createHistory("You help the user with their diary. Be brief.");
  addPrompt(history, "Read my diary, a file at a time. Then I will ask you about it.");
  try {
    await runAgent({ ...agent, model, history, maxSteps: reads.length + 1 });
    return history;
  } finally {
    rmSync(path.dirname(workspace.root), { recursive: true });
  }
}
