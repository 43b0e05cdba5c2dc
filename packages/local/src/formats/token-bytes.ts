// llama.cpp's own detokenizer tidies prose: it drops the space in " ?", " !" and " .". That would
// spoil code, such as `a ? b : c` or `node .`, so we take each token's bytes from the vocabulary.

const isPrintable = (byte: number): boolean =>
  (byte > 0x20 && byte < 0x7f) || (byte > 0xa0 && byte !== 0xad);

/** A byte-level vocabulary spells these, in this order, with the characters from U+0100 on. */
const UNPRINTABLE = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => !isPrintable(byte),
);

/** The bytes of a token that the vocabulary spells as `spelling`, such as "Ġ?" for " ?". */
export function bytesOf(spelling: string): Uint8Array {
  return Uint8Array.from(spelling, (letter) => {
    const code = letter.charCodeAt(0);
    return UNPRINTABLE[code - 0x100] ?? code;
  });
}
