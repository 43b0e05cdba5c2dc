import { ReadStream } from "node:fs";
import { decodeText, hideSecrets, SettingsError } from "@byhand/core";
import { type Flags, inPlaceOfPrompt } from "./flags.ts";
import { createPrinter } from "./print.ts";

const LONGEST_PIPE = 1024 * 1024;
// How long to wait for a first byte. A script may leave standard input open and send nothing.
const PATIENCE_SECONDS = 5;

const LEFT_OUT = [
  `Standard input sent nothing in ${PATIENCE_SECONDS} s, so it is left out of the prompt.`,
  "Save a slow command's output first, and pipe that in. To skip the wait, close standard input.",
].join("\n");

const STILL_OPEN = "Waiting for the rest of standard input.";

/**
 * The words of a prompt, followed by whatever is piped in. With neither it is `fallback`, or else
 * `undefined` in a terminal, where a conversation can be held.
 */
export async function readPrompt(
  words: readonly string[],
  flags: Flags,
  fallback?: string,
): Promise<string | undefined> {
  const given = words.length > 0 ? words.join(" ").trim() : undefined;
  const job = inPlaceOfPrompt(flags);
  if (job && given !== undefined) {
    throw new SettingsError(`${job} takes no prompt.\nIf its value has spaces, put it in quotes.`);
  }
  if (job) return undefined;
  // An unset shell variable gives an empty prompt, which a pipe must not cover up.
  if (process.stdin.isTTY || given === "") return given ?? fallback;

  const notify = (message: string): void =>
    createPrinter(flags.json === true)({ type: "notice", message });
  const decoded = await decodeText(await readPipe((given ?? fallback) !== undefined, notify));
  if (!decoded) {
    throw new SettingsError("What was piped in is not text.\nPipe in plain text, or nothing.");
  }
  if (decoded.text.trim() === "") return given ?? fallback ?? "";
  const piped = hideSecrets(decoded.text);
  if (piped !== decoded.text) notify("A secret in what was piped in is hidden from the model.");
  return given === undefined ? piped : `${given}\n\n${piped}`;
}

/** Once any input has come, waits for all of it: a model would take half a diff for the whole. */
function readPipe(isOptional: boolean, notify: (message: string) => void): Promise<Buffer> {
  const { stdin } = process;
  const chunks: Buffer[] = [];
  let size = 0;
  let timer: NodeJS.Timeout;

  return new Promise<Buffer>((resolve, reject) => {
    timer = setTimeout(() => {
      if (size > 0 || !isOptional) return notify(STILL_OPEN);
      notify(LEFT_OUT);
      resolve(Buffer.alloc(0));
    }, PATIENCE_SECONDS * 1000);

    stdin.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= LONGEST_PIPE) return;
      reject(
        new SettingsError("What was piped in is over 1 MiB.\nSave it as a file, and name that."),
      );
    });
    stdin.on("end", () => resolve(Buffer.concat(chunks)));
    // nohup and some services leave a standard input that cannot be read at all.
    stdin.on("error", (error) => (size === 0 ? resolve(Buffer.alloc(0)) : reject(error)));
  }).finally(() => {
    clearTimeout(timer);
    // An open pipe would keep the process alive after its answer. A file must stay open, or its
    // descriptor, 0, would be given to a child's pipe, and Node 24 aborts when that is closed.
    if (stdin instanceof ReadStream) stdin.pause();
    else stdin.destroy();
  });
}
