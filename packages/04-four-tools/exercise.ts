import type { Exercise } from "@byhand/core";

const UNWRITTEN_RUN = `  async run(): Promise<ToolOutput> {
    throw new Error("This tool does nothing yet.");
  },`;

function emptyTool(name: string, need: string): string {
  const fields = [`name: "${name}"`, 'description: ""', "input", `needs: ["${need}"]`];
  return ["{", ...fields.map((field) => `  ${field},`), UNWRITTEN_RUN, "}"].join("\n");
}

export const exercise: Exercise = {
  task: `
Write two tools, each with its schema, its description and its \`run\`. \`src/tools/read-file.ts\` has
an example of all three.

- \`input\` is a tool's schema: its arguments, each with a description.
- \`searchFiles\` takes a \`pattern\`. It looks through sub-folders too, and gives a line for each match,
  which names the file. Ours also takes a \`path\`, \`regex\` and \`glob\`, which you may leave out.
- \`writeFile\` takes a \`path\` and a \`content\`. It makes any missing folders, stays inside the workspace,
  and says what was written.

Go through the \`workspace\` that \`run\` is given. It refuses paths that lead outside, and keeps
\`.env\` out of a search.`,
  holes: [
    { file: "src/tools/search-files.ts", at: "const input", standIn: "z.object({})" },
    {
      file: "src/tools/search-files.ts",
      at: "export const searchFiles",
      standIn: emptyTool("search_files", "read"),
    },
    { file: "src/tools/write-file.ts", at: "const input", standIn: "z.object({})" },
    {
      file: "src/tools/write-file.ts",
      at: "export const writeFile",
      standIn: emptyTool("write_file", "write"),
    },
  ],
  hints: [
    'A schema is `z.object({ pattern: z.string().describe("…") })`. `run` is given the checked arguments, and then the workspace.',
    "The description is all that the model knows of a tool. What would make it search, and not read every file?",
    'search_files: `await workspace.search(pattern, ".")` gives `matches`, each with a `path`, a `line` and a `text`. It takes `{ pattern, regex, glob }` too.',
    "search_files: return `{ text, gaps: search.gaps }`. With any gap, an empty list does not prove that there is no match.",
    "write_file: `await workspace.write(path, content)` gives `created` and `bytes`. Put them in the `text`, so that the model knows that it worked.",
  ],
  run: {
    args: ["src/main.ts", "-w", "sample", "Which file mentions cuttlebone?"],
    shows: "care/diet.md",
  },
};
