import { describeLeftOut } from "@byhand/core";
import { z } from "zod";
import type { Tool, ToolOutput } from "../tool.ts";

const LOOKS_LIKE_REGEX = /[|\\]|[.\])][*+?]|\[.+\]|\{\d+,?\d*\}|^\^|\$$/;

const input = z.object({
  pattern: z.string().min(1).describe("Plain text to find, unless regex is true"),
  path: z.string().optional().describe("A folder or file; leave it out for the whole project"),
  regex: z.boolean().optional().describe("true if pattern is a regular expression, for one line"),
  glob: z.string().optional().describe("Only files like this, such as *.ts or src/**/*.{ts,js}"),
});

export const searchFiles: Tool<typeof input> = {
  name: "search_files",
  description: [
    "Find text in files, in any letter case, through all sub-folders.",
    "Use it when you need to know which file mentions something, instead of reading them one by one.",
    "Returns path:line: text for each match.",
    'Example: {"pattern": "TODO"}',
  ].join(" "),
  input,
  needs: ["read"],

  async run({ pattern, path, regex, glob }, workspace, signal): Promise<ToolOutput> {
    const search = await workspace.search({ pattern, regex, glob }, path || ".", signal);
    const lines = search.matches.map((match) => `${match.path}:${match.line}: ${match.text}`);
    if (lines.length === 0 && !regex && LOOKS_LIKE_REGEX.test(pattern)) {
      search.gaps.push("The pattern was taken as plain text: for a regular expression, set regex.");
    }
    // A model takes "No matches" as proof of absence, so say it only after a complete search.
    const nothing = search.gaps.length > 0 ? "Nothing found so far." : "No matches.";
    return {
      text: lines.join("\n") || nothing,
      gaps: search.gaps,
      note: describeLeftOut(search.leftOut),
      data: { matches: search.matches, searched: search.searched },
      path: search.path,
    };
  },
};
