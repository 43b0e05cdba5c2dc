import { messageOf, SettingsError, type StopReason, type Undone } from "@byhand/core";
import { explainFailure, ModelError } from "@byhand/providers";
import { CommanderError } from "commander";
import { createPrinter } from "./print.ts";

export const EXIT = { answered: 0, failed: 1, usage: 2, stopped: 3, interrupted: 130 } as const;

export function exitCodeFor(reason: StopReason): number {
  return reason === "answered" || reason === "interrupted" ? EXIT[reason] : EXIT.stopped;
}

export function exitCodeOfUndo({ left }: Undone): number {
  return left.length > 0 ? EXIT.failed : EXIT.answered;
}

/** Prints a failure as its cause and cure, with no stack trace, and gives the exit code. */
export function reportFailure(thrown: unknown, json: boolean): number {
  const error = explainFailure(thrown);
  const wrongUsage = error instanceof CommanderError;
  const message = wrongUsage ? usageMessage(error) : (unwritableMessage(error) ?? messageOf(error));
  createPrinter(json)({ type: "error", message, kind: kindOf(error) });
  return wrongUsage || error instanceof SettingsError ? EXIT.usage : EXIT.failed;
}

/** Node's own words are a bare code. On a read-only disk, `mkdir` even says "no such file". */
function unwritableMessage(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code = "", syscall, path }: NodeJS.ErrnoException = error;
  if (!path || !(syscall === "mkdir" || ["EACCES", "EPERM", "EROFS"].includes(code))) {
    return undefined;
  }
  return [
    `${syscall === "mkdir" ? "Cannot write to" : "Cannot use"} ${path} (${code}).`,
    "Check its permissions, and that the disk is not read-only or full.",
    "BYHAND_HOME moves byhand's data, BYHAND_WORK your work, and BYHAND_ENV_FILE your settings.",
  ].join("\n");
}

function kindOf(error: unknown): "overflow" | "request" | "other" {
  if (!(error instanceof ModelError)) return "other";
  return error.isOverflow ? "overflow" : "request";
}

function usageMessage({ message }: CommanderError): string {
  const cause = message.replace(/^error: (.)/, (_all, first: string) => first.toUpperCase());
  return `${cause.replaceAll("\n", " ")}\nAdd --help to see what it takes.`;
}
