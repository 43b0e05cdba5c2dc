import { ask, quote } from "./results.ts";
import type { Plan, Rule, Turn } from "./turn.ts";
import { toolFor } from "./usual-tools.ts";
import { keyWordsIn, pathsIn, stemsOf } from "./words.ts";

const FRAMES_ANSWERS =
  /\b(start|begin|end) (?:every|each|all|your) (?:answer|repl|response)\w* with:? ["“'`](.+?)["”'`](?!\w)/gi;
// A name and a description as fields, whether of front matter, JSON or XML.
const AS_FIELDS = /\bname\W+([\w-]+)\W+(?:name\W+)?description\W+/g;
const SKILL_LINE = /^\W*(?:[Ss]kill )?([a-z\d][\w-]*)[*`]*(?::| [-–—]) (.+)/gm;

function instructionsIn({ earlier }: Turn): string {
  const given = earlier.filter(({ role }) => role === "system" || role === "user");
  return given.map(({ text }) => text).join("\n");
}

/** The one kind of instruction that it follows: to start or end every answer with some words. */
export function asInstructed(answer: string, turn: Turn): string {
  const rules = [...instructionsIn(turn).matchAll(FRAMES_ANSWERS)];
  const start = rules.findLast(([, verb]) => verb?.toLowerCase() !== "end")?.[2];
  const end = rules.findLast(([, verb]) => verb?.toLowerCase() === "end")?.[2];
  return [start, answer, end].filter(Boolean).join("\n");
}

/** Loads the skill whose name and description have the most, and over half, of the key words. */
export const loadSkill: Rule = (turn) => {
  const tool = toolFor("load_skill", turn.tools);
  if (!tool || pathsIn(turn.prompt).length > 0) return undefined;
  const wanted = keyWordsIn(turn.prompt.replace(/\b(?:load|use|skill)\b/gi, "")).flatMap(stemsOf);
  const score = ([line]: RegExpMatchArray): number =>
    wanted.filter((word) => stemsOf(line).includes(word)).length;

  // What comes before the first word of skills is some other instruction.
  const list = /skill.*/is.exec(`${instructionsIn(turn)}\n${tool.description}`)?.[0] ?? "";
  const skills = [...list.replace(AS_FIELDS, "\n$1: ").matchAll(SKILL_LINE)];
  const [best] = skills.sort((a, b) => score(b) - score(a));
  if (best?.[1] && score(best) > wanted.length / 2) return quoteSkill(best[1]);
};

function* quoteSkill(name: string): Plan {
  const skill = yield* ask("load_skill", { name });
  if (skill.error) return `I could not load the skill ${name}. ${skill.error}`;
  return quote(`The skill ${name} says:`, skill);
}
