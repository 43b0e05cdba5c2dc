// You add a line to a file while the model is thinking. Give 07 or 08 to choose the stage.
import { appendFileSync, rmSync } from "node:fs";
import path from "node:path";
import { createStage as stage07 } from "@byhand/07-evals/stage.ts";
import { type Listener, Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, type Step, say, use } from "@byhand/practice";
import { connect } from "@byhand/providers";
import { createStage as stage08 } from "../src/stage.ts";

const stage = process.argv[2];
if (stage !== "07" && stage !== "08") {
  console.error("Name the stage to run: 07 or 08.");
  process.exit(2);
}
const workspace = new Workspace(makeFolder({ "list.txt": "letuce\nclover\n" }));

function thinkThenWrite(): Step {
  console.log('Meanwhile, you add "spare bulb" to list.txt and save it.');
  appendFileSync(path.join(workspace.root, "list.txt"), "spare bulb\n");
  return use("write_file", { path: "list.txt", content: "lettuce\nclover\n" });
}

const onEvent: Listener = (event) => {
  if (event.type === "tool_call") console.log(`● ${event.name} ${event.arguments}`);
  if (event.type === "tool_result") console.log(event.text.replace(/^/gm, "  │ "));
};

console.log("The model here is a script, not a language model. Writing is allowed.\n");
const script = [use("read_file", { path: "list.txt" }), thinkThenWrite, say("I stop here.")];
const { fetch } = createSimulator(script);
const connection = await connect({ provider: "practice" }, { fetch });
const createStage = stage === "07" ? stage07 : stage08;
const agent = createStage({ ...connection, workspace, onEvent, permissions: { write: "allow" } });
await agent.ask("Correct the spelling in list.txt");

console.log(`\nlist.txt now holds:\n${(await workspace.read("list.txt")).text.trim()}`);
rmSync(path.dirname(workspace.root), { recursive: true });
