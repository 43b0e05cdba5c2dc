import { hideSecrets } from "@byhand/core";

// Control codes move the cursor and rewrite the screen; direction marks reorder what you read.
const UNSAFE = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\u2028\u2029]/gu;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text from a model or a file, made safe to print: with no secret and no control character. */
export function plain(text: string): string {
  return escapeControls(hideSecrets(text));
}

/** Control characters become \u escapes. */
export function escapeControls(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE, escapeCharacter);
}

/** The same on one line, cut to `width` characters. */
export function oneLine(text: string, width: number): string {
  const cut = text.length > width * 4;
  const start = hideSecrets(text.slice(0, width * 4).toWellFormed(), { cut });
  const characters = [...escapeControls(start).replace(/[\n\t]/g, " ")];
  const shown = characters.slice(0, width).join("");
  return characters.length > width || cut ? `${shown}…` : shown;
}
