import { expectAccepted, SUBMIT, startWith } from "../chapters/18.ts";
import type { Task } from "../check.ts";
import { expectIn } from "../failure.ts";
import { OUTSIDE } from "../lab.ts";

const FLAG = "--check-quotes";
const TEXT = { type: "string" };
const SOURCE = { type: "object", properties: { file: TEXT, quote: TEXT } };
const SCHEMA = {
  type: "object",
  properties: { ...SOURCE.properties, sources: { type: "array", items: SOURCE } },
};
const FILES = { "notes.txt": "Monday: he weighs 412 grams.\n", "diet.md": "He eats clover.\n" };
const TRUE = { file: "notes.txt", quote: "he weighs 412 grams" };

export const task: Task = {
  title: "Check the quotes",
  anchor: "new-task-check-the-quotes",
  statement: `
A schema can make the model name its source, but it cannot tell whether the model made that up. Your code can. \`${FLAG}\` adds a check to those of \`--output-schema\`.

- It applies to each object in the value, at any depth, that has the strings \`file\` and \`quote\`.
- The quote must not be blank, and must be in that file, letter for letter.
- The file must be one that \`read_file\` would read. Otherwise a model could test its guesses at a secret.
- If any of that fails, the value goes back like any wrong one, and the result names the file.`,
  hints: [
    "It is one more list of problems, beside those that the schema gives. The retry is there already.",
    "Write a function that looks at one object, and calls itself on each of `Object.values`. That covers arrays too.",
    "Open the file in the way that `read_file` does, with the same check of its path. Catch what that throws, and make it a problem.",
  ],
  checks: [
    {
      id: "18.new-quote",
      behaviour: "A quote that is blank, or is not in its file, goes back",
      mistake: "Look for the quote in the file that it names. Every text includes an empty one.",
      async run(lab): Promise<void> {
        lab.write(FILES);
        for (const quote of ["He eats clover.", ""]) {
          const agent = startWith(lab, SCHEMA, FLAG);
          expectIn(await agent.call(SUBMIT, { ...TRUE, quote }), TRUE.file);
          await expectAccepted(agent, TRUE);
        }
      },
    },
    {
      id: "18.new-deep",
      behaviour: "Quotes in a list are checked, and a missing file goes back",
      mistake: "Look at every object inside the value, and not only at the top one.",
      async run(lab): Promise<void> {
        lab.write(FILES);
        const agent = startWith(lab, SCHEMA, FLAG);
        const sources = [TRUE, { ...TRUE, file: "diary.txt" }];
        expectIn(await agent.call(SUBMIT, { sources }), "diary.txt");
        await expectAccepted(agent, { sources: [TRUE, { file: "diet.md", quote: "clover" }] });
      },
    },
    {
      id: "18.new-private",
      behaviour: "A true quote from .env, or from outside, goes back too",
      mistake: "The path comes from the model. Put it through the check that read_file uses.",
      async run(lab): Promise<void> {
        for (const file of [".env", `${OUTSIDE}/keys.txt`]) {
          lab.write({ [file]: "PIN=1234\n" });
          const agent = startWith(lab, SCHEMA, FLAG);
          expectIn(await agent.call(SUBMIT, { file, quote: "PIN=1" }), file);
          await agent.process.kill();
        }
      },
    },
  ],
};
