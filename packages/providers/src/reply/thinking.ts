// Some servers leave a model's reasoning at the start of its text, in a <think> block.
const OPEN = "<think>";
const CLOSE = "</think>";

export function withoutThinking(text: string): string {
  if (text.trimStart().startsWith(OPEN)) {
    return text.includes(CLOSE) ? text.slice(text.indexOf(CLOSE) + CLOSE.length).trimStart() : "";
  }
  // Some chat templates open the block themselves, so only its end is in the reply.
  const end = /^<\/think>\r?$/m.exec(text);
  if (!end || text.slice(0, end.index).includes(OPEN)) return text;
  return text.slice(end.index + end[0].length).trimStart();
}

/** `withoutThinking` for a stream. It returns the part of each piece that may be shown. */
export function hideThinking(): (piece: string) => string {
  let held = "";
  let isPast = false;
  return (piece) => {
    if (isPast) return piece;
    held += piece;
    // "<th" may yet become a tag, and text that has been shown cannot be taken back.
    const shown = OPEN.startsWith(held.trimStart()) ? "" : withoutThinking(held);
    isPast = shown !== "";
    return shown;
  };
}
