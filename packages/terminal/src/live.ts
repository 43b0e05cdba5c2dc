import { createSecretFilter } from "@byhand/core";
import type { Colors } from "./colors.ts";
import { plain } from "./plain.ts";

type Kind = "text" | "reasoning";

/** Draws a reply while it arrives. The output is the same however the stream is split. */
export interface Live {
  add(kind: Kind, piece: string): void;
  /** Ends the line, so that something else can be printed. */
  endLine(): void;
  /** Gives the reply's text that is on screen, and starts afresh. */
  take(): string;
}

const HALF_A_PAIR = /[\ud800-\udbff]/;

export function createLive(write: (text: string) => void, colors: Colors): Live {
  let open: Kind | undefined;
  let held = "";
  let text = "";

  const { write: print, end: printRest } = createSecretFilter((ready) => {
    if (ready) write(open === "reasoning" ? colors.dim(plain(ready)) : plain(ready));
  });

  function endLine(): void {
    if (!open) return;
    print(held.trimEnd());
    printRest();
    write(open === "reasoning" ? "\n\n" : "\n");
    open = undefined;
    held = "";
  }

  function add(kind: Kind, piece: string): void {
    if (kind === "text") text += piece;
    if (kind === open) held += piece;
    else {
      if (piece.trim() === "") return;
      endLine();
      open = kind;
      held = piece.trimStart();
      // Without colours, only this tells reasoning from the answer.
      if (kind === "reasoning") write(colors.dim("Thinking: "));
    }
    // Hold back what the next piece may complete: a CRLF's CR, trailing spaces, half an emoji.
    const length = HALF_A_PAIR.test(held.slice(-1)) ? held.length - 1 : held.trimEnd().length;
    print(held.slice(0, length));
    held = held.slice(length);
  }

  function take(): string {
    const shown = text.trim();
    text = "";
    return shown;
  }
  return { add, endLine, take };
}
