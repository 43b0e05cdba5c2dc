import { cutText, splitLines, type TextFile, ToolError } from "@byhand/core";
import { z } from "zod";
import { linesThatFit } from "../result.ts";
import type { Tool, ToolOutput } from "../tool.ts";

const input = z.object({
  path: z.string().describe("The file's path, from the project's folder"),
  offset: z.int().min(1).optional().describe("The first line to read, counted from 1"),
  limit: z.int().min(1).optional().describe("How many lines to read"),
});

export const readFile: Tool<typeof input> = {
  name: "read_file",
  description: [
    "Read a text file. Use it when you know which file you need; to read several, call it for each.",
    "Returns the lines, each after its number and a |. A long file comes a page at a time.",
    'Example: {"path": "README.md"}',
  ].join(" "),
  input,
  needs: ["read"],

  async run({ path, offset = 1, limit = Infinity }, workspace): Promise<ToolOutput> {
    const file = await workspace.read(path);
    if (file.text === "" && !file.cut) return { text: "[The file is empty.]", path: file.path };

    const lines = splitLines(file.text);
    if (offset > lines.length) {
      const problem = `offset is ${offset}, but the last line is ${lines.length}.`;
      throw new ToolError("INVALID_PARAM", [problem, ...gapsIn(file)].join(" "));
    }

    const maxBytes = workspace.limits.maxToolOutput;
    const wanted = lines.slice(offset - 1, offset - 1 + limit);
    const page = linesThatFit(wanted, maxBytes, (line, index) => `${offset + index}| ${line}`);
    const gaps = gapsIn(file);
    if (page.length === 0) {
      page.push(cutText(`${offset}| ${wanted[0]}`, maxBytes));
      gaps.push(
        `Line ${offset} is too long, and was cut. search_files can show other parts of it.`,
      );
    }
    const last = offset + page.length - 1;
    if (last < lines.length) {
      gaps.push(`Lines ${offset} to ${last} of ${lines.length}. Go on with offset ${last + 1}.`);
    }
    const data = { firstLine: offset, lastLine: last, encoding: file.encoding };
    return { text: page.join("\n"), gaps, data, path: file.path };
  },
};

/** The notices for a file that was loaded in part, or whose encoding had to be guessed. */
export function gapsIn(file: TextFile): string[] {
  const gaps: string[] = [];
  if (file.guessed) gaps.push(`The encoding was guessed as ${file.encoding}.`);
  if (file.cut) {
    gaps.push(`Only the start of its ${file.size} bytes was loaded. --max-file-size allows more.`);
  }
  return gaps;
}
