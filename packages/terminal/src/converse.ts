import { existsSync } from "node:fs";
import { type Conversation, SettingsError } from "@byhand/core";
import { colorsFor } from "./colors.ts";
import type { Driver } from "./driver.ts";
import { EXIT, exitCodeFor, reportFailure } from "./exit.ts";
import { printStep } from "./print.ts";
import { holdingKeys, readLine } from "./type-ahead.ts";

const { bold, dim } = colorsFor(process.stderr);

const HELP = "Ask away. Ctrl-C stops a reply, /new starts again, and /exit or Ctrl-D leaves.";

// The Up key's history. It is kept outside `converse`, so that it survives /new.
const typedLines: string[] = [];

/** Takes turns until the user leaves, or types /new. A turn that fails does not end it. */
export async function converse(
  driver: Driver,
  conversation: Conversation,
  isFirst: boolean,
  json: boolean,
): Promise<number | "new"> {
  const commands = new Map(Object.entries(conversation.commands ?? {}));
  const more = commands.size > 0 ? `\nThere is also ${[...commands.keys()].join(", ")}.` : "";
  printStep(isFirst ? dim(HELP + more) : `${dim("The message list is empty again.")}\n`);

  while (true) {
    const line = await readLine(bold("› "), typedLines);
    if (line === "interrupted") return EXIT.interrupted;
    if (line === "closed" || line.text === "/exit") return EXIT.answered;
    if (line.text === "/new") return "new";
    if (line.text === "") continue;

    const work = async (): Promise<unknown> => {
      const command = commands.get(line.text);
      if (command) return driver.run(command);
      refuseCommand(line.text, ["/new", "/exit", ...commands.keys()]);
      return driver.turn(conversation, line.text);
    };
    await holdingKeys(work).catch((error) => reportFailure(error, json));
    printStep("");
  }
}

/** One prompt, or one command. It may come from a script, so any other `/word` is text. */
export async function runOnce(
  driver: Driver,
  conversation: Conversation,
  text: string,
): Promise<number> {
  const commands = new Map(Object.entries(conversation.commands ?? {}));
  const command = commands.get(text);
  if (command) return (await driver.run(command)) ? EXIT.answered : EXIT.interrupted;
  if (commands.has(text.split(/\s/, 1)[0] ?? "")) refuseCommand(text, [...commands.keys()]);
  return exitCodeFor((await driver.turn(conversation, text)).reason);
}

/** Throws if `text` starts like a command. A path, such as /etc/hosts or /tmp, starts a prompt. */
function refuseCommand(text: string, names: readonly string[]): void {
  const word = /^\/[\p{L}\d_:?-]*(?=\s|$)/u.exec(text)?.[0];
  if (!word || (word !== text && !names.includes(word) && existsSync(word))) return;
  const cause = names.includes(word)
    ? `${word} takes nothing after it.`
    : `There is no command ${word}.`;
  const cure = `The commands are ${names.join(", ")}. To send this as a prompt, start with another word.`;
  throw new SettingsError(`${cause}\n${cure}`);
}
