import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { runCall } from "../src/agent.ts";

/** Runs one tool with no model, in a fresh workspace of `files`. */
export async function runTool(tool, input, files = {}, limits = {}, onEvent = () => {}) {
  const workspace = new Workspace(makeFolder(files), limits);
  const asked = { name: tool.name, arguments: JSON.stringify(input) };
  const call = { id: "1", type: "function", function: asked };
  return runCall({ tools: [tool], workspace, onEvent }, call);
}
