import { typed } from "@byhand/core";
import { colorsFor, plain, printStep } from "@byhand/terminal";

/** What a command was asked for goes to standard output. All else goes through `printStep`. */
export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

export function suggest(heading: string, steps: readonly [args: string, why: string][]): void {
  const { bold, cyan } = colorsFor(process.stderr);
  const width = Math.max(...steps.map(([args]) => args.length));
  printStep(`\n${bold(heading)}`);
  for (const [args, why] of steps) printStep(`  ${cyan(typed(args.padEnd(width)))}  ${why}`);
}

export function warnOfPractice(): void {
  const { yellow } = colorsFor(process.stderr);
  printStep(yellow("The practice model is not a language model: it follows a few fixed rules."));
}

export function printFact(label: string, value: string): void {
  printLines([`${colorsFor(process.stdout).dim(label.padEnd(10))} ${plain(value)}`]);
}
