import type { Tool } from "@byhand/04-four-tools/tool.ts";
import { SettingsError } from "@byhand/core";

/** The same tools with some descriptions replaced, so that an experiment changes one thing only. */
export function reword(
  tools: readonly Tool[],
  descriptions: Readonly<Record<string, string>> = {},
): Tool[] {
  const names = tools.map((tool) => tool.name);
  // A misspelt name would compare a description with itself, and find no effect.
  const unknown = Object.keys(descriptions).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new SettingsError(`There is no tool "${unknown}".\nChoose one of ${names.join(", ")}.`);
  }
  return tools.map((tool) => ({
    ...tool,
    description: descriptions[tool.name] ?? tool.description,
  }));
}
