import { hideSecretsIn, type Listener } from "@byhand/core";
import { colorsFor } from "./colors.ts";
import { createDrawer } from "./draw.ts";
import { escapeControls } from "./plain.ts";

/** One line of JSON on standard output. The \u escapes that it adds are valid JSON. */
export function printJson(value: unknown): void {
  process.stdout.write(`${escapeControls(JSON.stringify(hideSecretsIn(value)))}\n`);
}

/** A line on standard error, where everything but the answer goes. */
export function printStep(line: string): void {
  process.stderr.write(`${line}\n`);
}

// Whoever started a program with --json must still see which model runs, and any warning.
const ALWAYS_DRAWN = new Set(["start", "notice", "error"]);

/** Stream only to a terminal: a failed reply's partial text must not end up in a file or pipe. */
export const DRAWS_LIVE = process.stdout.isTTY && process.stderr.isTTY;

// Shared by all printers, so that `reportFailure` can mark text streamed earlier as withdrawn.
const draw = createDrawer({
  colors: colorsFor(process.stderr),
  get width(): number {
    return process.stderr.columns || 100;
  },
  step: printStep,
  answer: (text) => process.stdout.write(`${text}\n`),
  write: DRAWS_LIVE ? (text) => process.stdout.write(text) : undefined,
});

/** Prints events on this process's streams: drawn, or as JSON Lines. */
export function createPrinter(json: boolean): Listener {
  return (event) => {
    if (json) printJson(event);
    if (!json || ALWAYS_DRAWN.has(event.type)) draw(event);
  };
}
