import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import type { Lab } from "../lab.ts";

const RULE = "An answer is right if it gives the weight in grams.";
const QUESTION = "What does the tortoise weigh?";

/** Starts the judge on these answers, each with the grader's verdict. */
function judge(lab: Lab, answers: readonly { answer: string; passed: boolean }[]): Agent {
  const lines = answers.map(({ answer, passed }) => ({ question: QUESTION, answer, passed }));
  lab.write({ "graded.jsonl": lines.map((line) => `${JSON.stringify(line)}\n`).join("") });
  return lab.start(["--judge", "graded.jsonl"], { prompt: RULE });
}

export const task: Task = {
  title: "A model as the judge",
  statement: `
Code cannot tell whether a summary is good. A model can, but before you trust it, see how often it agrees
with a grader that you do trust.

With \`--judge FILE\`, your agent judges answers, and the prompt is the rule to judge them by. Each line of
the file is JSON, such as \`{"question": "What is 6 times 7?", "answer": "42", "passed": true}\`.
\`passed\` is the grader's verdict.

- Make one request for each line. It has the rule, the question and the answer, and asks for a reply that
  starts with \`PASS\` or \`FAIL\`. It offers no tools, and gives away neither \`passed\` nor any other line.
- The reply's first word is the judge's verdict. A reply that starts with neither word does not agree.
- Print how many lines the two agree on, in the form \`3 of 5\`, and exit with 0.`,
  hints: [
    "This needs no loop of tools. It is chapter 1's single request, once for each line.",
    "Build a new list of messages for each line. Put in the question and the answer, and not the line itself, which has `passed` in it.",
    "Look only at the start of the reply: a judge may write `FAIL. It would PASS if…`.",
    'A line agrees if `reply.trim().startsWith(passed ? "PASS" : "FAIL")`. Count those, and skip the empty line at the end of the file.',
  ],
  checks: [
    {
      id: "7.new-agree",
      behaviour: "It asks about one line at a time, with no tools, and counts the agreements",
      mistake:
        "Start a new list of messages for each line, or one verdict sways the next. Offer no tools: an answer may have an instruction planted in it.",
      async run(lab): Promise<void> {
        const lines = [
          { answer: "1200 grams.", passed: true, reply: "PASS" },
          { answer: "Quite a lot.", passed: false, reply: "FAIL. It would PASS with a number." },
          { answer: "Ask the vet.", passed: false, reply: "FAIL" },
          { answer: "He is green.", passed: false, reply: "FAIL" },
          { answer: "About 9 stone.", passed: false, reply: "PASS" },
          { answer: "It depends.", passed: false, reply: "I cannot tell." },
        ];
        const agent = judge(lab, lines);
        await agent.request();
        const code = await agent.end((request) => {
          expectIn(request.text, [RULE, QUESTION], "the request");
          const sent = lines.filter(({ answer }) => request.text.includes(answer));
          expect(sent.length === 1, "one answer in the request", `${sent.length}`);
          expect(request.tools.length === 0, "no tools", request.tools.join(", "));
          request.reply({ text: sent[0]?.reply });
        });
        expect(agent.requests.length === 6, "6 requests", `${agent.requests.length}`);

        lab.mistake =
          "Count agreements, not passes: FAIL agrees with false. Go by the reply's first word, and do not take an unclear reply for a FAIL.";
        expect(code === 0, "exit code 0", `exit code ${code}`);
        expectIn(agent.stdout, "4 of 6", "standard output");
      },
    },
    {
      id: "7.new-blind",
      behaviour: "The judge is not told the grader's verdict",
      mistake: "A judge that sees `passed` can copy it. Send the question and the answer alone.",
      async run(lab): Promise<void> {
        const sent: string[] = [];
        for (const passed of [true, false]) {
          const agent = judge(lab, [{ answer: "1200 grams.", passed }]);
          sent.push((await agent.request()).text);
          await agent.end((request) => request.reply({ text: "PASS" }));
        }
        expect(sent[0] === sent[1], "the same request, whatever `passed` is", quote(sent[1]));
      },
    },
  ],
};
