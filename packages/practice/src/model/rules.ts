import type { Conversation } from "../conversation.ts";
import { type Step, say } from "../steps.ts";
import { describeProject } from "./describing.ts";
import { swapOperator } from "./guessing.ts";
import { loadSkill } from "./instructions.ts";
import { work } from "./job.ts";
import { passJsonOn, runCommand, useLikeliestTool, useOtherTool } from "./other-tools.ts";
import { followName, listFolder, readNamed } from "./reading.ts";
import { acknowledge, recallFact } from "./remembering.ts";
import { findText, searchKeyWords } from "./searching.ts";
import { submitting } from "./submitting.ts";
import { summarise } from "./summarising.ts";
import { admitNoTools, describeAttached, recallMessages } from "./talking.ts";
import type { Rule } from "./turn.ts";
import { copyFile, replaceText, writeText } from "./writing.ts";

/** The first rule that matches a prompt handles it, so specific rules come before general ones. */
const RULES: Rule[] = [
  swapOperator, // Give the corrected function in a code block
  recallMessages, // What did I say before?
  describeAttached, // Describe this project, after some of its text
  recallFact, // What is my name?
  admitNoTools, // Anything else, if no tool is offered
  passJsonOn, // Call list_todos with {"done": false}
  runCommand, // Run node --test
  replaceText, // Replace "a" with "b" in c.txt
  copyFile, // Summarise a.txt into b.txt
  writeText, // Write "hello" to b.txt
  loadSkill, // How do I make a release?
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

const firstThatFits: Rule = (turn) => {
  for (const rule of RULES) {
    const answer = rule(turn);
    if (answer) return answer;
  }
};

export function practiceModel(conversation: Conversation): Step {
  const summary = summarise(conversation);
  return summary ? say(summary) : submitting(conversation, (job) => work(job, firstThatFits));
}
