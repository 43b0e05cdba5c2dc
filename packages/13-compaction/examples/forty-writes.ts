// Forty small writes, on a server that takes 6,000 tokens. Give 12 or 13 to choose the stage.
import { rmSync } from "node:fs";
import path from "node:path";
import { createStage as stage12 } from "@byhand/12-sessions/stage.ts";
import { type Listener, messageOf, Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, type Responder, say, use } from "@byhand/practice";
import { connect, explainFailure } from "@byhand/providers";
import { createStage as stage13 } from "../src/stage.ts";
import { month } from "./diary.ts";

const stage = process.argv[2];
if (stage !== "12" && stage !== "13") {
  console.error("Name the stage to run: 12 or 13.");
  process.exit(2);
}
let written = 0;

const script: Responder = ({ tools }) => {
  if (tools.length === 0) return say("I have been writing the diary, one file a month.");
  if (written === 40) return say("All forty are written.");
  return use("write_file", { path: `month-${written + 1}.txt`, content: month(written + 1) });
};

const onEvent: Listener = (event) => {
  if (event.type === "tool_result") written++;
  if (event.type !== "compacted") return;
  console.log(
    `After ${written} files: ${event.how}, from ${event.before} tokens to ${event.after}.`,
  );
};

console.log("The model here is a script, not a language model.\n");
const { fetch } = createSimulator(script, { contextTokens: 6000 });
const connection = await connect({ provider: "practice" }, { fetch });
const workspace = new Workspace(makeFolder());
const setup = {
  ...connection,
  workspace,
  onEvent,
  maxSteps: 50,
  permissions: { write: "allow" },
} as const;
const agent = stage === "12" ? stage12(setup) : stage13({ ...setup, contextSize: 6000 });

const ending = await agent.ask("Write up the last forty months.").then(
  ({ answer }) => answer,
  (error) => messageOf(explainFailure(error)),
);
console.log(`After ${written} files: ${ending}`);
rmSync(path.dirname(workspace.root), { recursive: true });
