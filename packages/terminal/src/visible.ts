import { counted } from "./counted.ts";

// `plain` makes text safe to print. A permission prompt must also reveal invisible characters.
const UNSEEN = new RegExp(
  [
    // Control codes, direction marks, and characters that are drawn as nothing or as a blank.
    /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u,
    // Accents that mimic a whole letter, sit on no letter, or pile up over the row above.
    /[\u0300-\u036f]|(?=\p{M})(?<!\p{L}\p{M}{0,2})./u,
    // The markers that `visible` adds, so that a file cannot fake one.
    /[⟨⟩⇥]/u,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

const SIGNS: Record<string, string> = { "\t": "⇥ ", "\r": "⟨CR⟩", "\n": "⟨LF⟩" };
const LONGEST_GAP = 40;

function signFor(character: string): string {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return SIGNS[character] ?? `⟨U+${code}⟩`;
}

/** `text` on one line, with a sign in place of anything that could not be seen. */
export function visible(text: string): string {
  return text.replace(/ +|[^ ]+/g, (run: string, at: number) => {
    if (!run.startsWith(" ")) return run.replace(UNSEEN, signFor);
    const hidden = run.length > LONGEST_GAP || at + run.length === text.length;
    return hidden ? `⟨${counted(run.length, "space")}⟩` : run;
  });
}

/** The same in quotes, which nothing inside can close. */
export function quoted(text: string): string {
  return `"${visible(text).replaceAll('"', signFor)}"`;
}

/** Cuts `text` into rows. Wrapped by the terminal, a long line could fake a row of the prompt. */
export function wrap(text: string, width: number): string[] {
  const rows: string[] = [];
  let start = 0;
  let end = 0;
  let used = 0;
  for (const character of text) {
    // Terminals disagree about which characters are wide, so any but ASCII may be.
    const columns = character <= "~" ? 1 : 2;
    if (used > 0 && used + columns > width) {
      rows.push(text.slice(start, end));
      start = end;
      used = 0;
    }
    end += character.length;
    used += columns;
  }
  return [...rows, text.slice(start)];
}
