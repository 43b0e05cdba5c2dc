import type { Readable } from "node:stream";
import { decodeAs } from "../text/encodings.ts";
import { IS_WINDOWS, oemCodePage } from "./windows.ts";

/** A longer line is passed on unfinished, so memory stays bounded. */
const MAX_LINE_BYTES = 65_536;

/** Passes on what a program writes, as text. Returns once the pipe has closed. */
export async function readText(pipe: Readable, onText: (text: string) => void): Promise<void> {
  const texts = IS_WINDOWS ? decodeLines(piecesOf(pipe, "latin1"), oemCodePage) : piecesOf(pipe);
  for await (const text of texts) onText(text);
}

async function* piecesOf(pipe: Readable, as: BufferEncoding = "utf8"): AsyncGenerator<string> {
  try {
    yield* pipe.setEncoding(as);
  } catch {
    // We closed it ourselves, because a process that would not end was holding it open.
  }
}

/**
 * On Windows one pipe carries two encodings: UTF-8 from Node or git, and a code page from cmd.exe.
 * So each line is decoded by itself. In `pieces`, a character stands for a byte.
 */
export async function* decodeLines(
  pieces: AsyncIterable<string>,
  codePage: () => string,
): AsyncGenerator<string> {
  let utf8 = new TextDecoder("utf-8", { fatal: true });

  async function decode(line: string, stream = true): Promise<string> {
    const bytes = Buffer.from(line, "latin1");
    try {
      return utf8.decode(bytes, { stream });
    } catch {
      utf8 = new TextDecoder("utf-8", { fatal: true });
      return decodeAs(codePage(), bytes, false).catch(() => bytes.toString());
    }
  }

  let unfinished = "";
  for await (const piece of pieces) {
    const lines = (unfinished + piece).split("\n");
    unfinished = lines.pop() ?? "";
    let text = "";
    for (const line of lines) text += await decode(`${line}\n`);
    if (unfinished.length > MAX_LINE_BYTES) {
      text += await decode(unfinished);
      unfinished = "";
    }
    yield text;
  }
  yield await decode(unfinished, false);
}
