import { messageOf, SettingsError, type StopReason } from "@byhand/core";
import { explainFailure, ModelError } from "@byhand/providers";
import { CommanderError } from "commander";
import { createPrinter } from "./print.ts";

export const EXIT = { answered: 0, failed: 1, usage: 2, stopped: 3, interrupted: 130 } as const;

export function exitCodeFor(reason: StopReason): number {
  return reason === "answered" || reason === "interrupted" ? EXIT[reason] : EXIT.stopped;
}

/** Prints a failure as its cause and cure, with no stack trace, and gives the exit code. */
export function reportFailure(thrown: unknown, json: boolean): number {
  const error = explainFailure(thrown);
  const wrongUsage = error instanceof CommanderError;
  const message = wrongUsage ? usageMessage(error) : messageOf(error);
  createPrinter(json)({ type: "error", message, kind: kindOf(error) });
  return wrongUsage || error instanceof SettingsError ? EXIT.usage : EXIT.failed;
}

function kindOf(error: unknown): "overflow" | "request" | "other" {
  if (!(error instanceof ModelError)) return "other";
  return error.isOverflow ? "overflow" : "request";
}

function usageMessage({ message }: CommanderError): string {
  const cause = message.replace(/^error: (.)/, (_all, first: string) => first.toUpperCase());
  return `${cause.replaceAll("\n", " ")}\nAdd --help to see what it takes.`;
}
