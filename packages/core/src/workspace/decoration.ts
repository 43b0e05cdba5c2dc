// Models sometimes save a file as read_file showed it, with its line numbers and notices.
import { anyOf } from "../privacy/names.ts";
import { ToolError } from "../shared/errors.ts";
import { splitLines } from "../text/line-endings.ts";
import { quote } from "../text/text.ts";

const NUMBERED = /^\s*(\d+)\| (.*\S.*)$/s;
/** What the agent puts in the place of text that it leaves out. */
const NOTICE = new RegExp(
  anyOf(
    /^\[Partial: .*\]$|\[Partial: [^\n{]{1,400}?\.\]/,
    /\[(Shortened to save room|secret hidden|The file is empty\.|Not shown, as it is not text)/,
    /\[(… ?)?(\d+ (\w+ )?|The (rest|middle) [\w ]{0,40})left out[^\n\]]{0,80}\]/,
  ),
  "gm",
);

/** For a call whose effects the workspace does not see, such as a command or a server's tool. */
export function refuseNotices(input: unknown): void {
  if (typeof input === "string") refuseNewNotices("", input);
  else if (typeof input === "object" && input !== null) Object.values(input).forEach(refuseNotices);
}

/** A file may keep the notices that it has, as the agent's own source and manual must. */
function refuseNewNotices(before: string, after: string): void {
  const spare = new Map<string, number>();
  for (const notice of before.match(NOTICE) ?? []) spare.set(notice, (spare.get(notice) ?? 0) + 1);
  for (const notice of after.match(NOTICE) ?? []) {
    const count = spare.get(notice);
    if (!count) throw refusal(notice, "is a notice, which stands for text that you were not shown");
    spare.set(notice, count - 1);
  }
}

/** Throws if `after` gains any such thing. `recentlyRead` gives the texts that it may have come from. */
export async function refuseDecoration(
  { before = "", after }: { readonly before?: string; readonly after: string },
  recentlyRead: () => Promise<string[]>,
): Promise<void> {
  refuseNewNotices(before, after);
  if (!/\d\| /.test(after)) return;
  const [oldLines, newLines] = [splitLines(before), splitLines(after)];
  const old = new Set(oldLines);
  const numbered = newLines.flatMap((line, index) => {
    const [, number, text] = (!old.has(line) && NUMBERED.exec(line)) || [];
    return number ? { line, index, at: Number(number) - 1, text } : [];
  });
  if (numbered.length === 0) return;

  // In a file that had no such lines, a line that starts with its own number is enough to tell.
  const wasPlain = before !== "" && !oldLines.some((line) => NUMBERED.test(line));
  const sources = [oldLines, ...(await recentlyRead()).map(splitLines)];
  const copied = numbered.find(
    ({ index, at, text }) =>
      (wasPlain && at === index) || sources.some((lines) => lines[at] === text),
  );
  if (copied) throw refusal(copied.line, "starts with a line number that read_file added");
}

function refusal(line: string, what: string): ToolError {
  const cure = "Nothing was written. Send the real text, without that.";
  return new ToolError("INVALID_PARAM", `${quote(line)} ${what}. ${cure}`);
}
