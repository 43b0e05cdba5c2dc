import { readOrNearest, report } from "./reading.ts";
import { ask, isPartial, linesWith, quote } from "./results.ts";
import { searchEach } from "./searching.ts";
import { offers, type Plan, type Rule, type Turn } from "./turn.ts";

const ASKS_ABOUT_PROJECT =
  /\b(?:project|repo|repository|codebase|workspace)\b|\bthis (?:folder|directory|code|package|program|app|library)\b|\bwhat(?:['’]s| is| does) this\b/i;
const ASKS_ABOUT_NAME = /^(?:[Ww]h(?:at|o)(?:['’]s| is| does)|[Tt]ell me about) (\p{Lu}[\w-]+)/u;

export const describeProject: Rule = (turn) => {
  if (!offers(turn, "read_file")) return undefined;
  if (ASKS_ABOUT_PROJECT.test(turn.prompt)) return readReadme(turn);
  const name = ASKS_ABOUT_NAME.exec(turn.prompt)?.[1];
  if (name) return readReadme(turn, name);
};

function* readReadme(turn: Turn, subject?: string): Plan {
  let path = "README.md";
  if (offers(turn, "list_files")) {
    const listing = yield* ask("list_files", {});
    if (listing.error) return `I could not list this folder. ${listing.error}`;
    const readme = listing.lines.find((name) => /^readme(?:\.\w+)?$/i.test(name));
    // A list that was cut may have stopped short of the README.
    if (!readme && !isPartial(listing))
      return quote("I see no README to go by. This folder holds:", listing);
    path = readme ?? path;
  }
  const file = yield* readOrNearest(path);
  if (subject && !file.error && linesWith(file, subject).length === 0) {
    if (offers(turn, "search_files")) return yield* searchEach([subject], turn);
    return `I saw nothing about ${subject} in ${file.path}, and general knowledge is beyond my rules.`;
  }
  return report(file, path);
}
