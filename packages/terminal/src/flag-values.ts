// How a flag's text becomes its value.
import { InvalidArgumentError, Option } from "commander";

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}

/** As `seconds`. Given much more than a day, a timer overflows and fires at once. */
export function timeLimit(text: string): number {
  if (seconds(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError("Give at most 86400 seconds, which is a day.");
}

export function temperature(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 2) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 2.");
}

export function count(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

// An unset shell variable gives an empty value, which must not be taken for the default.
function nonEmpty(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It cannot be empty.");
}

/** The id is optional, so a prompt that comes straight after `--resume` arrives here. */
export function sessionId(text: string): string {
  if (/^[\da-f]+$/i.test(nonEmpty(text))) return text;
  throw new InvalidArgumentError(
    "What follows --resume is read as a session's id, such as 3f9a1c07.\n" +
      'To give a prompt, use --resume ID "PROMPT", or --continue "PROMPT" for the latest session.',
  );
}

export function repeatable(text: string, earlier: string[] = []): string[] {
  return [...earlier, nonEmpty(text)];
}

/** Adds one `TOOL=TEXT` to those that came before. */
export function description(text: string, earlier?: object): object {
  const [, tool, words] = /^([\w-]+)=(.*)$/s.exec(text) ?? [];
  if (tool && words !== undefined) return { ...earlier, [tool]: words };
  throw new InvalidArgumentError('Give a tool and its text, as in "read_file=Reads a file."');
}

/** A flag such as `--json`, or `--model <name>`, whose value goes through `parse`. */
export function flag<Value>(
  usage: string,
  help: string,
  parse?: (text: string, earlier: Value) => Value,
): Option {
  const option = new Option(usage, help);
  if (parse) return option.argParser(parse);
  return option.required || option.optional ? option.argParser(nonEmpty) : option;
}
