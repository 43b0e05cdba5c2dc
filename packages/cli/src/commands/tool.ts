import { wordCount } from "@byhand/04-four-tools/examples/word-count.ts";
import { runCall, TOOLS } from "@byhand/agent/internal/last-stage.ts";
import { addFlags, EXIT, openWorkspace, plain, printJson } from "@byhand/terminal";
import type { Command } from "commander";
import { FROM_FLAG, type OwnToolFlags, ownTools } from "../own-tools/flags.ts";
import { printLines } from "../screen.ts";

export function define(command: Command): void {
  const names = [...TOOLS, wordCount].map(({ name }) => name).join(", ");
  addFlags(command, ["workspace", "limits"])
    .addOption(FROM_FLAG)
    .argument("<name>", `${names}, or a tool of your own`)
    .argument("[json]", `its arguments, such as '{"path": "README.md"}'`, "{}")
    .option("--json", "print the whole result, not only the text that a model is sent")
    .action(async (name: string, json: string, flags: OwnToolFlags) => {
      const own = await ownTools(flags);
      // A learner's first tool is a copy of the example, and may still have its name.
      const example = own.some((tool) => tool.name === wordCount.name) ? [] : [wordCount];
      const tools = [...TOOLS, ...example, ...own];
      const toolbox = { tools, workspace: openWorkspace(flags), onEvent: () => {} };
      const call = { id: "direct", type: "function", function: { name, arguments: json } } as const;
      const result = await runCall(toolbox, call);
      if (result.status === "error") process.exitCode = EXIT.failed;
      if (flags.json) printJson(result);
      else printLines([plain(result.text)]);
    });
}
