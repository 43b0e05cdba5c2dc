import { describeLeftOut } from "@byhand/core";
import { z } from "zod";
import { linesThatFit } from "../result.ts";
import type { Tool, ToolOutput } from "../tool.ts";

const input = z.object({
  path: z.string().optional().describe("The folder's path; leave it out for the top folder"),
});

export const listFiles: Tool<typeof input> = {
  name: "list_files",
  description: [
    "List one folder. Use it when you are asked what is here, or do not know a file's name.",
    "Returns one name a line. A name that ends in / is a folder.",
    'Example: {"path": "src"}',
  ].join(" "),
  input,
  needs: ["read"],

  async run({ path }, workspace): Promise<ToolOutput> {
    const folder = await workspace.list(path || ".");
    const total = folder.names.length;
    const names = linesThatFit(folder.names, workspace.limits.maxToolOutput, (name) => name);
    const cut = `The first ${names.length} of ${total} names. search_files reaches the others.`;
    return {
      text: total > 0 ? names.join("\n") : "[No files to show.]",
      gaps: names.length < total ? [cut] : [],
      note: describeLeftOut(folder.leftOut),
      data: { names, total },
      path: folder.path,
    };
  },
};
