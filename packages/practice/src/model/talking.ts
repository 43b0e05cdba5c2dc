import { acknowledge } from "./remembering.ts";
import { quote } from "./results.ts";
import { offers, type Rule, type Turn } from "./turn.ts";
import { toolFor } from "./usual-tools.ts";

const ASKS_WHAT_WAS_SAID =
  /\bwhat (?:did|have|had) (?:I|you|we)\b.{0,12}\b(?:say|said|ask|tell|told|answer|talk)|\bwhat (?:I|you|we) (?:just )?(?:said|asked)\b|\bwhat was said\b|\b(?:my|your) (?:first|last|previous|earlier) (?:question|message|answer|reply)\b|\bdo you remember\b/i;

const NO_TOOLS =
  "I cannot see any files: I was sent only this conversation, and no tools. I am a few rules, not a language model, so I will not guess. I can tell you what was said before.";

const EXAMPLES = {
  list_files: "say what is in a folder",
  read_file: "read files that you name",
  search_files: "find which file mentions a word",
  write_file: 'write "some text" to a file, or copy or summarise one file into another',
  edit_file: 'replace "some text" with "other text" in a file',
  run_command: 'run "a command"',
};

export const recallMessages: Rule = ({ prompt, earlier }) => {
  if (!ASKS_WHAT_WAS_SAID.test(prompt)) return undefined;
  const lines = earlier
    .filter(({ role, text }) => (role === "user" || role === "assistant") && text !== "")
    .map(({ role, text }) => `${role === "user" ? "You" : "I"} said: ${text.replace(/\s+/g, " ")}`);
  if (lines.length === 0) return "I was sent no earlier messages, and I have no other memory.";
  return quote("These earlier messages were sent to me again:", { lines });
};

export const describeAttached: Rule = ({ prompt, attached }) => {
  if (attached.length === 0) return undefined;
  if (!/^(?:describe|analy[sz]e|explain|summari[sz]e) th|^what(?:['’]s| is) this\b/i.test(prompt)) {
    return undefined;
  }
  const quotes = attached.map(({ title, lines }) =>
    quote(`${title}:`, { lines: lines.filter((line) => line.trim() !== "") }),
  );
  return ["I can only quote what I was sent.", ...quotes].join("\n\n");
};

export const admitNoTools: Rule = (turn) => {
  if (turn.tools.length > 0) return undefined;
  return acknowledge(turn) ?? NO_TOOLS;
};

export function admitDefeat(turn: Turn): string {
  if (turn.prompt === "") return "I was sent no request, so I do not know what to do.";
  const known = Object.entries(EXAMPLES).filter(([name]) => offers(turn, name));
  const others = turn.tools.filter((tool) => !known.some(([name]) => toolFor(name, [tool])));
  return [
    "That is beyond my rules: I am the practice model, not a language model. I can:",
    ...known.map(([, example]) => `- ${example}`),
    ...others.map(({ name }) => `- use ${name}, if you name it`),
    "- tell you what was said before",
  ].join("\n");
}
