import type { Conversation } from "../conversation.ts";
import { type Step, say } from "../steps.ts";
import { describeProject } from "./describing.ts";
import { passJsonOn, useLikeliestTool, useOtherTool } from "./other-tools.ts";
import { followName, listFolder, readNamed } from "./reading.ts";
import { acknowledge, recallFact } from "./remembering.ts";
import { findText, searchKeyWords } from "./searching.ts";
import {
  admitDefeat,
  admitNoTools,
  describeAttached,
  recallMessages,
  summariseGiven,
} from "./talking.ts";
import { type Rule, readTurn, replay } from "./turn.ts";
import { copyFile, replaceText, writeText } from "./writing.ts";

/** The first rule that matches a prompt handles it, so specific rules come before general ones. */
const RULES: Rule[] = [
  summariseGiven, // Summarise this, after some text
  recallMessages, // What did I say before?
  describeAttached, // Describe this project, after some of its text
  recallFact, // What is my name?
  admitNoTools, // Anything else, if no tool is offered
  passJsonOn, // Call list_todos with {"done": false}
  replaceText, // Replace "a" with "b" in c.txt
  copyFile, // Summarise a.txt into b.txt
  writeText, // Write "hello" to b.txt
  useOtherTool, // Count the words in a.txt
  useLikeliestTool, // Will it rain in Oslo?
  followName, // Read a.txt, then the file it names
  findText, // Which file mentions apples?
  readNamed, // Read a.txt and b.txt
  listFolder, // What is here?
  describeProject, // What is this project about?
  acknowledge, // My name is Ada
  searchKeyWords, // When was the lamp changed?
];

export function practiceModel(conversation: Conversation): Step {
  const { turn, since } = readTurn(conversation);
  for (const rule of RULES) {
    const answer = rule(turn);
    if (typeof answer === "string") return say(answer);
    if (answer) return replay(answer, since);
  }
  return say(admitDefeat(turn));
}
