import { realpathSync, statSync } from "node:fs";
import { parametersOf } from "@byhand/04-four-tools/tool.ts";
import type { Tool, ToolOutput } from "@byhand/agent";
import { builtInNames, checkTool } from "@byhand/agent/internal/settings.ts";
import { messageOf, SettingsError } from "@byhand/core";
import { importFile } from "./import-file.ts";

const SHAPE = "A tool is an object with a name, description, input, needs and run.";

/** The tools that these files export. Loading a file runs it, so only the user may name one. */
export async function loadTools(files: readonly string[]): Promise<Tool[]> {
  const reserved = builtInNames({ instructions: true, subagents: true });
  const owners = new Map(reserved.map((name) => [name, "byhand"]));
  const tools: Tool[] = [];
  for (const [real, file] of new Map(files.map((file) => [findFile(file), file]))) {
    for (const tool of await toolsIn(real, file)) {
      const owner = owners.get(tool.name);
      if (owner) {
        const cause = `${file} exports a tool called ${tool.name}, and ${owner} already has one.`;
        throw new SettingsError(`${cause}\nGive it another name.`);
      }
      owners.set(tool.name, file);
      tools.push(withOutputCheck(tool));
    }
  }
  return tools;
}

function findFile(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) {
    throw new SettingsError(`There is no file ${file}.\nIts path starts from ${process.cwd()}.`);
  }
  if (!stats.isFile() || !/\.[cm]?[jt]s$/.test(file)) {
    throw new SettingsError(`${file} is not a .ts or .js file.\nName one that exports a tool.`);
  }
  return realpathSync(file);
}

async function toolsIn(real: string, file: string): Promise<Tool[]> {
  const exported = await importFile(real).catch((error: unknown) => {
    throw new SettingsError(`${file} could not be loaded.\n${messageOf(error).trim()}`);
  });
  // A set, because one tool may be exported by its name, as the default and in a list.
  const tools = new Set<Tool>();
  for (const [name, value] of Object.entries(exported).flatMap(spreadList)) {
    if (!isMeantAsTool(value)) continue;
    try {
      checkTool(value);
      // It throws for a type that JSON lacks, such as z.date().
      parametersOf(value);
    } catch (error) {
      throw new SettingsError(`In ${file}, ${name} is not a valid tool.\n${messageOf(error)}`);
    }
    tools.add(value);
  }
  if (tools.size > 0) return [...tools];
  throw new SettingsError(`${file} exports no tool.\n${SHAPE} Put "export" before it.`);
}

function spreadList([name, value]: [string, unknown]): [string, unknown][] {
  if (!Array.isArray(value)) return [[name, value]];
  return value.map((item, index) => [`${name}[${index}]`, item]);
}

/** A file may export other things too. But a tool with a part missing must not go unreported. */
function isMeantAsTool(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return ["input", "needs", "run"].some((part) => part in value);
}

/** Nothing has checked the file's types, and to return the bare text is an easy slip. */
function withOutputCheck(tool: Tool): Tool {
  return {
    ...tool,
    async run(...args): Promise<ToolOutput> {
      const output = await tool.run(...args);
      if (typeof output?.text === "string") return output;
      throw new Error(`${tool.name} ran, but did not return an object such as { text: "Done." }.`);
    },
  };
}
