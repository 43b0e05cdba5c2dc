// The tables of flags, made from the options that `--help` prints.
import { COMMANDS } from "@byhand/cli/commands";
import { addStageFlags } from "@byhand/terminal";
import { Command, Help, type Option } from "commander";
import { listChapters } from "../chapters.ts";
import type { Chapter } from "../types.ts";
import { codeList, markdownTable, mergedRows } from "./markdown-table.ts";

const commands = await Promise.all(
  [...COMMANDS].map(async ([name, { load }]) => {
    const command = new Command(name);
    (await load()).define(command);
    return command;
  }),
);

/** Each flag that a stage takes, with a link to the chapter that brings it. */
export function stageFlags(): string {
  const rows = [...firstChapters()].map(([option, { number, page }]) => [
    usageOf(option),
    `[${number}](/${page}.md)`,
    meaningOf(option),
  ]);
  return markdownTable(["Flag", "From", "Meaning"], rows);
}

/** Each flag of a `byhand` command that the stages' table does not have. */
export function commandFlags(): string {
  const shared = new Set([...firstChapters().keys()].map(meaningOf));
  const uses = commands.flatMap((command) =>
    command.options
      .filter((option) => !shared.has(meaningOf(option)))
      .map((option) => ({ name: usageOf(option), owner: command.name(), text: meaningOf(option) })),
  );
  return markdownTable(["Flag", "Command", "Meaning"], mergedRows(uses));
}

function firstChapters(): Map<Option, Chapter> {
  const found = new Map<Option, Chapter>();
  for (const chapter of listChapters()) {
    for (const option of addStageFlags(new Command(), Number(chapter.number)).options) {
      if (!found.has(option)) found.set(option, chapter);
    }
  }
  return found;
}

/** `-w, --workspace <dir>` is written as the pages write it: `-w`, `--workspace DIR`. */
function usageOf({ flags }: Option): string {
  const usage = flags.replace(/[<[].*/, (value) => value.toUpperCase().replace(/[<>]/g, ""));
  return codeList(usage.split(", "));
}

/** Help is written for a terminal, so a `<` or `*` in it must not be taken for markup. */
function meaningOf(option: Option): string {
  const help = new Help().optionDescription(option).replace(/[\\*<[\]{]/g, "\\$&");
  return help.charAt(0).toUpperCase() + help.slice(1);
}
