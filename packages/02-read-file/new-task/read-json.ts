import { parseJson, ToolError, type ToolResult } from "@byhand/core";
import type { Tool } from "../src/tool.ts";

export const readJson: Tool = {
  name: "read_json",
  description: "Read the value of one top-level key in a JSON file, such as package.json.",
  parameters: {
    type: "object",
    properties: {
      path: { type: "string", description: "The file's path, from the project's folder" },
      key: { type: "string", description: "The key whose value you want" },
    },
    required: ["path", "key"],
  },

  async run({ path, key }, workspace): Promise<ToolResult> {
    if (typeof path !== "string") throw new ToolError("INVALID_PARAM", "path must be a string.");
    if (typeof key !== "string") throw new ToolError("INVALID_PARAM", "key must be a string.");

    const json = parseJson((await workspace.read(path)).text);
    if (typeof json !== "object" || json === null || Array.isArray(json)) {
      throw new ToolError("INVALID_PARAM", `${path} does not hold a JSON object.`);
    }
    const values = new Map(Object.entries(json));
    if (!values.has(key)) {
      // With the real keys, the model can correct its call.
      const keys = [...values.keys()].join(", ");
      throw new ToolError("NOT_FOUND", `${path} has no key "${key}". Its keys are: ${keys}.`);
    }
    return { status: "success", text: JSON.stringify(values.get(key)) };
  },
};
